import { existsSync } from 'node:fs'
import { meaningOf, nameOfMark } from '../app/editor/importing.ts'
import { checkLevelFile } from '../app/editor/saving.ts'
import { sizeOf } from '../app/editor/screens.ts'
import { InputError } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import type { Sketch } from '../core/sketch.ts'
import { wholeNumberOf } from '../core/text.ts'
import { type ForeignFile, readAnyMaze } from '../formats/import/any-maze.ts'
import { examineSketch, withStartFor } from '../formats/level/level.ts'
import { writeSketch } from '../formats/level/level-writer.ts'
import { readText } from '../host/reading.ts'
import { saveFile } from '../host/saving.ts'
import { say } from './output.ts'

function tellGuesses({ mazes, notices }: ForeignFile, index: number): Sketch {
  const maze = mazes[index]
  const { sketch, tiles } = maze.read()
  if (mazes.length > 1) {
    say(`There are ${mazes.length} mazes, and --maze N takes another:`)
    for (const [at, { place, width, grid }] of mazes.entries())
      say(`  ${at + 1}: ${place}, ${width} x ${grid.rows.length}${at === index ? ' (taken)' : ''}`)
  }
  for (const line of [`From ${maze.place}.`, ...maze.remarks, ...notices]) say(line)
  for (const meaning of new Set(maze.meanings.values())) {
    const marks = [...maze.meanings.keys()].filter((mark) => maze.meanings.get(mark) === meaning)
    const count = marks.reduce((sum, mark) => sum + (tiles.get(mark)?.length ?? 0), 0)
    say(`  ${meaningOf(meaning).label.padEnd(8)}${String(count).padStart(5)}  ${marks.map(nameOfMark).join('  ')}`)
  }
  return sketch
}

/** `pacgum edit FILE --write OUT` */
export function bringIn(file: string, out: string, maze?: string): void {
  checkLevelFile(out)
  if (existsSync(out)) throw new InputError('this exists already: choose another name', { file: out })
  const found = readAnyMaze(readText(file, LIMITS.smallFileBytes), file, true)
  const isOurs = 'sketch' in found
  if (isOurs && !found.sketch.rows.at(0)) throw new InputError('no maze was found in it', { file })
  const chosen = maze === undefined ? undefined : wholeNumberOf('--maze', maze, 1, isOurs ? 1 : found.mazes.length) - 1
  const drawn = isOurs ? found.sketch : tellGuesses(found, chosen ?? found.best)
  const { text, sketch, losses } = writeSketch(withStartFor(drawn, file, out), out, found.options)
  saveFile(out, text)
  say(`Wrote ${out}, ${sizeOf(sketch)}`)
  for (const notice of [...(isOurs ? found.notices : []), ...losses]) say(`  notice: ${notice}`)
  for (const { severity, message } of examineSketch({ sketch }, out).problems) say(`  ${severity}: ${message}`)
}
