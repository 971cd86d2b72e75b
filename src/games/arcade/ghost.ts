import type { Dice } from '../../core/dice.ts'
import { type Direction, DOWN, LEFT, NONE, opposite, type Point, RIGHT, UP } from '../../core/direction.ts'
import { onwardExits } from '../../core/exits.ts'
import type { Figures } from '../../core/figures.ts'
import type { Transfer } from '../../core/transfer.ts'
import type { GhostSeats } from '../ghost-seats.ts'
import { BLINKY } from './cast.ts'
import type { GhostSet } from './ghost-sets.ts'
import type { LevelRules } from './levels.ts'
import { type ArcadeMaze, NO_CHOICE, SLOW, tileUnder } from './maze.ts'
import { Motion, type Runner } from './motion.ts'
import { isCentre } from './pixels.ts'
import type { Round } from './round.ts'
import { ELROY_1, ELROY_2, FRIGHTENED, type Gear, NORMAL, TUNNEL } from './speeds.ts'

/** In the order of a life, which then begins again. While it is returning or entering, only its eyes are left. */
const STATES = ['waiting', 'leaving', 'roaming', 'eaten', 'returning', 'entering'] as const
export type GhostState = (typeof STATES)[number]

/** Eyes whose home is in the corridors revive only once Pac-Man is this many steps from it. */
const STEPS_TO_REVIVE = 4

/** What a ghost knows of its game. */
export interface World {
  readonly maze: ArcadeMaze
  readonly rules: LevelRules
  readonly ghostSet: GhostSet
  readonly round: Round
  readonly pacman: { readonly tile: number }
  /** A hexadecimal digit for each ghost that has asked for a choice in this frame, in order: its id plus one. */
  choosers: number
  readonly seats: GhostSeats | null
  readonly dice: Dice
}

/** One ghost's life, from top to bottom. */
export class Ghost implements Runner<World> {
  readonly id: number
  motion: Motion
  /** The tile whose centre it reaches next, and the direction that it will take there. */
  nextTile: number
  plan: Direction
  mustReverse: boolean
  /** Whether it is steered, and its pilot has yet to be asked about `nextTile`. */
  isUnasked: boolean
  /** Dots counted towards leaving the house. */
  dotCount: number
  // Its speed hangs on these three, so only its own methods change them.
  private current: GhostState
  private frightened: boolean
  private elroy: number
  /** How many points of its way in or out it has passed, or null while it is in the corridors. */
  private leg: number | null

  /** A copy, or a ghost that has yet to `start`. */
  constructor(id: number, from?: Ghost) {
    this.id = id
    this.motion = from ? from.motion : Motion.NONE
    this.nextTile = from ? from.nextTile : 0
    this.plan = from ? from.plan : LEFT
    this.mustReverse = from ? from.mustReverse : false
    this.isUnasked = from ? from.isUnasked : false
    this.dotCount = from ? from.dotCount : 0
    this.current = from ? from.current : 'waiting'
    this.frightened = from ? from.frightened : false
    this.elroy = from ? from.elroy : 0
    this.leg = from ? from.leg : 0
  }

  static atStart(world: World, id: number, dotCount: number): Ghost {
    const ghost = new Ghost(id)
    const { start } = world.maze.homes[id]
    ghost.dotCount = dotCount
    ghost.motion = Motion.standing(start)
    ghost.nextTile = ghost.tileIn(world)
    if (id === BLINKY) ghost.setOut(world)
    else ghost.wait(world)
    return ghost
  }

  get state(): GhostState {
    return this.current
  }

  /** Whether it can touch Pac-Man. */
  get isAlive(): boolean {
    return this.current === 'roaming' || this.current === 'waiting' || this.current === 'leaving'
  }

  get isEyes(): boolean {
    return this.current === 'returning' || this.current === 'entering'
  }

  /** It stays so as eyes, until it revives or the fright ends. */
  get isFrightened(): boolean {
    return this.frightened
  }

