import type { Board } from '../../../core/board.ts'
import { type Direction, DOWN, LEFT, type Point, RIGHT, UP } from '../../../core/direction.ts'
import { BLINKY, GHOST_NAMES, PINKY } from '../cast.ts'
import type { Home, Pose } from '../maze.ts'
import { pixelOf } from '../pixels.ts'
import { alongDoor, type Entrance, moved } from './entrances.ts'
import { type FloorPlan, holdsAt } from './floor-plan.ts'

/** In tiles: how far into a house, and to either side of its door, ghosts look for a place, and the gap they like. */
const MOST_DEPTH = 7
const MOST_ASIDE = 3
const ELBOW_ROOM = 2
/** In pixels, with floor above and below and without. Either keeps a ghost within its row. */
const WIDE_BOB = 3
const NARROW_BOB = 1

/** A place to wait in, which is reached by going straight in as far as `turn`, and then aside. */
interface Seat {
  readonly spot: Point
  readonly turn: Point
}

function squaredGap(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)
}

/** The seats behind a door, from the middle of the room outwards. A house that is only a door has them in the door. */
function seatsBehind(plan: FloorPlan, { doorstep, inwards, room }: Entrance): Seat[] {
  const line = (from: Point, direction: Direction, first: number, last: number): Point[] => {
    const spots: Point[] = []
    for (let tiles = first; tiles <= last; tiles += 0.5) {
      const spot = moved(from, direction, tiles)
      if (!holdsAt(spot, (x, y) => plan.rooms.at(x, y) === room)) break
      spots.push(spot)
    }
    return spots
  }
  const isOnFloor = (spot: Point): boolean => holdsAt(spot, (x, y) => plan.isRoomFloor(x, y))
  const lane = line(doorstep, inwards, 1, MOST_DEPTH)
  const inside = lane.some(isOnFloor) ? lane.filter(isOnFloor) : lane
  const middle = inside[(inside.length - 1) >> 1]
  const sides = alongDoor(inwards) === LEFT ? [LEFT, RIGHT] : [UP, DOWN]
  const seats = lane.flatMap((turn) =>
    [turn, ...sides.flatMap((side) => line(turn, side, 0.5, MOST_ASIDE))].map((spot) => ({ spot, turn })),
  )
  const onFloor = seats.filter(({ spot }) => isOnFloor(spot))
  // Ghosts look best side by side.
  const remoteness = ({ spot }: Seat): number => squaredGap(spot, middle) + Math.abs(spot.y - middle.y)
  return (onFloor.length > 0 ? onFloor : seats).sort((a, b) => remoteness(a) - remoteness(b))
}

function roomiest(seats: readonly Seat[], taken: readonly Point[]): Seat {
  const roomOf = ({ spot }: Seat): number =>
    taken.reduce((least, other) => Math.min(least, squaredGap(spot, other)), ELBOW_ROOM * ELBOW_ROOM)
  return seats.reduce((best, seat) => (roomOf(seat) > roomOf(best) ? seat : best))
}

function poseOf(spot: Point, direction: Direction): Pose {
  const { x, y } = pixelOf(spot)
  return { x, y, direction }
}

/** Facing left, as on the machine, if that is a way to go. */
function settingOut(board: Board, spot: Point): Pose {
  if (!Number.isInteger(spot.x + spot.y)) return poseOf(spot, Number.isInteger(spot.x) ? DOWN : LEFT)
  const tile = board.tileAt(spot.x, spot.y)
  return poseOf(spot, [LEFT, RIGHT, UP, DOWN].find((direction) => board.isOpen(tile, direction)) ?? LEFT)
}

function homeOf(id: number, spot: Point, doorstep: Pose, turns: readonly Point[], bob: number): Home {
  const seat = poseOf(spot, id === PINKY ? DOWN : UP)
  return {
    start: id === BLINKY ? doorstep : seat,
    top: seat.y - bob,
    bottom: seat.y + bob,
    doorstep,
    wayOut: [...turns, doorstep],
    wayIn: [...turns, seat],
    isInOpen: turns.length === 0,
  }
}

/** Four ghosts, which take the entrances in turn. Blinky never waits, so he needs no seat of his own. */
export function homesInHouse(plan: FloorPlan, board: Board, entrances: readonly Entrance[]): Home[] {
  const seats = entrances.slice(0, GHOST_NAMES.length).map((entrance) => seatsBehind(plan, entrance))
  const taken: Point[] = []
  return GHOST_NAMES.map((_, id) => {
    const { spot, turn } = roomiest(seats[id % seats.length], taken)
    if (id !== BLINKY) taken.push(spot)
    const isTall = [UP, DOWN].every((side) => holdsAt(moved(spot, side, 1), (x, y) => plan.isRoomFloor(x, y)))
    const doorstep = settingOut(board, entrances[id % seats.length].doorstep)
    return homeOf(id, spot, doorstep, [pixelOf(turn)], isTall ? WIDE_BOB : NARROW_BOB)
  })
}

export function homesOnMarks(marks: readonly Point[], board: Board): Home[] {
  return marks.map((mark, id) => homeOf(id, mark, settingOut(board, mark), [], NARROW_BOB))
}
