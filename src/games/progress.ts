import { NOWHERE } from '../core/board.ts'
import { type Direction, DOWN, directionOf, LEFT, type Move, NONE, type Point, RIGHT, UP } from '../core/direction.ts'
import { type Events, type GameEvent, NO_EVENTS } from '../core/events.ts'
import { isOver } from '../core/game.ts'
import { type Cheat, FIRST_SEAT, type Input, type Question } from '../core/seats.ts'
import type { Phase } from '../core/view.ts'

const NO_DETAILS: Question = {}

/**
 * The counters that every game has. Games extend this with their own state, and copy field by field, which is several
 * times faster than spreading.
 */
export class Progress {
  phase: Phase
  tick: number
  level: number
  score: number
  lives: number
  deaths: number
  dotsLeft: number
  /** The ticks at which a timed phase began and will end. They are equal in any other phase. */
  phaseStart: number
  phaseEnd: number
  /** The last direction asked for, or NONE. */
  request: Direction
  events: Events

  constructor(from: Counters) {
    this.phase = from.phase
    this.tick = from.tick
    this.level = from.level
    this.score = from.score
    this.lives = from.lives
    this.deaths = from.deaths
    this.dotsLeft = from.dotsLeft
    this.phaseStart = from.phaseStart
    this.phaseEnd = from.phaseEnd
    this.request = from.request
    this.events = NO_EVENTS
  }

  get fruitTile(): number {
    return NOWHERE
  }

  get ghostsFindPaths(): boolean {
    return false
  }

  /** By default Pac-Man has the only seat, and it sees everything. */
  questionFor(this: { readonly isTurn: boolean }, seat: number): Question | undefined {
    return seat === FIRST_SEAT && this.isTurn ? NO_DETAILS : undefined
  }

  seenBy(_seat: number): this {
    return this
  }
}

/** What a game's class is built from. */
export type FieldsOf<State extends Progress> = Omit<State, 'fruitTile' | 'ghostsFindPaths' | 'questionFor' | 'seenBy'>
export type Counters = FieldsOf<Progress>

export function newProgress(level: number, lives: number): Readonly<Counters> {
  return {
    phase: 'ready',
    tick: 0,
    level,
    score: 0,
    lives,
    deaths: 0,
    dotsLeft: 0,
    phaseStart: 0,
    phaseEnd: 0,
    request: NONE,
    events: NO_EVENTS,
  }
}

/** For a position's key: clears the counts of how the game came here, and a request that the next move replaces. */
export function forgetProgress(game: Counters & { readonly isTurn: boolean }): void {
  if (game.isTurn || isOver(game)) game.request = NONE
  game.phaseEnd = Math.max(0, game.phaseEnd - game.tick)
  game.phaseStart = game.tick = game.score = game.deaths = 0
}

/** Counts the tick and notes its request. Returns false, and changes nothing, once the game is over. */
export function beginTick(game: Counters, input: Input): boolean {
  game.events = NO_EVENTS
  if (game.phase !== 'playing' && isOver(game)) return false
  if (input !== null) game.request = requestAfter(input, game.request)
  game.tick++
  return true
}

/** The four directions come first, since bots send one on nearly every tick. */
function requestAfter(input: Move | Cheat, request: Direction): Direction {
  if (input === 'up') return UP
  if (input === 'left') return LEFT
  if (input === 'down') return DOWN
  if (input === 'right') return RIGHT
  return input === 'skip-level' || input === 'extra-life' ? request : directionOf(input)
}

export function emitAll(game: Counters, events: Events): void {
  game.events = game.events === NO_EVENTS ? events : [...game.events, ...events]
}

export function emit(game: Counters, event: GameEvent): void {
  emitAll(game, [event])
}

export function enterPhase(game: Counters, phase: Phase, ticks = 0): void {
  game.phase = phase
  game.phaseStart = game.tick
  game.phaseEnd = game.tick + ticks
}

export function loseLife(game: Counters, { x, y }: Point): void {
  game.lives--
  game.deaths++
  emit(game, { type: 'death', x, y })
}

export function gainLife(game: Counters): void {
  game.lives++
  emit(game, { type: 'extra-life' })
}

export function clearLevel(game: Counters, ticks: number): void {
  enterPhase(game, 'cleared', ticks)
  emit(game, { type: 'level-cleared', level: game.level })
}

export function win(game: Counters): void {
  enterPhase(game, 'won')
  emit(game, { type: 'won' })
}

export function lose(game: Counters, cause: 'lives' | 'time' | 'points'): void {
  enterPhase(game, 'lost')
  emit(game, { type: 'lost', cause })
}

export function phaseTickOf(game: Counters): number {
  return Math.min(game.tick, game.phaseEnd) - game.phaseStart
}

/** Pauses before the next level, or wins at once if this was the last. */
export function clearLevelOf(game: Counters, levelCount: number, pauseTicks: number): void {
  clearLevel(game, pauseTicks)
  if (game.level === levelCount) win(game)
}
