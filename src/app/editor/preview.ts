// What a sketch plays as. It is read off the game itself, so that the editor cannot show anything else.

import { InputError } from '../../core/errors.ts'
import { isError } from '../../core/level.ts'
import { foodProblems } from '../../core/level-problems.ts'
import type { Problem, Sketch } from '../../core/sketch.ts'
import { type Examination, examineSketch } from '../../formats/level/level.ts'
import { type GameDefinition, type OptionSpec, type OptionValue, phraseOf, type Setup } from '../../games/definition.ts'
import { levelUseOf, optionsInForce } from '../../games/level-games.ts'
import { resolveOption, resolveSetup, startGame } from '../../games/setup.ts'
import { badgeOf } from '../picture/picture.ts'
import { filledWithDots } from './changes.ts'
import type { Drawing, PlayingGhost } from './screens.ts'

/** For any game, under `game.option`. */
export type Options = Readonly<Record<string, OptionValue>>
/** For one game, as a link's query or a setup has them. */
export type GivenOptions = Readonly<Record<string, unknown>>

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

export const specsOf = (game: GameDefinition): OptionSpec[] => optionsInForce(game, [])

function valueOf(spec: OptionSpec, given: unknown): OptionValue {
  try {
    return resolveOption(spec, given)
  } catch {
    // The editor shows what it has taken instead.
    return spec.default
  }
}

export function optionsOf(game: GameDefinition, options: Options): Setup['options'] {
  return Object.fromEntries(specsOf(game).map((spec) => [spec.key, valueOf(spec, options[`${game.id}.${spec.key}`])]))
}

export function optionsGiven(game: GameDefinition, given: GivenOptions): Options {
  return Object.fromEntries(specsOf(game).map((spec) => [`${game.id}.${spec.key}`, valueOf(spec, given[spec.key])]))
}

/** What a link needs before its fragment, which is nothing for the usual options. */
export function queryOf({ game, options }: Preview): string {
  const unusual = specsOf(game).filter((spec) => options[spec.key] !== spec.default)
  return unusual.map(({ key }, index) => `${index === 0 ? '?' : '&'}${key}=${options[key]}`).join('')
}

export const wordsOf = ({ game, options }: Preview): string[] =>
  specsOf(game).map((spec) => phraseOf(spec, options[spec.key]))

export function unusualOptionsOf(preview: Preview): string[] {
  return queryOf(preview) ? [`With your options: ${wordsOf(preview).join(', ')}.`] : []
}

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
