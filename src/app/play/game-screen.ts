import { keyLabelsOf } from '../input/bindings.ts'
import type { Context } from '../scene.ts'
import type { GameScreen } from '../screens.ts'
import type { Stage } from './stage.ts'

type Parts = Pick<GameScreen, 'role' | 'hud'> & Partial<GameScreen>

/** A stage's screen, with nothing beside the board but the parts that are given. */
export function gameScreenOf({ platform, settings }: Context, stage: Stage, parts: Parts): GameScreen {
  const picture = parts.picture ?? stage.picture(platform.isSmooth)
  const { playthrough, speed } = stage
  const plain = { thinking: null, timeline: null, caption: null, isAutopilot: false }
  return {
    kind: 'game',
    setup: playthrough.setup,
    picture,
    speed,
    keys: keyLabelsOf(settings.keys),
    ...plain,
    ...parts,
  }
}
