// What a sketch plays as. It is read off the game itself, so that the editor cannot show anything else.

import { InputError } from '../../core/errors.ts'
import { isError } from '../../core/level.ts'
import { foodProblems } from '../../core/level-problems.ts'
import type { Problem, Sketch } from '../../core/sketch.ts'
import { type Examination, examineSketch } from '../../formats/level/level.ts'
import type { Setup } from '../../games/definition.ts'
import { levelUseOf } from '../../games/level-games.ts'
import { resolveSetup, startGame } from '../../games/setup.ts'
import { badgeOf } from '../picture/picture.ts'
import { filledWithDots } from './filling.ts'
import { type Options, optionsOf } from './options.ts'
import type { Drawing, PlayingGhost } from './screens.ts'

export interface Preview extends Pick<Examination, 'game' | 'problems'> {
  readonly options: Setup['options']
  /** These two are absent if it cannot be played, even with dots. */
  readonly setup?: Setup
  readonly ghosts?: readonly PlayingGhost[]
}

const NO_OPTIONS: Options = {}
const MOST_TILES_EXAMINED_LIVE = 64 * 64

/** A larger sketch is examined only when the pen is lifted, so that drawing keeps up. */
export const isSmall = ({ rows }: Sketch): boolean => rows.length * rows[0].length <= MOST_TILES_EXAMINED_LIVE

export const hasFood = ({ rows }: Sketch): boolean => rows.some((row) => /[.o]/.test(row))

const examinations = new WeakMap<Sketch, Examination & { readonly file: string }>()

export function examine(sketch: Sketch, file = ''): Examination {
  if (examinations.get(sketch)?.file !== file) examinations.set(sketch, { ...examineSketch({ sketch }, file), file })
  return examinations.get(sketch) as Examination
}

function makePreview(sketch: Sketch, file: string, all: Options): Preview {
  const { game, problems } = examine(sketch, file)
  const options = optionsOf(game, all)
  // Play gives a level with nothing to eat its dots.
  const played = examine(hasFood(sketch) ? sketch : filledWithDots(sketch, game), file)
  const { level } = played
  if (!level || played.problems.some(isError)) return { game, problems, options }
  try {
    const setup = resolveSetup({ ...options, game: game.id, levels: [level] })
    if (game.field) return { game, problems, options, setup }
    const view = startGame(setup).view()
    const ghosts = view.ghosts.map((ghost, index) => ({
      x: ghost.x + ghost.offsetX,
      y: ghost.y + ghost.offsetY,
      colour: badgeOf(game, ghost, index).colour,
    }))
    const use = levelUseOf(game)
    const cutOff = use.wrap && !view.wrap && hasFood(sketch) ? foodProblems(level, { ...use, wrap: false }) : []
    return { game, problems: [...problems, ...cutOff], options, setup, ghosts }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const refusal: Problem = { severity: 'error', message: error.reason, tiles: [] }
    return { game, problems: [refusal, ...problems], options }
  }
}

const previews = new WeakMap<Sketch, { readonly file: string; readonly all: Options; readonly preview: Preview }>()

export function previewOf(sketch: Sketch, file: string, all = NO_OPTIONS): Preview {
  const known = previews.get(sketch)
  if (known?.file === file && known.all === all) return known.preview
  const preview = makePreview(sketch, file, all)
  previews.set(sketch, { file, all, preview })
  return preview
}

export function drawingOf(sketch: Sketch, file = '', options?: Options): Drawing {
  const ghosts = isSmall(sketch) ? previewOf(sketch, file, options).ghosts : undefined
  return { sketch, definition: examine(sketch, file).game, ghosts }
}
