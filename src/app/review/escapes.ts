import type { Pilot } from '../../bots/pilot.ts'
import { type Direction, MOVES, NONE, opposite } from '../../core/direction.ts'
import { listExits } from '../../core/exits.ts'
import type { Game } from '../../core/game.ts'
import { FIRST_SEAT, type Input, type Inputs, withInput } from '../../core/seats.ts'
import type { GameDefinition } from '../../games/definition.ts'
import { canStand } from '../input/keys.ts'

/** Nobody can turn back sooner than this after pressing a key. */
const QUICKEST_TURN_BACK_MS = 200
/** Positions this close in time count as one. */
const SAME_TIME_MS = 60
/** With more dots left than this, eating one does not bring the end of the level into reach. */
const FEW_DOTS = 16

export interface SearchRules {
  readonly definition: GameDefinition
  /** The tick that he must live to, unless he clears the level. */
  readonly until: number
  /** Whether ways with fewer key presses come first. That takes longer. */
  readonly isSimplestFirst?: boolean
  /** Whether he may never stop or turn back. */
  readonly isOnward?: boolean
  /** Whether he must never be next to a ghost that is, or is about to be, dangerous. */
  readonly isWary?: boolean
  /** Steers the ghosts that have seats. */
  readonly ghosts?: { readonly seats: readonly number[]; readonly pilot: Pilot }
}

/** A tick's inputs, and those before it. Ticks with none are left out. */
interface Entry {
  readonly tick: number
  readonly inputs: Inputs
  readonly earlier?: Entry
}

/** The game at one of Pac-Man's turns, and how he came there. */
export interface Way {
  readonly game: Game
  readonly presses: readonly Direction[]
  readonly pressedAt: number
  /** Whether he may not stop or turn back before he comes to a junction. */
  readonly isCommitted: boolean
  /** How often the dice were rolled on the way. */
  readonly rolls: number
  readonly log?: Entry
}

export const ticksIn = (ms: number, { tickMs }: GameDefinition): number => Math.ceil(ms / tickMs - 1e-9)

/** Whether he has lost neither a life nor the game since then. */
export const isAlive = (game: Game, then: Game): boolean => game.deaths === then.deaths && game.phase !== 'lost'

export const hasCleared = ({ phase }: Game): boolean => phase === 'cleared' || phase === 'won'

export const isThrough = (game: Game, until: number): boolean => game.tick >= until || hasCleared(game)

/** What a person could press here. Without a key for it, he stands still only against a wall. */
export function pressesAt({ board, pacmanTile, pacmanHeading }: Game, definition: GameDefinition): Direction[] {
  const open = listExits(board.exits[pacmanTile])
  if (canStand(definition)) return [...open, NONE]
  return pacmanHeading === NONE || open.includes(pacmanHeading) ? [...open] : [...open, pacmanHeading]
}

export function wayFrom(game: Game, isCommitted = false): Way {
  return { game, presses: [], pressedAt: game.tick, isCommitted, rolls: 0 }
}

function isCloseCall(game: Game, definition: GameDefinition): boolean {
  const { board, pacmanTile } = game
  for (let ghost = 0; ghost < game.ghostCount; ghost++) {
    if (game.edibleTicks(ghost) * definition.tickMs > QUICKEST_TURN_BACK_MS) continue
    for (let side = 0; side <= NONE; side++) if (board.step(pacmanTile, side) === game.ghostTile(ghost)) return true
  }
  return false
}

/** Plays on to his next turn, after a press if there is one. Undefined if he does not get there. */
export function advance(
  way: Way,
  press: Direction | undefined,
  { definition, until, ghosts, isWary }: SearchRules,
): Way | undefined {
  const game = way.game.clone()
  let { log } = way
  let inputs: Inputs = press === undefined ? null : MOVES[press]
  do {
    for (const seat of ghosts?.seats ?? []) {
      const input = ghosts?.pilot.next(game, seat) as Input
      if (input !== null) inputs = withInput(inputs, seat, input)
    }
    if (inputs !== null) log = { tick: game.tick, inputs, earlier: log }
    game.step(inputs)
    inputs = null
    if (!isAlive(game, way.game)) return undefined
  } while (!game.questionFor(FIRST_SEAT) && !isThrough(game, until))
  if (isWary && !hasCleared(game) && isCloseCall(game, definition)) return undefined
  return {
    game,
    log,
    rolls: way.rolls + game.rolls,
    presses: press === undefined ? way.presses : [...way.presses, press],
    pressedAt: press === undefined ? way.pressedAt : way.game.tick,
    isCommitted: way.isCommitted && listExits(game.board.exits[game.pacmanTile]).length === 2,
  }
}

/** One for each tick from `from`, up to the last that has any. */
export function inputsOf({ log }: Way, from: number): Inputs[] {
  const inputs = Array<Inputs>(log ? log.tick + 1 - from : 0).fill(null)
  for (let entry = log; entry; entry = entry.earlier) inputs[entry.tick - from] = entry.inputs
  return inputs
}

function keyOf(game: Game, { tickMs }: GameDefinition): number {
  const mix = (key: number, value: number): number => Math.imul(key ^ (key >>> 15) ^ value, 0x2c1b3c6d)
  let key = mix(Math.floor(game.tick / Math.ceil(SAME_TIME_MS / tickMs)) << 8, Math.min(game.dotsLeft, FEW_DOTS))
  key = mix(key, game.pacmanTile * 8 + game.pacmanHeading)
  for (let ghost = 0; ghost < game.ghostCount; ghost++)
    key = mix(key, game.ghostTile(ghost) * 16 + game.ghostHeading(ghost) * 2 + Math.sign(game.edibleTicks(ghost)))
  return key
}

/** The new presses that are open to him, with turning back and standing still first. */
function changesAt({ game, presses, pressedAt, isCommitted }: Way, { definition, isOnward }: SearchRules): Direction[] {
  const back = opposite(game.pacmanHeading)
  const canTurnBack = game.tick - pressedAt >= Math.floor(QUICKEST_TURN_BACK_MS / definition.tickMs)
  const isRetreat = (press: Direction): boolean => press === back || !game.board.isOpen(game.pacmanTile, press)
  return pressesAt(game, definition)
    .filter(
      (press) =>
        press !== presses.at(-1) && (press !== back || canTurnBack) && !((isCommitted || isOnward) && isRetreat(press)),
    )
    .sort((a, b) => Number(isRetreat(b)) - Number(isRetreat(a)))
}

/**
 * Tries every way on from here, turn by turn. It yields once for each stretch that it plays: the way if he has come
 * through, and otherwise undefined. So its caller decides how long it may take.
 */
export function* escapesFrom(start: Way, rules: SearchRules): Generator<Way | undefined> {
  const seen = new Set<number>()
  let now: [Way, Direction | undefined][] = []
  let later = rules.isSimplestFirst ? [] : now
  const reach = (way: Way | undefined): Way | undefined => {
    if (!way || isThrough(way.game, rules.until)) return way
    const key = keyOf(way.game, rules.definition)
    if (seen.has(key)) return undefined
    seen.add(key)
    for (const press of changesAt(way, rules)) later.push([way, press])
    now.push([way, undefined])
    return undefined
  }
  yield reach(start)
  for (; now.length + later.length > 0; [now, later] = [later, now]) {
    for (let next = now.pop(); next; next = now.pop()) yield reach(advance(...next, rules))
  }
}
