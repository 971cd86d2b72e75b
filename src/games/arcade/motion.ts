// The arcade's one trick for speed. Nothing happens to a ghost between two tile centres, or while it bobs in the house,
// so it is not moved a pixel at a time. Its motion is a value that never changes, and that gives its place by the clock.

import { type Direction, DOWN, LEFT, NONE, STEP_X, STEP_Y, UP } from '../../core/direction.ts'
import type { Figures } from '../../core/figures.ts'
import type { Transfer } from '../../core/transfer.ts'
import { type ArcadeMaze, type Home, type Pose, tileUnder, wrapX, wrapY } from './maze.ts'
import { isCentre, offCentreX, offCentreY, TILE_PIXELS } from './pixels.ts'
import { CYCLE_LENGTH, GEARS, type Gear, NORMAL, type Speed } from './speeds.ts'

const NEVER = 0x3fffffff
const STRIDES = ['stride', 'frightened stride', 'tunnel stride', 'Elroy 1 stride', 'Elroy 2 stride']
const FRESH_CURSORS: readonly number[] = GEARS.map(() => 0)

/** The ghosts' time in one round. */
export interface Clock {
  /** Both leave out a freeze. Ghosts run by half-ticks, and bob a pixel on each even frame. */
  halfTick: number
  frame: number
  /** No runner has anything to do before this half-tick. */
  alarm: number
}

export const NEW_CLOCK: Clock = { halfTick: 0, frame: 0, alarm: NEVER }

export interface Setting {
  readonly maze: ArcadeMaze
  readonly round: Clock
  readonly rules: { readonly ghostSpeeds: readonly Speed[] }
}

/** What a runner is asked as it goes. */
export interface Runner<World> {
  motion: Motion
  /** The tile whose centre it reaches next. */
  readonly nextTile: number
  gearOn(world: World, tile: number): Gear
  /** It is about to step off a tile's centre, this way. */
  passCentre(world: World): Direction
}

export class Motion {
  static readonly NONE = Motion.standing({ x: 0, y: 0, direction: LEFT })

  /** The half-tick of the next step that has to be looked at. */
  readonly alarm: number
  private readonly x: number
  private readonly y: number
  private readonly direction: Direction
  /** When it was there: a half-tick if it runs, and a frame if it bobs. */
  private readonly since: number
  private readonly speed: Speed | null
  private readonly bobsIn: Home | null
  /** Its place in the cycle of its gear, and where it left off in each of the others. */
  private readonly gear: Gear
  private readonly cursor: number
  private readonly cursors: readonly number[]

  private constructor(
    x: number,
    y: number,
    direction: Direction,
    since: number,
    alarm: number,
    speed: Speed | null,
    bobsIn: Home | null,
    gear: Gear,
    cursor: number,
    cursors: readonly number[],
  ) {
    // V8 may hand over a point's whole numbers as floats, which would slow everything that reads these.
    this.x = x | 0
    this.y = y | 0
    this.direction = direction
    this.since = since
    this.alarm = alarm
    this.speed = speed
    this.bobsIn = bobsIn
    this.gear = gear
    this.cursor = cursor
    this.cursors = cursors
  }

  static standing({ x, y, direction }: Pose): Motion {
    return new Motion(x, y, direction, 0, NEVER, null, null, NORMAL, 0, FRESH_CURSORS)
  }

  // `imul` keeps out the float -0, which standing still to the left would give.
  xIn({ maze, round }: Setting): number {
    return this.speed === null
      ? this.x
      : wrapX(maze, this.x + Math.imul(this.coasted(round, this.speed), STEP_X[this.direction]))
  }

  yIn({ maze, round }: Setting): number {
    if (this.speed !== null)
      return wrapY(maze, this.y + Math.imul(this.coasted(round, this.speed), STEP_Y[this.direction]))
    if (this.bobsIn === null) return this.y
    const { top, bottom } = this.bobsIn
    return bottom - Math.abs(this.bobbed(round, this.bobsIn) - (bottom - top))
  }

  directionIn({ round }: Setting): Direction {
    if (this.bobsIn === null || round.frame >> 1 === this.since >> 1) return this.direction
    const phase = this.bobbed(round, this.bobsIn)
    return phase > 0 && phase <= this.bobsIn.bottom - this.bobsIn.top ? DOWN : UP
  }

  /** Stands still where it is. */
  stop(world: Setting, direction = this.directionIn(world)): Motion {
    return this.stillAt(world, this.xIn(world), this.yIn(world), direction, null)
  }

  /** Stands still a pixel further on. */
  step(world: Setting, direction: Direction): Motion {
    const x = wrapX(world.maze, this.xIn(world) + STEP_X[direction])
    const y = wrapY(world.maze, this.yIn(world) + STEP_Y[direction])
    return this.stillAt(world, x, y, direction, null)
  }

  /** Goes up and down. */
  bob(world: Setting, home: Home): Motion {
    return this.stillAt(
      world,
      this.xIn(world),
      this.yIn(world),
      this.directionIn(world),
      home.top < home.bottom ? home : null,
    )
  }

  /** Follows the corridors. */
  run<World extends Setting>(world: World, runner: Runner<World>): Motion {
    const motion = this.runFrom(world, runner, this.xIn(world), this.yIn(world), this.directionIn(world))
    world.round.alarm = Math.min(world.round.alarm, motion.alarm)
    return motion
  }

