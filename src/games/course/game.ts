import type { Dice } from '../../core/dice.ts'
import { NONE } from '../../core/direction.ts'
import { DOT, type Food, NO_FOOD } from '../../core/dots.ts'
import { InputError } from '../../core/errors.ts'
import { DOT_EATEN, type Events, PELLET_EATEN } from '../../core/events.ts'
import type { Playable } from '../../core/game.ts'
import { foodOutOfReach, tilesWithoutDoors } from '../../core/level.ts'
import type { Input, Inputs } from '../../core/seats.ts'
import { FIRST_SEAT, inputAt } from '../../core/seats.ts'
import { diceOf } from '../../core/secret-dice.ts'
import type { Senses } from '../../core/senses.ts'
import { withMarks } from '../../core/sketch.ts'
import type { View } from '../../core/view.ts'
import type { Setup } from '../definition.ts'
import { beginTick, clearLevelOf, emit, emitAll, enterPhase, lose, loseLife } from '../progress.ts'
import { enterLevel, movePacman, newTileState, steerPacman, TileGame, type TileState } from '../tile-game.ts'
import { buildTileMaze, oncePerLevel } from '../tile-maze.ts'
import { type GhostTraits, viewTileGame } from '../tile-view.ts'
import { moveByKind, type Release, SCENARIOS } from './ghosts.ts'

const DOT_POINTS = 10
const PELLET_POINTS = 100
const GHOST_POINTS = 1000
const FRIGHT_TICKS = 25
const FLASH_TICKS = 8
const CLEARED_TICKS = 10

const openMazeOf = oncePerLevel((level) => buildTileMaze(level, tilesWithoutDoors(level), true))

const closedMazeOf = oncePerLevel((level) => {
  const lost = foodOutOfReach(level, { wrap: false, areDoorsShut: false })
  const maze = buildTileMaze(level, withMarks(tilesWithoutDoors(level), lost, ' '), false)
  if (maze.dotCount + maze.pelletCount > 0) return maze
  throw new InputError('with the tunnels closed, Pac-Man can reach nothing to eat', { file: level.name })
})

interface CourseState extends TileState {
  readonly releases: readonly Release[]
  readonly levelTick: number
  readonly frightenedTicks: number
  readonly paidGhosts: number
}

export class CourseGame extends TileGame implements Playable, Senses {
  readonly releases: readonly Release[]
  levelTick: number
  frightenedTicks: number
  /** A bit for each ghost that has paid since the last pellet. */
  paidGhosts: number
  private readonly dice: Dice

  constructor(from: CourseState, dice: Dice) {
    super(from)
    this.releases = from.releases
    this.levelTick = from.levelTick
    this.frightenedTicks = from.frightenedTicks
    this.paidGhosts = from.paidGhosts
    this.dice = dice
  }

  get isTurn(): boolean {
    return this.phase === 'playing'
  }

  get rolls(): number {
    return this.dice.rolls
  }

  override get pelletTicks(): number {
    return FRIGHT_TICKS
  }

  override edibleTicks(): number {
    return this.frightenedTicks
  }

  step(inputs: Inputs = null): Events {
    const input = inputAt(inputs, FIRST_SEAT)
    if (!beginTick(this, input)) return this.events
    if (this.phase === 'playing') this.play(input)
    else if (this.tick >= this.phaseEnd) this.startLevel(this.level + 1)
    return this.events
  }

  view(): View {
    return viewTileGame('course', this, (ghost) => this.traitsOf(ghost))
  }

  clone(seed?: number): CourseGame {
    return new CourseGame(this, this.dice.clone(seed))
  }

  override startLevel(level: number): void {
    const maze = (this.maze.wrap ? openMazeOf : closedMazeOf)(this.levels[level - 1])
    const { ghostStarts } = maze
    // What `map` returns changes its kind once V8 has optimised it, and all code that reads it is then compiled anew.
    const starts: number[] = []
    while (ghostStarts.length > 0 && starts.length < this.releases.length)
      starts.push(ghostStarts[starts.length % ghostStarts.length])
    this.level = level
    this.levelTick = 0
    this.frightenedTicks = 0
    enterLevel(this, maze, starts)
    enterPhase(this, 'playing')
  }

