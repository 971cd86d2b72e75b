import type { Writable } from 'node:stream'

const CHECK_MS = 100

/** Bounds what waits to go out on all of a server's connections together, by dropping those that are not being read. */
export class Backlog {
  private readonly mostBytes: number
  /** Whichever has gone longest without catching up comes first. */
  private readonly lines = new Set<Writable>()

  constructor(mostBytes: number) {
    this.mostBytes = mostBytes
    setInterval(() => this.trim(), CHECK_MS).unref()
  }

  watch(line: Writable): void {
    this.lines.add(line)
    line.on('close', () => this.lines.delete(line))
  }

  trim(): void {
    const behind = [...this.lines].filter((line) => line.writableLength > 0)
    const caughtUp = [...this.lines].filter((line) => line.writableLength === 0)
    let bytes = behind.reduce((sum, line) => sum + line.writableLength, 0)
    // The last is spared, since one answer may be a replay that is larger than the bound.
    for (const line of behind.slice(0, -1)) {
      if (bytes <= this.mostBytes) break
      bytes -= line.writableLength
      this.lines.delete(line)
      line.destroy()
    }
    for (const line of caughtUp) if (this.lines.delete(line)) this.lines.add(line)
  }
}