  /** Itself, unless a step has to be looked at just now. */
  next<World extends Setting>(world: World, runner: Runner<World>): Motion {
    return this.alarm === world.round.halfTick ? this.afterAlarm(world, runner) : this
  }

  transferred(transfer: Transfer, { rules }: Setting, home: Home): Motion {
    const own = [this.x, this.y, this.direction, this.since, this.alarm, this.gear, this.cursor, ...this.cursors]
    const [x, y, direction, since, alarm, gear, cursor, ...cursors] = transfer.list(own)
    const speed = transfer.value(this.speed !== null) ? rules.ghostSpeeds[gear] : null
    const bobsIn = transfer.value(this.bobsIn !== null) ? home : null
    return new Motion(x, y, direction, since, alarm, speed, bobsIn, gear as Gear, cursor, cursors)
  }

  tell(out: Figures, world: Setting): void {
    out.place('place', this.xIn(world) / TILE_PIXELS + world.maze.board.margin, this.yIn(world) / TILE_PIXELS)
    out.add('heading', this.directionIn(world), NONE)
    for (let gear = 0; gear < GEARS.length; gear++) {
      const cursor = gear === this.gear ? this.cursorIn(world.round) : this.cursors[gear]
      out.add(STRIDES[gear], cursor % CYCLE_LENGTH, CYCLE_LENGTH)
    }
  }

  private coasted({ halfTick }: Clock, speed: Speed): number {
    return speed.pixelsIn(this.cursor, halfTick - this.since)
  }

  /** Pixels since it was last at the top. */
  private bobbed({ frame }: Clock, { top, bottom }: Home): number {
    const period = 2 * (bottom - top)
    return (
      ((this.direction === UP ? period - (this.y - top) : this.y - top) + (frame >> 1) - (this.since >> 1)) % period
    )
  }

  private cursorIn({ halfTick }: Clock): number {
    return this.speed === null ? this.cursor : this.cursor + halfTick - this.since
  }

  private stillAt({ round }: Setting, x: number, y: number, direction: Direction, bobsIn: Home | null): Motion {
    return new Motion(x, y, direction, round.frame, NEVER, null, bobsIn, this.gear, this.cursorIn(round), this.cursors)
  }

  private afterAlarm<World extends Setting>(world: World, runner: Runner<World>): Motion {
    const { maze, round } = world
    const { gear } = this
    const speed = this.speed as Speed
    // All but the step that is due now.
    const pixels = this.coasted(round, speed) - 1
    const x = wrapX(maze, this.x + Math.imul(pixels, STEP_X[this.direction]))
    const y = wrapY(maze, this.y + Math.imul(pixels, STEP_Y[this.direction]))
    if (!isCentre(x, y)) return this.runFrom(world, runner, this.xIn(world), this.yIn(world), this.direction)

    const direction = runner.passCentre(world)
    const cursor = this.cursor + round.halfTick - this.since
    const alarm = alarmFor(round, speed, cursor, runner.gearOn(world, runner.nextTile) === gear ? TILE_PIXELS - 1 : 0)
    return new Motion(
      x + STEP_X[direction],
      y + STEP_Y[direction],
      direction,
      round.halfTick,
      alarm,
      speed,
      null,
      gear,
      cursor,
      this.cursors,
    )
  }

  private runFrom<World extends Setting>(
    world: World,
    runner: Runner<World>,
    x: number,
    y: number,
    direction: Direction,
  ): Motion {
    const { maze, round } = world
    const gear = runner.gearOn(world, tileUnder(maze, x, y))
    const speed = world.rules.ghostSpeeds[gear]
    const cursors = gear === this.gear ? this.cursors : this.cursors.with(this.gear, this.cursorIn(round))
    const cursor = gear === this.gear ? this.cursorIn(round) : cursors[gear]
    // A change of gear comes at a tile's edge, so on the way to one each step is looked at.
    const pixels = runner.gearOn(world, runner.nextTile) === gear ? pixelsToCentre(x, y, direction) : 0
    const alarm = alarmFor(round, speed, cursor, pixels)
    return new Motion(x, y, direction, round.halfTick, alarm, speed, null, gear, cursor, cursors)
  }
}

/** One half-tick for all that run. */
export function runOn<World extends Setting>(world: World, runners: readonly Runner<World>[]): void {
  const { round } = world
  if (++round.halfTick < round.alarm) return
  let alarm = NEVER
  for (let index = 0; index < runners.length; index++) {
    const runner = runners[index]
    runner.motion = runner.motion.next(world, runner)
    alarm = Math.min(alarm, runner.motion.alarm)
  }
  round.alarm = alarm
}

/** The half-tick of the first step after so many pixels. */
function alarmFor({ halfTick }: Clock, speed: Speed, cursor: number, pixels: number): number {
  return halfTick + speed.halfTicksWithin(cursor, pixels) + 1
}

function pixelsToCentre(x: number, y: number, direction: Direction): number {
  const offCentre = direction === UP || direction === DOWN ? offCentreY(y) : offCentreX(x)
  return (direction === UP || direction === LEFT ? offCentre : TILE_PIXELS - offCentre) & (TILE_PIXELS - 1)
}
