/** An observation is written a cell at a time: a byte of the planes, four pixels, or a number of the state. */
export type CellValues = Uint8Array | Int32Array | Float32Array
export type CellType = new (length: number) => CellValues

/** A list of values to write into observations. Where two have the same place, the later one counts. */
export class Cells {
  length = 0
  places = new Int32Array(256)
  values: CellValues
  private readonly Type: CellType

  constructor(Type: CellType) {
    this.Type = Type
    this.values = new Type(this.places.length)
  }

  add(place: number, value: number): void {
    if (this.length === this.places.length) this.grow()
    this.places[this.length] = place
    this.values[this.length++] = value
  }

  writeTo(cells: CellValues): void {
    const { length, places, values } = this
    for (let index = 0; index < length; index++) cells[places[index]] = values[index]
  }

  private grow(): void {
    const { length, places, values } = this
    this.places = new Int32Array(2 * length)
    this.values = new this.Type(2 * length)
    this.places.set(places)
    this.values.set(values)
  }
}
