import { NOWHERE } from '../../core/board.ts'
import { type Direction, MOVES, NONE } from '../../core/direction.ts'
import { NO_FOOD } from '../../core/dots.ts'
import { DOT_EATEN, type Events } from '../../core/events.ts'
import type { Playable } from '../../core/game.ts'
import type { Level } from '../../core/level.ts'
import type { Input, Inputs } from '../../core/seats.ts'
import { FIRST_SEAT, inputAt } from '../../core/seats.ts'
import { diceOf } from '../../core/secret-dice.ts'
import type { Senses } from '../../core/senses.ts'
import type { Transfer } from '../../core/transfer.ts'
import type { FruitKind, FruitView, View } from '../../core/view.ts'
import type { Setup } from '../definition.ts'
import { beginTick, clearLevelOf, emit, emitAll, enterPhase, lose, loseLife } from '../progress.ts'
import {
  enterLevel,
  isCaught,
  moveGhost,
  movePacman,
  newTileState,
  returnPacmanToStart,
  returnToStarts,
  steerPacman,
  TileGame,
} from '../tile-game.ts'
import { plainMazeOf } from '../tile-maze.ts'
import { viewTileGame } from '../tile-view.ts'
import {
  type Chance,
  type Fruit,
  HUNTING_MOVES,
  LEAST_FRUIT_VALUE,
  RolledChance,
  type ScreenState,
  TICKS_PER_CYCLE,
} from './chance.ts'
import type { TickMoves } from './moves.ts'

export const STARTING_LIVES = 3
const DYING_TICKS = 9
const CLEARED_TICKS = 10
const FRUIT_KINDS: readonly FruitKind[] = ['cherry', 'strawberry', 'orange', 'apple', 'melon']

function hiddenFruit(tile: number): Fruit {
  return { tile, heading: NONE, value: LEAST_FRUIT_VALUE, isVisible: false, moves: 0 }
}

export class ScreenGame extends TileGame implements Playable, Senses, ScreenState {
  levelTick: number
  fruit: Fruit
  private onMoves: ((moves: TickMoves) => void) | null = null
  private readonly chance: Chance

  constructor(from: ScreenState, chance: Chance) {
    super(from)
    this.levelTick = from.levelTick
    const { tile, heading, value, isVisible, moves } = from.fruit
    this.fruit = { tile, heading, value, isVisible, moves }
    this.chance = chance
  }

  static start(levels: readonly Level[], level: number, lives: number, chance: Chance): ScreenGame {
    const state = newTileState(levels, level, lives, plainMazeOf(levels[level - 1]))
    const game = new ScreenGame({ levelTick: 0, fruit: hiddenFruit(0), ...state }, chance)
    game.startLevel(level)
    return game
  }

  get isTurn(): boolean {
    return this.phase === 'playing' || this.phase === 'ready'
  }

  get rolls(): number {
    return this.chance.rolls ?? 0
  }

  override get fruitTile(): number {
    return this.fruit.isVisible ? this.fruit.tile : NOWHERE
  }

  step(inputs: Inputs = null): Events {
    const input = inputAt(inputs, FIRST_SEAT)
    if (!beginTick(this, input)) return this.events
    if (this.phase === 'ready' && input !== null) enterPhase(this, 'playing')
    if (this.phase === 'playing') this.play(input)
    else if (this.phase !== 'ready' && this.tick >= this.phaseEnd) this.endPause()
    return this.events
  }

  /** A step that also tells what moved, if it was one of play. Recordings are written and checked by it. */
  stepInDetail(input: Input): { readonly events: Events; readonly moves?: TickMoves } {
    let moves: TickMoves | undefined
    this.onMoves = (made) => (moves = made)
    const events = this.step(input)
    this.onMoves = null
    return { events, moves }
  }

  view(): View {
    const traits = {
      name: 'Ghost',
      targetsPacman: this.chance.isHunting(this),
      ticksPerTile: 2,
      wrap: false,
      reverses: true,
    }
    return viewTileGame('screen', this, () => traits, this.fruit.isVisible ? this.viewFruit() : null)
  }

  clone(seed?: number): ScreenGame {
    return new ScreenGame(this, this.chance.clone(seed))
  }

  override transfer(transfer: Transfer): void {
    super.transfer(transfer)
    transfer.fields(this.fruit)
  }

  override startLevel(level: number): void {
    this.level = level
    this.levelTick = 0
    enterLevel(this, plainMazeOf(this.levels[level - 1]))
    this.fruit = hiddenFruit(this.chance.placeFruit(this))
    enterPhase(this, 'ready')
  }

