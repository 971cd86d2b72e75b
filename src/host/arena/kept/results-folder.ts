// The folder of `--results`. Many machines may write to it at once, and any may be killed, so no file is ever changed:
// each process adds lines to one of its own.
import { createHash, randomUUID } from 'node:crypto'
import { appendFileSync, existsSync, linkSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../../../core/errors.ts'
import { parseObject } from '../../../core/json.ts'
import { isFailure } from '../../../core/result.ts'
import { isFolder, listFolder, onFile } from '../../files.ts'
import type { ArchivePlace } from '../game-archive.ts'
import type { FinishedGame } from '../worker-messages.ts'

const RESULTS_VERSION = 1
const MARKER = 'pacgum-results.json'
const INDEX = '.index'
const SUM_CHARACTERS = 12

type Line = { readonly key: string } & ({ readonly game: FinishedGame } | { readonly rows: readonly string[] })

export interface Kept {
  readonly games: Map<string, FinishedGame>
  readonly walls: Map<string, readonly string[]>
}

export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 32)

/** A bot that failed before it got going may have lacked something of the machine's, so such a game is tried again. */
export const isTentative = ({ stops, moves }: FinishedGame): boolean =>
  stops.some((stop, place) => isFailure(stop) && moves[place].timed === 0)

const sumOf = (json: string): string => digestOf(json).slice(0, SUM_CHARACTERS)

export class ResultsFolder {
  readonly path: string
  /** Where the games' replays and output are, beside their indexes. */
  readonly archiveFolder: string
  private readonly index: string
  private readonly kept: Kept = { games: new Map(), walls: new Map() }
  /** How much of each index has been read. */
  private readonly readBytes = new Map<string, number>()

  constructor(path: string) {
    if (path === '') throw new InputError('--results needs a folder')
    this.path = path
    this.archiveFolder = join(path, 'games')
    this.index = join(this.archiveFolder, randomUUID() + INDEX)
    if (isFolder(path) && listFolder(path).length > 0 && !existsSync(join(path, MARKER)))
      throw new InputError('it holds other files: give --results a folder of its own', { file: path })
    const { version } = parseObject(this.remember(MARKER, () => JSON.stringify({ version: RESULTS_VERSION }))) ?? {}
    const fault = typeof version === 'number' ? 'a later Pacgum wrote these results: update it' : 'it is damaged'
    if (version !== RESULTS_VERSION) throw new InputError(fault, { file: join(path, MARKER) })
    onFile(path, 'keep results there', () => mkdirSync(this.archiveFolder, { recursive: true }))
  }

  recall(name: string): string | undefined {
    const file = join(this.path, name)
    return existsSync(file) ? onFile(file, 'read it', () => readFileSync(file, 'utf8').trim()) : undefined
  }

  /** The text that was first given this name, by whichever process. */
  remember(name: string, make: () => string): string {
    const known = this.recall(name)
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
    return this.recall(name) as string
  }

  add(line: Line): void {
    const json = JSON.stringify(line)
    onFile(this.index, 'keep a result', () => appendFileSync(this.index, `${sumOf(json)} ${json}\n`))
  }

  /** All that has been kept by now. What is cut short or edited is left out, and so is played again. */
  read(): Kept {
    onFile(this.archiveFolder, 'read it', () => {
      for (const name of listFolder(this.archiveFolder).sort()) if (name.endsWith(INDEX)) this.readIndex(name)
    })
    return this.kept
  }

  private readIndex(name: string): void {
    const sizeOf = (file: string): number =>
      statSync(join(this.archiveFolder, file), { throwIfNoEntry: false })?.size ?? 0
    const from = this.readBytes.get(name) ?? 0
    if (sizeOf(name) === from) return
    const bytes = readFileSync(join(this.archiveFolder, name))
    const end = bytes.lastIndexOf('\n') + 1
    this.readBytes.set(name, end)
    const sizes = new Map<string, number>()
    const isWhole = ({ file, offset, length }: ArchivePlace): boolean =>
      offset + length <= (sizes.get(file) ?? (sizes.set(file, sizeOf(file)).get(file) as number))
    for (const text of bytes.toString('utf8', from, end).split('\n')) {
      const json = text.slice(SUM_CHARACTERS + 1)
      if (text.slice(0, SUM_CHARACTERS) !== sumOf(json)) continue
      const line: Line = JSON.parse(json)
      const earlier = this.kept.games.get(line.key)
      if ('rows' in line) this.kept.walls.set(line.key, line.rows)
      else if (line.game.details && isWhole(line.game.details.place) && (!earlier || isTentative(earlier)))
        this.kept.games.set(line.key, line.game)
    }
  }
}
