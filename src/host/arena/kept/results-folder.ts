// The folder of `--results`. Many machines may write to it at once, and any may be killed, so no file is ever changed:
// each process adds lines to one of its own.

import { createHash, randomUUID } from 'node:crypto'
import { appendFileSync, existsSync, linkSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../../../core/errors.ts'
import { parseObject } from '../../../core/json.ts'
import { LIMITS } from '../../../core/limits.ts'
import { isFailure } from '../../../core/result.ts'
import { listFolder, listIfThere, onFile } from '../../files.ts'
import { readIfThere, readPart } from '../../reading.ts'
import type { ArchivePlace } from '../game-archive.ts'
import type { FinishedGame } from '../worker-messages.ts'

const RESULTS_VERSION = 1
const MARKER = 'pacgum-results.json'
const INDEX = '.index'
const SUM_CHARACTERS = 12
/** An index is read so much at a time. No line of ours is as long. */
const PART_BYTES = 16 * 2 ** 20

type Line = { readonly key: string } & ({ readonly game: FinishedGame } | { readonly rows: readonly string[] })

export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32)

/** A bot that failed before it got going may have lacked something of the machine's, so such a game is tried again. */
export const isTentative = ({ stops, moves }: FinishedGame): boolean =>
  stops.some((stop, place) => isFailure(stop) && moves[place].timed === 0)

const sumOf = (json: string): string => digestOf(json).slice(0, SUM_CHARACTERS)

function sealed(value: unknown): string {
  const json = JSON.stringify(value)
  return `${sumOf(json)} ${json}\n`
}

/** Undefined if the line is cut short or edited. */
function unsealed(line: string): unknown {
  const json = line.trimEnd().slice(SUM_CHARACTERS + 1)
  return line.startsWith(sumOf(json)) ? JSON.parse(json) : undefined
}

export class ResultsFolder {
  readonly path: string
  /** Where the games' replays and output are, beside their indexes. */
  readonly archiveFolder: string
  private readonly index: string
  private readonly kept = { games: new Map<string, FinishedGame>(), walls: new Map<string, readonly string[]>() }
  /** How much of each index has been read. */
  private readonly readBytes = new Map<string, number>()

  constructor(path: string) {
    if (path === '') throw new InputError('--results needs a folder')
    this.path = path
    this.archiveFolder = join(path, 'games')
    this.index = join(this.archiveFolder, randomUUID() + INDEX)
    if (listIfThere(path).length > 0 && !existsSync(join(path, MARKER)))
      throw new InputError('it holds other files: give --results a folder of its own', { file: path })
    const { version } = parseObject(this.writeOnce(MARKER, () => JSON.stringify({ version: RESULTS_VERSION }))) ?? {}
    if (Number(version) > RESULTS_VERSION)
      throw new InputError('a later Pacgum wrote these results: update it', { file: path })
    if (version !== RESULTS_VERSION) throw this.damaged(MARKER)
    // Each replay names the secret, and a cluster's disk may be shared with the students.
    onFile(path, 'keep results there', () => mkdirSync(this.archiveFolder, { recursive: true, mode: 0o700 }))
  }

  recall(name: string): string | undefined {
    const text = this.textOf(name)
    const value = text === undefined ? undefined : unsealed(text)
    // To go on without it would change the dice, or who has seen them.
    if (text !== undefined && value === undefined) throw this.damaged(name)
    return value as string | undefined
  }

  /** The text that was first given this name, by whichever process. */
  remember(name: string, make: () => string): string {
    this.writeOnce(name, () => sealed(make()))
    return this.recall(name) as string
  }

  add(line: Line): void {
    onFile(this.index, 'keep a result', () => appendFileSync(this.index, sealed(line)))
  }

  /** All that has been kept by now. What is cut short or edited is left out, and so is played again. */
  read(): ResultsFolder['kept'] {
    onFile(this.archiveFolder, 'read it', () => {
      for (const name of listFolder(this.archiveFolder).sort()) if (name.endsWith(INDEX)) this.readIndex(name)
    })
    return this.kept
  }

  private textOf(name: string): string | undefined {
    return readIfThere(join(this.path, name), LIMITS.smallFileBytes)
  }

  private damaged(name: string): InputError {
    const reason = 'it is cut short or edited: put it back as it was, or give --results a new folder'
    return new InputError(reason, { file: join(this.path, name) })
  }

  /** Returns what the file holds. */
  private writeOnce(name: string, make: () => string): string {
    const known = this.textOf(name)
    if (known !== undefined) return known
    const draft = join(this.path, `.${randomUUID()}`)
    onFile(this.path, 'keep results there', () => {
      mkdirSync(this.path, { recursive: true })
      try {
        writeFileSync(draft, make(), { flush: true, mode: 0o600 })
        // Unlike a rename, it fails if another was first.
        linkSync(draft, join(this.path, name))
      } catch (error) {
        if (!existsSync(join(this.path, name))) throw error
      } finally {
        rmSync(draft, { force: true })
      }
    })
    return this.textOf(name) as string
  }

  private sizeOf(name: string): number {
    return statSync(join(this.archiveFolder, name), { throwIfNoEntry: false })?.size ?? 0
  }

  private readIndex(name: string): void {
    const from = this.readBytes.get(name) ?? 0
    const length = Math.min(this.sizeOf(name) - from, PART_BYTES)
    if (length <= 0) return
    const bytes = readPart(join(this.archiveFolder, name), from, length)
    const end = bytes.lastIndexOf('\n') + 1
    this.readBytes.set(name, from + end)
    const sizes = new Map<string, number>()
    const isWhole = (place: ArchivePlace): boolean => {
      if (!sizes.has(place.file)) sizes.set(place.file, this.sizeOf(place.file))
      return place.offset + place.length <= (sizes.get(place.file) as number)
    }
    for (const text of bytes.toString('utf8', 0, end).split('\n')) {
      const line = unsealed(text) as Line | undefined
      if (!line) continue
      const earlier = this.kept.games.get(line.key)
      if ('rows' in line) this.kept.walls.set(line.key, line.rows)
      else if (line.game.details && isWhole(line.game.details.place) && (!earlier || isTentative(earlier)))
        this.kept.games.set(line.key, line.game)
    }
    if (end > 0 && length === PART_BYTES) this.readIndex(name)
  }
}
