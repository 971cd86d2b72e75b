// What an arena plays, whoever is entered.
import { isChoiceOfLevels } from '../../app/choosing/level-choices.ts'
import { InputError } from '../../core/errors.ts'
import type { Level } from '../../core/level.ts'
import { counted, wholeNumberOf } from '../../core/text.ts'
import { findDefinition } from '../../games/catalogue.ts'
import { type GameDefinition, hasEqualTeams } from '../../games/definition.ts'
import { countLevels, startGame } from '../../games/setup.ts'
import { numbered } from '../../host/arena/names.ts'
import { type ArenaPlan, checkedStopRulesOf, MOST_GAMES, type Venue } from '../../host/arena/plan.ts'
import { isFolder } from '../../host/files.ts'
import { levelFilesIn } from '../../host/level-files.ts'
import { type BotFlags, checkGhostFlags } from '../bot-options.ts'
import { type ChosenGame, chooseGame, type GameFlags } from '../game-options.ts'

const DEFAULT_GAMES = 100
const DEFAULT_SEEDS_FOR_PAIRS = 10
const LEVELS_NAMED = 4

export interface ProgrammeFlags extends GameFlags, BotFlags {
  readonly games?: string
  readonly stopAfter?: string
  readonly maxTicks?: string
  readonly suite?: boolean
}

export interface Programme extends Pick<ArenaPlan, 'venues' | 'seeds'> {
  readonly definition: GameDefinition
  readonly notices: readonly string[]
}

function nameOf({ setup, content }: ChosenGame): string | undefined {
  const names = setup.levels?.map(({ name }) => name)
  if (!names) return content.source
  const rest = names.length > LEVELS_NAMED ? ` and ${counted(names.length - LEVELS_NAMED, 'other')}` : ''
  return names.slice(0, LEVELS_NAMED).join(', ') + rest
}

function venueOf(chosen: ChosenGame, flags: ProgrammeFlags): Venue {
  const { definition, setup, files } = chosen
  const stopRules = checkedStopRulesOf(setup, flags, { maxTicks: '--max-ticks', stopAfter: '--stop-after' })
  // A setup that cannot be played is refused here, once.
  startGame(setup)
  const pick = definition.levelCount === 1 ? flags.level : undefined
  return { name: nameOf(chosen), files, pick, setup, stopRules }
}

/** Each of a game's levels, from the first one played, won as soon as it is cleared. */
function levelsOf({ files, setup, stopRules }: Venue): Venue[] {
  const length = stopRules.stopAfter ?? countLevels(setup) - setup.level + 1
  if (length === 1) throw new InputError('--suite needs several levels: name their files, or a game that has several')
  const hasOneEach = setup.levels?.length === countLevels(setup)
  return Array.from({ length }, (_, index) => setup.level + index).map((level) => ({
    name: (hasOneEach && setup.levels?.[level - 1].name) || `level ${level}`,
    files,
    setup: { ...setup, level },
    stopRules: { ...stopRules, stopAfter: 1 },
  }))
}

/** Where one level is a whole game, each built-in one is a game of its own, from the first one played. */
function builtInLevelsOf(venue: Venue, levels: readonly Level[]): Venue[] {
  return levels
    .slice(levels.findIndex((level) => level === venue.setup.levels?.[0]))
    .map((level) => ({ ...venue, name: level.name, pick: level.name, setup: { ...venue.setup, levels: [level] } }))
}

function suiteOf({ definition, content }: ChosenGame, venue: Venue): Venue[] {
  const builtIn = definition.levelCount === 1 && !content.levels ? definition.builtInLevels?.() : undefined
  return builtIn ? builtInLevelsOf(venue, builtIn) : levelsOf(venue)
}

async function chooseGames(words: readonly string[], flags: ProgrammeFlags): Promise<ChosenGame[]> {
  const game = words.slice(0, 1).filter((word) => findDefinition(word.toLowerCase()))
  const files = words.slice(game.length).flatMap((path) => (flags.suite && isFolder(path) ? levelFilesIn(path) : path))
  if (!flags.suite || files.length < 2) {
    const one = await chooseGame(words, flags)
    const isSuite = !flags.suite && flags.level === undefined && isChoiceOfLevels(one.definition, one.content)
    return isSuite ? chooseGames(words, { ...flags, suite: true }) : [one]
  }
  const chosen = [await chooseGame([...game, files[0]], flags)]
  const [{ definition, setup }] = chosen
  for (const file of files.slice(1)) {
    const next = await chooseGame([definition.id, file], { ...flags, seed: `${setup.seed}` })
    chosen.push({ ...next, setup: { ...next.setup, options: setup.options } })
  }
  return chosen
}

export async function programmeOf(words: readonly string[], flags: ProgrammeFlags): Promise<Programme> {
  const chosen = await chooseGames(words, flags)
  const [{ definition }] = chosen
  checkGhostFlags(flags, definition)
  const whole = chosen.map((game) => venueOf(game, flags))
  const venues = flags.suite && whole.length === 1 ? suiteOf(chosen[0], whole[0]) : whole
  const names = numbered(venues.map(({ name = '' }) => name))
  const usualSeeds = hasEqualTeams(definition) ? DEFAULT_SEEDS_FOR_PAIRS : DEFAULT_GAMES
  return {
    definition,
    venues: venues.map((venue, index) => ({ ...venue, name: names[index] || undefined })),
    seeds: flags.games === undefined ? usualSeeds : wholeNumberOf('--games', flags.games, 1, MOST_GAMES),
    notices: chosen.flatMap(({ content }) => content.notices),
  }
}