  /** A move that is given is made exactly, wherever he was going. */
  protected override forgetPast(): void {
    this.isGoing = false
    this.levelTick = Math.min(this.levelTick, this.releases[this.ghostCount - 1]?.tick ?? 0)
    if (this.frightenedTicks === 0) this.paidGhosts = 0
    super.forgetPast()
  }

  private play(input: Input): void {
    this.levelTick++
    const steered = steerPacman(this)
    // A move that is given is made exactly. Only with none does he carry on past a blocked request.
    if (steered !== NONE && (input === null || steered === this.request)) {
      movePacman(this, steered)
      this.score--
      const food = this.dots.eat(this.pacman)
      if (food !== NO_FOOD) this.eat(food)
      if (this.dotsLeft === 0) return clearLevelOf(this, this.levels.length, CLEARED_TICKS)
    }
    const { ghostTiles, releases } = this
    for (let ghost = 0; ghost < ghostTiles.length; ghost++) {
      if (ghostTiles[ghost] === this.pacman && !this.survivesTouch(ghost)) return
    }
    for (let ghost = 0; ghost < ghostTiles.length; ghost++) {
      if (this.levelTick < releases[ghost].tick) continue
      moveByKind(this, ghost, releases[ghost].kind, this.dice)
      if (ghostTiles[ghost] === this.pacman && !this.survivesTouch(ghost)) return
    }
    if (this.frightenedTicks > 0) this.frightenedTicks--
  }

  private eat(food: Food): void {
    // Pellets are optional, unless the level has nothing else.
    if (food === DOT || this.maze.dotCount === 0) this.dotsLeft--
    this.score += food === DOT ? DOT_POINTS : PELLET_POINTS
    emitAll(this, food === DOT ? DOT_EATEN : PELLET_EATEN)
    if (food === DOT) return
    this.frightenedTicks = FRIGHT_TICKS
    this.paidGhosts = 0
  }

  private survivesTouch(ghost: number): boolean {
    const { board, ghostStarts } = this.maze
    const place = board.pointOf(this.pacman)
    if (this.frightenedTicks === 0) {
      loseLife(this, place)
      lose(this, 'lives')
      return false
    }
    const points = (this.paidGhosts >> ghost) & 1 ? 0 : GHOST_POINTS
    this.paidGhosts |= 1 << ghost
    this.score += points
    this.ghostTiles[ghost] = ghostStarts[ghost % ghostStarts.length]
    this.ghostHeadings[ghost] = NONE
    emit(this, { type: 'ghost-eaten', ghost, points, ...place })
    return true
  }

  private traitsOf(ghost: number): GhostTraits {
    const { kind, tick } = this.releases[ghost]
    const { frightenedTicks } = this
    const isWaiting = this.levelTick < tick
    const isChaser = kind === 'Chaser'
    return {
      name: kind,
      mode: isWaiting ? 'waiting' : frightenedTicks > 0 ? 'frightened' : undefined,
      targetsPacman: isChaser && !isWaiting,
      frightenedTicks: frightenedTicks,
      flashing: frightenedTicks <= FLASH_TICKS && frightenedTicks % 2 === 1,
      waitTicks: isWaiting ? tick - this.levelTick : null,
      wrap: isChaser && this.maze.wrap,
      reverses: true,
    }
  }
}

export function createCourse({ seed, secret, level, levels = [], options }: Setup): CourseGame {
  // A level that closed tunnels make unplayable is refused before the game starts.
  if (!options.wrap) levels.forEach(closedMazeOf)
  const state = newTileState(levels, level, 1, (options.wrap ? openMazeOf : closedMazeOf)(levels[level - 1]))
  const releases = SCENARIOS[Number(options.scenario)]
  const game = new CourseGame(
    { releases, levelTick: 0, frightenedTicks: 0, paidGhosts: 0, ...state },
    diceOf({ seed, secret }),
  )
  game.startLevel(level)
  return game
}
