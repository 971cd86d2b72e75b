import { type Dice, MAX_SEED } from '../core/dice.ts'
import { InputError } from '../core/errors.ts'
import type { Level } from '../core/level.ts'
import { describeValue } from '../core/text.ts'
import { definitionOf } from '../games/catalogue.ts'
import type { GameDefinition, Setup } from '../games/definition.ts'
import { isSeed, refusal } from './checks.ts'
import { levelsOf } from './size.ts'

/** Seeds that are drawn start here, so that all lower ones are left for testing. */
const FIRST_DRAWN_SEED = 2 ** 31
const NAMES_LISTED = 10

/** What an episode starts on, in place of a draw: a maze by its name, or one of the pairs of a start and a seed. */
export type Pick = string | number

export function hasOneMaze(setups: readonly Setup[]): boolean {
  const [setup] = setups
  const count = setup.config?.levels.length ?? levelsOf(setups).length
  return count <= 1 && definitionOf(setup.game).otherMaze?.(setup, 1) !== null
}

/** For each level, how many before it have the same key. */
function ranksBy(levels: readonly Level[], keyOf: (level: Level) => string): Map<Level, number> {
  const counts = new Map<string, number>()
  return new Map(
    levels.map((level) => {
      const key = keyOf(level)
      const rank = counts.get(key) ?? 0
      counts.set(key, rank + 1)
      return [level, rank]
    }),
  )
}

/** The mazes of a task: what they are called, and which one an episode starts on. */
export class Mazes {
  private readonly definition: GameDefinition
  private readonly setups: readonly Setup[]
  private readonly seeds: readonly number[] | undefined
  private readonly namesakes: Map<Level, number>
  private readonly variants: Map<Level, number>

  constructor(setups: readonly Setup[], seeds: readonly number[] | undefined) {
    if (seeds !== undefined && !(Array.isArray(seeds) && seeds.length > 0 && seeds.every(isSeed))) {
      throw refusal('seeds', `a list of whole numbers from 0 to ${MAX_SEED}`, seeds)
    }
    this.definition = definitionOf(setups[0].game)
    this.setups = setups
    this.seeds = seeds?.slice()
    const levels = levelsOf(setups)
    this.namesakes = ranksBy(levels, ({ name }) => name)
    this.variants = ranksBy(setups.length > 1 ? levels : [], ({ tiles }) => tiles.join().replace(/[.o]/g, ' '))
  }

  /** How many pairs of a start and a seed there are. */
  get pairCount(): number {
    return this.setups.length * (this.seeds?.length ?? 1)
  }

  /** Of those that an episode can start on. Generated ones are listed only if `seeds` narrows them. */
  get names(): string[] {
    const namesOf = (setup: Setup): string[] =>
      this.isGenerated(setup)
        ? (this.seeds ?? []).map((seed) => this.nameOf({ ...setup, seed }, setup.level))
        : [this.nameOf(setup, setup.level)]
    return [...new Set(this.setups.flatMap(namesOf))]
  }

  nameOf(setup: Setup, level: number): string {
    const other = this.definition.otherMaze?.(setup, level)
    if (other !== undefined) return other ?? `seed ${setup.seed}${level === 1 ? '' : `, level ${level}`}`
    const levels = setup.levels as readonly Level[]
    const played = levels[(level - 1) % levels.length]
    const namesakes = this.namesakes.get(played)
    return namesakes ? `${played.name} (${namesakes + 1})` : played.name
  }

  variantOf({ levels }: Setup): number {
    return (levels && this.variants.get(levels[0])) ?? 0
  }

  /** A seed's first episode is the game of that seed, as anywhere else in Pacgum, unless `seeds` narrows them. */
  draw(seed: number, episode: number, dice: Dice, pick?: Pick): Setup {
    const { setups, seeds } = this
    // A limit of 2 ** 31 is no small integer, and would slow every roll of every die.
    const drawn = 2 * dice.below(2 ** 30) + dice.below(2)
    const gameSeed = seeds ? seeds[drawn % seeds.length] : episode === 0 ? seed : FIRST_DRAWN_SEED + drawn
    if (pick === undefined) return { ...setups[dice.below(setups.length)], seed: gameSeed }
    const picked = typeof pick === 'string' ? this.named(pick, gameSeed) : [this.pair(pick, gameSeed)]
    return picked[dice.below(picked.length)]
  }

  private isGenerated(setup: Setup): boolean {
    return this.definition.otherMaze?.(setup, setup.level) === null
  }

  private pair(index: number, seed: number): Setup {
    const { setups, seeds, pairCount } = this
    if (!isSeed(index) || index >= pairCount) throw refusal('a maze', 'given by its name', index)
    return { ...setups[index % setups.length], seed: seeds?.[Math.floor(index / setups.length)] ?? seed }
  }

  private named(name: string, seed: number): Setup[] {
    const namedSeed = Number(/^seed (\d+)/.exec(name)?.[1])
    const found = this.setups
      .map((setup) => ({ ...setup, seed: isSeed(namedSeed) && this.isGenerated(setup) ? namedSeed : seed }))
      .filter((setup) => this.nameOf(setup, setup.level) === name)
    if (found.length > 0) return found
    const { names, setups } = this
    const known = names.length > 0 ? names : setups.map((setup) => this.nameOf(setup, setup.level))
    const listed = known.slice(0, NAMES_LISTED).map(describeValue).join(', ')
    throw new InputError(`no episode starts on a maze called ${describeValue(name)}: try one such as ${listed}`)
  }
}