  get elroyStage(): number {
    return this.elroy
  }

  tileIn(world: World): number {
    return tileUnder(world.maze, this.motion.xIn(world), this.motion.yIn(world))
  }

  transfer(transfer: Transfer, world: World): void {
    transfer.fields(this)
    this.motion = this.motion.transferred(transfer, world, world.maze.homes[this.id])
  }

  tell(out: Figures, world: World): void {
    this.motion.tell(out, world)
    out.add('state', STATES.indexOf(this.current), STATES.length - 1)
    out.flag('is frightened', this.frightened)
    out.add('Elroy stage', this.elroy, 2)
    out.tile('next tile', this.nextTile, world.maze.board)
    out.add('plan', this.plan, NONE)
    out.flag('must reverse', this.mustReverse)
    out.count('dots counted', this.dotCount, 30)
    out.count('leg of its way', (this.leg ?? -1) + 1, 2)
  }

  // It waits at home, bobbing, until the house lets it go.

  private wait(world: World): void {
    this.become(world, 'waiting')
    this.motion = this.motion.bob(world, world.maze.homes[this.id])
  }

  release(world: World): void {
    this.become(world, 'leaving')
    this.motion = this.motion.stop(world)
    this.leg = 0
  }

  /** A pixel of its way out. */
  leave(world: World): void {
    if (this.follow(world, world.maze.homes[this.id].wayOut)) this.setOut(world)
  }

  // It roams the corridors, and plans each turn a tile ahead.

  private setOut(world: World): void {
    this.become(world, 'roaming')
    this.leg = null
    this.plan = world.maze.homes[this.id].doorstep.direction
    this.nextTile = this.tileIn(world)
    this.isUnasked = world.seats?.has(this.id) === true
    this.motion = this.motion.stop(world, this.plan)
    this.run(world)
  }

  gearOn({ maze }: World, tile: number): Gear {
    if (maze.zones[tile] & SLOW) return TUNNEL
    if (this.frightened) return FRIGHTENED
    return this.elroy === 0 ? NORMAL : this.elroy === 1 ? ELROY_1 : ELROY_2
  }

  passCentre(world: World): Direction {
    const { maze, ghostSet } = world
    const isHunting = !this.frightened && this.current === 'roaming'
    const blindZones = isHunting ? NO_CHOICE | ghostSet.noUpZones : NO_CHOICE
    if ((maze.zones[this.nextTile] & blindZones) === 0) world.choosers = (world.choosers << 4) | (this.id + 1)
    if (world.seats !== null) this.obey(world, world.seats)
    if (this.mustReverse) {
      this.mustReverse = false
      const back = opposite(this.motion.directionIn(world))
      // One that has just set out did not come from there, so it may be a wall.
      if (maze.board.isOpen(this.nextTile, back)) this.plan = back
    }
    this.nextTile = maze.board.step(this.nextTile, this.plan)
    return this.plan
  }

  /** Its own plan is made as ever, and gives way at the last moment. */
  private obey(world: World, seats: GhostSeats): void {
    if (this.current !== 'roaming' || !seats.has(this.id)) return
    this.isUnasked = true
    const { board } = world.maze
    const heading = this.motion.directionIn(world)
    if (this.mustReverse && board.isOpen(this.nextTile, opposite(heading))) return
    this.plan = seats.steer(this.id, onwardExits(board.exits[this.nextTile], heading), heading, this.plan, world.dice)
  }

  setElroyStage(world: World, stage: number): void {
    if (stage === this.elroy) return
    this.elroy = stage
    this.run(world)
  }

  setFrightened(world: World, isFrightened: boolean): void {
    this.frightened = isFrightened
    this.run(world)
  }

  /** Goes on in whatever gear is now due, unless it is walled in. */
  private run(world: World): void {
    if (this.current === 'roaming' && world.maze.board.exits[this.nextTile] !== 0)
      this.motion = this.motion.run(world, this)
  }

