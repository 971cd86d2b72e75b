const CYCLES: Readonly<Record<number, string>> = {
  40: '00100010001000100010001000100010',
  45: '00100100010010001001000100100010',
  50: '00100100100100100010010010010010',
  55: '00100100100100100100100100100101',
  60: '00100101001001010010010100100101',
  75: '00101010101010100101010101010101',
  80: '01010101010101010101010101010101',
  85: '01101010101010101101010101010101',
  90: '01101010110101010110101011010101',
  95: '01011010110101101011010110101101',
  100: '01101101011011010110110101101101',
  105: '01101101101101101101101101101101',
}
export const CYCLE_LENGTH = 32
const CYCLE_MASK = CYCLE_LENGTH - 1
const HALF_TICKS_PER_FRAME = 2
const TILE_PIXELS = 8

/** Which of its level's speeds a ghost goes at. */
export type Gear = (typeof GEARS)[number]
export const GEARS = [0, 1, 2, 3, 4] as const
export const NORMAL: Gear = 0
export const FRIGHTENED: Gear = 1
export const TUNNEL: Gear = 2
export const ELROY_1: Gear = 3
export const ELROY_2: Gear = 4

/** A cycle of 32 half-ticks, in which a 1 moves the actor a pixel. A cursor counts half-ticks through it. */
export class Speed {
  readonly ticksPerTile: number
  private readonly bits: number
  // Both span two cycles, which is enough for a tile at any speed from any cursor.
  private readonly pixelsBefore: number[] = [0]
  private readonly halfTickOfPixel: number[] = []

  constructor(cycle: string) {
    this.bits = Number.parseInt(cycle, 2) | 0
    for (let halfTick = 0; halfTick < 2 * CYCLE_LENGTH; halfTick++) {
      if (this.isDue(halfTick)) this.halfTickOfPixel.push(halfTick)
      this.pixelsBefore.push(this.halfTickOfPixel.length)
    }
    this.ticksPerTile = (TILE_PIXELS * CYCLE_LENGTH) / HALF_TICKS_PER_FRAME / this.pixelsBefore[CYCLE_LENGTH]
  }

  isDue(cursor: number): boolean {
    // A shift count wraps at 32, as the cycle does.
    return this.bits << cursor < 0
  }

  pixelsIn(cursor: number, halfTicks: number): number {
    const start = cursor & CYCLE_MASK
    return this.pixelsBefore[start + halfTicks] - this.pixelsBefore[start]
  }

  /** The most half-ticks in which an actor goes no further than this, which is under a tile. */
  halfTicksWithin(cursor: number, pixels: number): number {
    const start = cursor & CYCLE_MASK
    return this.halfTickOfPixel[this.pixelsBefore[start] + pixels] - start
  }
}

/** By percent of 1.25 pixels a frame. */
export const SPEEDS: Readonly<Record<number, Speed>> = Object.fromEntries(
  Object.entries(CYCLES).map(([percent, cycle]) => [percent, new Speed(cycle)]),
)