  protected override forgetPast(): void {
    this.levelTick %= TICKS_PER_CYCLE
    super.forgetPast()
  }

  private endPause(): void {
    if (this.phase === 'cleared') return this.startLevel(this.level + 1)
    returnToStarts(this)
    enterPhase(this, 'ready')
  }

  private play(input: Input): void {
    if (isCaught(this) && this.isCutShortByHit()) return
    // After a fatal hit he is back at his start, where an older request no longer holds.
    if (this.lives === 0 && input === null) this.request = NONE
    const pacmanMove = steerPacman(this)
    movePacman(this, pacmanMove)
    if (this.eatDot(this.pacman)) this.score++
    if (this.lives > 0 && isCaught(this) && this.isCutShortByHit()) return this.report(pacmanMove, null)

    const ghostsBefore = this.onMoves ? this.ghostTiles.slice() : null
    if (this.levelTick % 2 === 1) this.moveGhosts()
    const fruitMove = this.moveFruit()
    const { isVisible, value } = this.fruit
    const landing = this.settleFruit()
    if (ghostsBefore) {
      this.report(pacmanMove, {
        ghosts: ghostsBefore.map(
          (tile, ghost) => MOVES[tile === this.ghostTiles[ghost] ? NONE : this.ghostHeadings[ghost]],
        ),
        fruit: { visible: isVisible, value, move: MOVES[fruitMove] },
        jump: landing === NOWHERE ? null : this.maze.board.pointOf(landing),
      })
    }

    this.levelTick++
    if (this.lives === 0) lose(this, 'lives')
    else if (this.dotsLeft === 0) clearLevelOf(this, this.levels.length, CLEARED_TICKS)
  }

  /** Takes a life. On the last one only Pac-Man goes back to his start, and the tick runs on. */
  private isCutShortByHit(): boolean {
    loseLife(this, this.maze.board.pointOf(this.pacman))
    if (this.lives > 0) enterPhase(this, 'dying', DYING_TICKS)
    else returnPacmanToStart(this)
    return this.lives > 0
  }

  private eatDot(tile: number): boolean {
    if (this.dots.eat(tile) === NO_FOOD) return false
    this.dotsLeft--
    emitAll(this, DOT_EATEN)
    return true
  }

  private moveGhosts(): void {
    for (let ghost = 0; ghost < this.ghostTiles.length; ghost++) {
      moveGhost(this, ghost, this.chance.ghostMove(this, ghost), this.maze.closedBoard)
    }
  }

  private moveFruit(): Direction {
    const { fruit } = this
    const direction = this.chance.fruitMove(this)
    fruit.tile = this.maze.closedBoard.step(fruit.tile, direction)
    if (direction !== NONE) fruit.heading = direction
    return direction
  }

  /** Lets the fruit meet Pac-Man or expire, and returns the tile it jumps to, or NOWHERE. */
  private settleFruit(): number {
    const { fruit } = this
    const hasMetPacman = fruit.tile === this.pacman
    if (hasMetPacman && fruit.isVisible) {
      this.score += fruit.value
      emit(this, { type: 'fruit-eaten', points: fruit.value, ...this.maze.board.pointOf(fruit.tile) })
    }
    const landing = this.chance.fruitJump(this, hasMetPacman)
    if (landing === NOWHERE) return landing
    fruit.tile = landing
    fruit.heading = NONE
    fruit.isVisible = false
    // Our fruit never lands on a dot, but in recordings by gaviezri/Pacman it can, and then eats it.
    if (hasMetPacman && this.eatDot(landing)) this.score++
    return landing
  }

  private report(pacmanMove: Direction, rest: TickMoves['rest']): void {
    this.onMoves?.({ pacman: MOVES[pacmanMove], rest })
  }

  private viewFruit(): FruitView {
    const { tile, value } = this.fruit
    const kind = FRUIT_KINDS[value % FRUIT_KINDS.length]
    const { board } = this.maze
    return { x: board.xOf(tile), y: board.yOf(tile), offsetX: 0, offsetY: 0, points: value, kind }
  }
}

export function createScreen({ seed, secret, level, levels = [], options }: Setup): ScreenGame {
  const chance = new RolledChance(diceOf({ seed, secret }), HUNTING_MOVES[String(options.difficulty)])
  return ScreenGame.start(levels, level, STARTING_LIVES, chance)
}
