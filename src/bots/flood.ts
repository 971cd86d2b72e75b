/** The queue of a breadth-first search. Starting again costs nothing, however large the board. */
export class Flood {
  readonly tiles: Int32Array
  /** For each place in the queue, the steps taken to get there. */
  readonly steps: Int32Array
  length = 0
  private readonly seenInRound: Int32Array
  private round = 0

  constructor(boardSize: number) {
    this.tiles = new Int32Array(boardSize)
    this.steps = new Int32Array(boardSize)
    this.seenInRound = new Int32Array(boardSize)
  }

  restart(): void {
    this.round++
    this.length = 0
  }

  startAt(tile: number): void {
    this.restart()
    this.add(tile, 0)
  }

  has(tile: number): boolean {
    return this.seenInRound[tile] === this.round
  }

  /** Counts it as seen, though the search goes no further there. */
  exclude(tile: number): void {
    this.seenInRound[tile] = this.round
  }

  add(tile: number, steps: number): void {
    this.seenInRound[tile] = this.round
    this.tiles[this.length] = tile
    this.steps[this.length++] = steps
  }
}
