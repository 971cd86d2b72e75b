import { type Board, NOWHERE } from '../../core/board.ts'
import { type Direction, NONE } from '../../core/direction.ts'
import type { Food } from '../../core/dots.ts'
import type { Events } from '../../core/events.ts'
import type { Playable } from '../../core/game.ts'
import { keyOf } from '../../core/position-key.ts'
import type { Choice, Inputs, Question } from '../../core/seats.ts'
import { FIRST_SEAT, inputAt } from '../../core/seats.ts'
import { diceOf } from '../../core/secret-dice.ts'
import type { Senses } from '../../core/senses.ts'
import type { Transfer } from '../../core/transfer.ts'
import type { View } from '../../core/view.ts'
import type { Setup } from '../definition.ts'
import { GhostSeats } from '../ghost-seats.ts'
import type { Mode } from '../modes.ts'
import { beginTick, clearLevel, emit, enterPhase, forgetProgress, lose, newProgress, win } from '../progress.ts'
import { playFrame } from './frame.ts'
import { FRAMES_PER_SECOND, nextFruitAt } from './fruit.ts'
import { Ghost, ghostsAtStart } from './ghost.ts'
import { GHOST_SETS } from './ghost-sets.ts'
import { INTERMISSIONS, LAST_LEVEL, rulesOfLevel } from './levels.ts'
import type { ArcadeMaze } from './maze.ts'
import { tileUnder } from './maze.ts'
import { generatedLevelOf, generatedMazeOf, mazesOf } from './mazes.ts'
import { pacmanAtStart } from './pacman-state.ts'
import { tileOfPixel } from './pixels.ts'
import { newRound, OFF } from './round.ts'
import { choiceAhead, hearSeats } from './seats.ts'
import { ArcadeState, pauseFrames, startPause } from './state.ts'
import { viewArcade } from './view.ts'

const OPENING_FRAMES = 138
const READY_FRAMES = 120
const CLEARED_FRAMES = 120 + 8 * 12 + 18

export class ArcadeGame extends ArcadeState implements Playable, Senses {
  get pacmanX(): number {
    return tileOfPixel(this.pacman.x)
  }

  get pacmanY(): number {
    return tileOfPixel(this.pacman.y)
  }

  get board(): Board {
    return this.maze.board
  }

  get pacmanTile(): number {
    return this.pacman.tile
  }

  get pacmanHeading(): Direction {
    return this.pacman.direction
  }

  override get fruitTile(): number {
    return this.round.fruitSeconds > 0 ? tileUnder(this.maze, this.maze.fruit.x, this.maze.fruit.y) : NOWHERE
  }

  get ghostCount(): number {
    return this.ghosts.length
  }

  get pelletTicks(): number {
    return this.rules.frightHalfTicks >> 1
  }

  get rolls(): number {
    return this.dice.rolls
  }

  foodAt(tile: number): Food {
    return this.dots.at(tile)
  }

  ghostTile(id: number): number {
    const ghost = this.ghosts[id]
    return ghost.isAlive ? ghost.tileIn(this) : NOWHERE
  }

  ghostHeading(ghost: number): Direction {
    return this.ghosts[ghost].motion.directionIn(this)
  }

  edibleTicks(id: number): number {
    const ghost = this.ghosts[id]
    return ghost.isFrightened && ghost.isAlive ? (this.round.frightHalfTicks + 1) >> 1 : 0
  }

  override questionFor(seat: number): Question | undefined {
    return seat === FIRST_SEAT ? super.questionFor(seat) : this.choiceOf(seat - 1)
  }

  choiceOf(ghost: number): Choice | undefined {
    return choiceAhead(this, ghost)
  }

  step(inputs: Inputs = null): Events {
    if (!beginTick(this, inputAt(inputs, FIRST_SEAT))) return this.events
    if (this.seats !== null) hearSeats(this, this.seats, inputs)
    this.isTurn = false
    if (this.phase === 'playing' && this.dotsLeft > 0) playFrame(this)
    else this.stepPause()
    return this.events
  }

  skipPause(): void {
    const isStill = this.phase === 'ready' || this.phase === 'dying' || this.phase === 'cleared'
    if (isStill && this.seats === null) this.tick = Math.max(this.tick, this.phaseEnd - 1)
  }

  view(): View {
    return viewArcade(this)
  }

