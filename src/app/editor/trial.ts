import { describeLead } from '../../core/result.ts'
import { clockOf } from '../../core/text.ts'
import type { Setup } from '../../games/definition.ts'
import type { Intent } from '../input/intents.ts'
import { Attempt } from '../play/attempt.ts'
import { Playthrough } from '../play/playthrough.ts'
import { type Context, POP, popWith, replace, type Transition } from '../scene.ts'
import { PlayScene } from '../scenes/play.ts'
import type { GameScreen } from '../screens.ts'
import { RecordStore } from '../storage/record-store.ts'
import { Storage } from '../storage/storage.ts'
import { tableOf } from '../storage/tables.ts'

const WAYS_OUT: readonly Intent['type'][] = ['back', 'leave', 'end', 'ask-to-quit']

/** The same app, in which a game finds no score or save, and leaves none. */
function withoutTraces(context: Context): Context {
  const { platform } = context
  const own = {
    storage: new Storage(new RecordStore()),
    bot: undefined,
    teamBots: undefined,
    onGameEnd: undefined,
    onLevelCleared: undefined,
  }
  return {
    // Not a copy, since a platform's answers may change.
    platform: Object.assign(Object.create(platform), own),
    get settings() {
      return context.settings
    },
    changeSettings: (change) => context.changeSettings(change),
    announce: (events) => context.announce(events),
    showToast: (text) => context.showToast(text),
    notify: (text) => context.notify(text),
    track: (failure, session) => context.track(failure, session),
  }
}

/** One level of a game, played from the editor. It counts for nothing, and however it ends, the editor is next. */
export class TrialScene extends PlayScene {
  private readonly app: Context
  private readonly trial: Playthrough

  constructor(context: Context, setup: Setup) {
    const inside = withoutTraces(context)
    const trial = new Playthrough({ ...setup, seed: context.platform.randomSeed() })
    super(inside, new Attempt(inside, trial, tableOf(setup)))
    this.app = context
    this.trial = trial
  }

  override get canLeave(): boolean {
    return false
  }

  override screen(): GameScreen {
    const screen = super.screen()
    return { ...screen, hud: { ...screen.hud, levelCount: 1, badges: ['TEST', ...screen.hud.badges] } }
  }

  override handle(intent: Intent): Transition | Promise<Transition> {
    if (intent.type === 'restart') return replace(new TrialScene(this.app, this.trial.setup))
    if (!WAYS_OUT.includes(intent.type)) return super.handle(intent)
    // What was said of the game would cover the editor's buttons.
    this.app.showToast(null)
    return POP
  }

  override update(elapsedMs: number): Transition {
    const hasEnded = super.update(elapsedMs) !== undefined
    const { game, definition } = this.trial
    if (!hasEnded && game.level === 1) return undefined
    const ending = game.phase === 'lost' ? 'Caught' : 'Cleared'
    const time = clockOf(game.tick * definition.tickMs)
    this.app.showToast(
      definition.field
        ? `Over after ${time}: ${describeLead(definition.teams, game.score)}.`
        : `${ending} after ${time}, with ${game.score} points.`,
    )
    return popWith({ type: 'trial-over' })
  }

  override interrupt(): void {}
}
