import { type Direction, DOWN, LEFT, type Point, RIGHT, STEP_X, STEP_Y, UP } from '../../../core/direction.ts'
import { NO_REGION } from '../../../core/regions.ts'
import { findMarks } from '../../../core/sketch.ts'
import { type FloorPlan, holdsAt } from './floor-plan.ts'

/** A way from the corridors through a door. */
export interface Entrance {
  /** The spot in the corridor before the middle of the door. */
  readonly doorstep: Point
  readonly inwards: Direction
  /** Which of the plan's rooms it leads to. */
  readonly room: number
}

export function moved({ x, y }: Point, direction: Direction, tiles: number): Point {
  return { x: x + STEP_X[direction] * tiles, y: y + STEP_Y[direction] * tiles }
}

/** The way along a door in which a ghost that is halfway between two tiles comes to the centre of its own. */
export function alongDoor(inwards: Direction): Direction {
  return inwards === UP || inwards === DOWN ? LEFT : DOWN
}

/** One for each straight run of door that has corridor before it. Those at the top come first. */
function findEntrances(plan: FloorPlan): Entrance[] {
  const doors = findMarks(plan.level.tiles, '=')
  return [DOWN, LEFT, RIGHT, UP].flatMap((inwards) => {
    const along = alongDoor(inwards)
    const isBeforeDoor = (tile: Point): boolean => {
      const door = moved(tile, inwards, 1)
      return plan.isCorridor(tile.x, tile.y) && plan.isDoor(door.x, door.y)
    }
    return doors.flatMap((door) => {
      const first = moved(door, inwards, -1)
      if (!isBeforeDoor(first) || isBeforeDoor(moved(first, along, -1))) return []
      let length = 1
      while (isBeforeDoor(moved(first, along, length))) length++
      const middle = moved(first, along, (length - 1) / 2)
      // A ghost sets out from between two tiles only if it can go straight on, and only if both lead inside.
      const canGoOn = holdsAt(moved(middle, along, 1.5), plan.isCorridor)
      const isWhole = holdsAt(moved(middle, inwards, 2), (x, y) => plan.rooms.at(x, y) !== NO_REGION)
      const tiles = [length >> 1, (length - 1) >> 1].map((steps) => moved(first, along, steps))
      const doorstep =
        canGoOn && isWhole ? middle : (tiles.find((tile) => leadsToFloor(plan, tile, inwards)) ?? tiles[0])
      return { doorstep, inwards, room: plan.rooms.at(door.x, door.y) }
    })
  })
}

function leadsToFloor(plan: FloorPlan, doorstep: Point, inwards: Direction): boolean {
  let spot = moved(doorstep, inwards, 1)
  while (holdsAt(spot, (x, y) => plan.isDoor(x, y))) spot = moved(spot, inwards, 1)
  return holdsAt(spot, (x, y) => plan.isRoomFloor(x, y))
}

/** Every entrance, and those that the ghosts use: the doors of rooms with ghosts marked in them, else with any floor. */
export function entrancesOf(plan: FloorPlan): {
  readonly all: readonly Entrance[]
  readonly used: readonly Entrance[]
} {
  const all = findEntrances(plan)
  const marked = new Set(plan.level.ghosts.map(({ x, y }) => plan.rooms.at(x, y)))
  const preferring = (entrances: readonly Entrance[], passes: (entrance: Entrance) => boolean): readonly Entrance[] =>
    entrances.some(passes) ? entrances.filter(passes) : entrances
  const inhabited = preferring(all, ({ room }) => marked.has(room))
  return { all, used: preferring(inhabited, ({ doorstep, inwards }) => leadsToFloor(plan, doorstep, inwards)) }
}
