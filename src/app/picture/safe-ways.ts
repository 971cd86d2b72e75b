import { type Direction, directionOf, HEADINGS, type Heading } from '../../core/direction.ts'
import type { Game } from '../../core/game.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { advance, escapesFrom, type SearchRules, ticksIn, type Way, wayFrom } from '../review/escapes.ts'

export type Safety = 'safe' | 'risky' | 'trap' | 'wall'
export type Ways = Readonly<Record<Heading, Safety>>

const SAFE_FOR_MS = 2000
const DICE = 16
/** Where ghosts search a board with more tiles than this, it is too slow to play on so many dice. */
const LARGE_BOARD = 10_000
/** How many stretches between turns one way may take, so that a frame is never late. */
const EFFORT = 1000

/** Whether every set of dice has a way to live, or none has. Undefined if it would take too long to tell. */
function isAlways(canLive: boolean, game: Game, direction: Direction, rules: SearchRules): boolean | undefined {
  const dice = game.ghostsFindPaths && game.board.size > LARGE_BOARD ? 2 : DICE
  let effort = EFFORT
  for (let seed = 0; seed < dice; seed++) {
    const first = advance(wayFrom(game.clone(seed), true), direction, rules)
    let found: Way | undefined
    for (found of first ? escapesFrom(first, rules) : []) {
      if (effort-- === 0) return undefined
      if (found) break
    }
    if ((found !== undefined) !== canLive) return false
    if (found?.rolls === 0) break
  }
  return true
}

function safetyOf(game: Game, direction: Direction, rules: SearchRules): Safety {
  if (isAlways(true, game, direction, { ...rules, isWary: true })) return 'safe'
  return isAlways(false, game, direction, rules) ? 'trap' : 'risky'
}

/**
 * A way is safe if he can follow it to the next junction and live for two seconds, with no ghost ever next to him. It
 * is a trap if he cannot live at all. That is played on many sets of dice, none of them the game's own.
 */
export function safeWays(game: Game, definition: GameDefinition): Ways | null {
  if (!['ready', 'playing', 'frozen'].includes(game.phase)) return null
  const rules = { definition, until: game.tick + ticksIn(SAFE_FOR_MS, definition) }
  const judge = (direction: Direction): Safety =>
    game.board.isOpen(game.pacmanTile, direction) ? safetyOf(game, direction, rules) : 'wall'
  return Object.fromEntries(HEADINGS.map((heading) => [heading, judge(directionOf(heading))])) as Ways
}