  clone(seed?: number): ArcadeGame {
    return new ArcadeGame(this, seed)
  }

  transfer(transfer: Transfer): void {
    const { level, maze } = this
    for (const part of [this, this.round, this.pacman]) transfer.fields(part)
    const generated = transfer.value(generatedLevelOf(maze))
    if (this.level !== level || generated !== generatedLevelOf(maze)) {
      this.enterMaze(generated ? generatedMazeOf(generated) : this.mazes(this.level, this.dice))
      this.ghosts = Array.from(this.maze.homes, (_, id) => new Ghost(id))
    }
    this.dots.transfer(transfer)
    for (const ghost of this.ghosts) ghost.transfer(transfer, this)
    this.seats?.transfer(transfer)
  }

  key(): string {
    const copy = this.clone()
    copy.forgetPast()
    return keyOf(copy, this.maze.fullDots.fullRows, this.seats?.standing())
  }

  /** Clears what decides nothing from here on. The free clock of a second decides how long pauses and fruit last. */
  forgetPast(): void {
    const frame = (this.tick - this.ticksAway) % FRAMES_PER_SECOND
    if (this.bonusLifeAt !== OFF) this.bonusLifeAt -= this.score
    forgetProgress(this)
    this.ticksAway = -frame
    this.round.safeHalfTicks = 0
  }

  private stepPause(): void {
    if (this.dotsLeft === 0 && this.phase !== 'cleared') clearLevel(this, pauseFrames(this, CLEARED_FRAMES))
    if (this.phase === 'frozen') playFrame(this)
    if (this.tick < this.phaseEnd) return
    if (this.phase === 'frozen') this.afterFreeze()
    else if (this.phase === 'dying') this.afterDeath()
    else if (this.phase === 'cleared') this.afterLevel()
    else {
      enterPhase(this, 'playing')
      this.isTurn = true
    }
  }

  private afterFreeze(): void {
    enterPhase(this, 'playing')
    for (const ghost of this.ghosts) if (ghost.state === 'eaten') ghost.becomeEyes(this)
  }

  private afterDeath(): void {
    if (this.lives === 0) return lose(this, 'lives')
    this.startRound(this.ghosts)
    this.round.sharedDotCount = 0
  }

  private afterLevel(): void {
    if (this.level === LAST_LEVEL) return win(this)
    const act = INTERMISSIONS[this.level]
    if (act !== undefined) emit(this, { type: 'intermission', act })
    this.level++
    this.enterMaze(this.mazes(this.level, this.dice))
    this.dotsLeft = this.maze.dotsTotal
    this.fruitAt = nextFruitAt(this.maze, this.dotsLeft)
    this.startRound()
  }

  private enterMaze(maze: ArcadeMaze): void {
    this.rules = rulesOfLevel(this.level)
    this.maze = maze
    this.dots = maze.fullDots.clone()
  }

  private startRound(earlier?: readonly Ghost[]): void {
    this.round = newRound(this.rules)
    this.pacman = pacmanAtStart(this.maze)
    this.ghosts = ghostsAtStart(this, earlier)
    this.request = NONE
    this.seats?.forget()
    this.dice.restart()
    startPause(this, 'ready', READY_FRAMES)
  }
}

export function createArcade(setup: Setup, mode: Mode): ArcadeGame {
  const { level, options } = setup
  const dice = diceOf(setup)
  const mazes = mazesOf(setup)
  const maze = mazes(level, dice)
  const rules = rulesOfLevel(level)
  const game = new ArcadeGame({
    mazes,
    ...newProgress(level, Number(options.lives)),
    maze,
    rules,
    ghostSet: GHOST_SETS[String(options.ghosts)],
    round: newRound(rules),
    pacman: pacmanAtStart(maze),
    choosers: 0,
    seats: GhostSeats.of(mode),
    dice,
    phaseEnd: OPENING_FRAMES + READY_FRAMES,
    dotsLeft: maze.dotsTotal,
    bonusLifeAt: options.bonusLife === 'none' ? OFF : Number(options.bonusLife),
    fruitAt: nextFruitAt(maze, maze.dotsTotal),
    ticksAway: 0,
    isTurn: false,
    ghosts: [],
    dots: maze.fullDots,
  })
  game.ghosts = ghostsAtStart(game)
  return game
}
