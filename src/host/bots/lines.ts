import type { Readable } from 'node:stream'

const NEWLINE = 10

const withoutReturn = (line: string): string => (line.endsWith('\r') ? line.slice(0, -1) : line)

/** Calls back with each line. One over `maxBytes` is passed on at once, cut short, and its rest is dropped. */
export function readLines(stream: Readable, maxBytes: number, onLine: (line: string, isCut: boolean) => void): void {
  let pieces: Buffer[] = []
  let bytes = 0
  const text = (): string => Buffer.concat(pieces, Math.min(bytes, maxBytes)).toString()
  const add = (piece: Buffer): void => {
    if (bytes > maxBytes) return
    pieces.push(piece)
    bytes += piece.length
    if (bytes > maxBytes) onLine(text(), true)
  }
  const endLine = (): void => {
    if (bytes <= maxBytes) onLine(withoutReturn(text()), false)
    pieces = []
    bytes = 0
  }
  stream.on('data', (chunk: Buffer) => {
    let start = 0
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      if (bytes === 0 && end - start <= maxBytes) onLine(withoutReturn(chunk.toString('utf8', start, end)), false)
      else {
        add(chunk.subarray(start, end))
        endLine()
      }
      start = end + 1
    }
    if (start < chunk.length) add(chunk.subarray(start))
  })
  stream.on('end', () => {
    if (bytes > 0) endLine()
  })
}