  // Once eaten, it stands still through the freeze. Then its eyes go home, where it revives.

  beEaten(world: World): void {
    this.become(world, 'eaten')
    this.motion = this.motion.stop(world)
  }

  becomeEyes(world: World): void {
    const { eyesFindPaths, homes } = world.maze
    if (this.leg !== null || (eyesFindPaths && this.isAt(world, homes[this.id].doorstep))) this.goIn(world)
    else this.become(world, 'returning')
  }

  /** A pixel of its way home. */
  moveAsEyes(world: World): void {
    const { doorstep, wayIn, isInOpen } = world.maze.homes[this.id]
    if (this.current === 'returning') {
      const { motion } = this
      const isOnCentre = isCentre(motion.xIn(world), motion.yIn(world))
      this.motion = motion.step(world, isOnCentre ? this.turnHomewards(world) : motion.directionIn(world))
      if (this.isAt(world, doorstep)) this.goIn(world)
    } else if (this.follow(world, wayIn) && !(isInOpen && this.isPacmanNear(world))) this.revive(world)
  }

  private turnHomewards(world: World): Direction {
    const { maze } = world
    if (!maze.eyesFindPaths) return this.passCentre(world)
    const { doorstep } = maze.homes[this.id]
    const goal = tileUnder(maze, doorstep.x, doorstep.y)
    // A doorstep that is not on this centre lies just behind it.
    this.plan = this.nextTile === goal ? opposite(doorstep.direction) : maze.board.directionTowards(this.nextTile, goal)
    this.nextTile = maze.board.step(this.nextTile, this.plan)
    this.mustReverse = false
    return this.plan
  }

  private isPacmanNear(world: World): boolean {
    return world.maze.board.sharedDistancesFrom(this.tileIn(world))[world.pacman.tile] < STEPS_TO_REVIVE
  }

  private goIn(world: World): void {
    this.become(world, 'entering')
    this.leg = 0
  }

  private revive(world: World): void {
    this.frightened = false
    if (this.id === BLINKY) this.release(world)
    else this.wait(world)
  }

  private become({ round }: World, state: GhostState): void {
    round.eyes -= Number(this.isEyes)
    round.leavers -= Number(this.current === 'leaving')
    this.current = state
    round.eyes += Number(this.isEyes)
    round.leavers += Number(state === 'leaving')
    round.isRecountDue = true
  }

  /** Takes a step along a way, and says whether it is at the end. */
  private follow(world: World, way: readonly Point[]): boolean {
    const leg = this.legAhead(world, way)
    if (leg === way.length) return true
    const { motion } = this
    const across = way[leg].x - motion.xIn(world)
    const isAbove = way[leg].y < motion.yIn(world)
    this.motion = motion.step(world, across < 0 ? LEFT : across > 0 ? RIGHT : isAbove ? UP : DOWN)
    return this.legAhead(world, way) === way.length
  }

  /** Counts the points that it is on as passed. */
  private legAhead(world: World, way: readonly Point[]): number {
    let leg = this.leg ?? 0
    while (leg < way.length && this.isAt(world, way[leg])) leg++
    this.leg = leg
    return leg
  }

  private isAt(world: World, { x, y }: Point): boolean {
    return this.motion.xIn(world) === x && this.motion.yIn(world) === y
  }
}

// What `map` returns changes its kind once V8 has optimised it, and lists of two kinds slow all code that reads them.

export function copyGhosts(ghosts: readonly Ghost[]): Ghost[] {
  const copies = ghosts.slice()
  for (let id = 0; id < copies.length; id++) copies[id] = new Ghost(id, ghosts[id])
  return copies
}

/** They keep the dots that the earlier ones have counted. */
export function ghostsAtStart(world: World, earlier: readonly Ghost[] = []): Ghost[] {
  return Array.from(world.maze.homes, (_, id) => Ghost.atStart(world, id, earlier.at(id)?.dotCount ?? 0))
}
