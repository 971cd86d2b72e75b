/** A list of values to write into planes. Where two have the same place, the later one counts. */
export class Cells {
  length = 0
  places = new Int32Array(256)
  values = new Uint8Array(256)

  add(place: number, value: number): void {
    if (this.length === this.places.length) this.grow()
    this.places[this.length] = place
    this.values[this.length++] = value
  }

  writeTo(planes: Uint8Array): void {
    const { length, places, values } = this
    for (let index = 0; index < length; index++) planes[places[index]] = values[index]
  }

  private grow(): void {
    const { length, places, values } = this
    this.places = new Int32Array(2 * length)
    this.values = new Uint8Array(2 * length)
    this.places.set(places)
    this.values.set(values)
  }
}
