import type { Game } from '../core/game.ts'
import type { Level } from '../core/level.ts'
import { buildLevel } from '../core/level.ts'
import type { LevelUse } from '../core/level-problems.ts'
import { arcade } from './arcade/definition.ts'
import { definitionOfFile, GAMES } from './catalogue.ts'
import type { GameDefinition, OptionSpec } from './definition.ts'
import { createGame } from './setup.ts'

export function gamesForLevels(): GameDefinition[] {
  return GAMES.filter(({ builtInLevels }) => builtInLevels)
}

/** The game that a level opens: the one it asks for, else its file's, else the arcade if it has a door or a pellet. */
export function gameOfLevel({ game, tiles }: Pick<Level, 'game' | 'tiles'>, file: string): GameDefinition {
  const ofFile = definitionOfFile(file)
  const isForArcade = !ofFile.extension && tiles.some((row) => /[=o]/.test(row))
  const owner = GAMES.find(({ ownLevels }) => ownLevels?.claims(file.slice(file.lastIndexOf('.')).toLowerCase(), tiles))
  return gamesForLevels().find(({ id }) => id === game) ?? owner ?? (isForArcade ? arcade : ofFile)
}

/** The options that have a say in a game on these levels, or on none. */
export function optionsInForce({ options }: GameDefinition, levels: readonly Level[] | undefined): OptionSpec[] {
  return options.filter(({ yieldsToLevels }) => !(yieldsToLevels && levels))
}

const uses = new Map<GameDefinition, LevelUse>()

/** As far as it can be, this is read off a game with the default options, so that it cannot differ from the rules. */
export function levelUseOf(definition: GameDefinition): LevelUse {
  const known = uses.get(definition)
  if (known) return known
  const game = createGame({ game: definition.id })
  const { wrap, ghosts } = game.view()
  const withDoor = (): Game => createGame({ game: definition.id, levels: [buildLevel('door', ['#@.=.#']).level] })
  const use = {
    game: definition.id,
    wrap,
    areDoorsShut: !definition.ownLevels && withDoor().view().tiles.join().includes('='),
    usesPellets: game.pelletTicks > 0,
    ghostsWrap: ghosts.some((ghost) => ghost.wrap),
    ghostsInHouse: ghosts.length,
    ghostsInPlay: definition.ghostsInPlay ?? ((level: Level) => level.ghosts),
  }
  uses.set(definition, use)
  return use
}
