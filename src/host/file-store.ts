import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { hostname, uptime } from 'node:os'
import { GROUPS, type Group, type Store, type StoreKey } from '../app/storage/store.ts'
import { LIMITS } from '../core/limits.ts'
import { extensionOf, stemOf } from '../formats/text/source.ts'
import { dataPath } from './data-folder.ts'
import { listIfThere, onFile } from './files.ts'
import { ageOf, clearLeftovers, isRunning } from './leftovers.ts'
import { readIfThere } from './reading.ts'
import { saveFile, setAside, withLock } from './saving.ts'

const ENDINGS: Readonly<Record<Group, string>> = { save: '.replay', draft: '.json', day: '.json', best: '.replay' }
/** A lock's holder touches it every few seconds. */
const DEAD_LOCK_MS = 60_000

function fileOf(key: StoreKey): string {
  const [group, id] = key.split('/') as [Group, string?]
  if (id !== undefined) return dataPath(`${group}s`, id + ENDINGS[group])
  return dataPath(key === 'last-game' ? 'last.replay' : `${key}.json`)
}

/** It names the process that is playing the game. */
const claimFileOf = (id: string): string => dataPath('saves', `${id}.playing`)

/** Who holds a claim, unless that process is known to have gone. */
function holderOf(claimFile: string): { readonly pid: number; readonly isHere: boolean } | undefined {
  const since = statSync(claimFile, { throwIfNoEntry: false })?.mtimeMs
  if (since === undefined || since < Date.now() - uptime() * 1000) return undefined
  const [number, host] = readFileSync(claimFile, 'utf8').split(' ')
  const [pid, isHere] = [Number(number), host === hostname()]
  return !isHere || (pid > 0 && isRunning(pid)) ? { pid, isHere } : undefined
}

/** Clears the data folder of what killed processes have left. */
function tidy(): void {
  const isLeftOver = (path: string): boolean =>
    path.endsWith('.playing') ? !holderOf(path) : /\.(json|replay)\.lock$/.test(path) && ageOf(path) > DEAD_LOCK_MS
  for (const folder of ['', 'scores', ...GROUPS.map((group) => `${group}s`)])
    clearLeftovers(dataPath(folder), isLeftOver)
}

const scoreFiles = (): Promise<typeof import('./score-files.ts')> => import('./score-files.ts')
let lastLocked: Promise<unknown> = Promise.resolve()

/** The user's data folder. */
export const fileStore: Store = {
  tables: {
    list: async () => (await scoreFiles()).listTables(),
    read: async (table) => (await scoreFiles()).readScores(table),
    open: async (table) => (await scoreFiles()).openScores(table),
    async add(table, entry, _gameId, onSafe) {
      const entered = await (await scoreFiles()).addScore(table, entry)
      onSafe()
      return entered
    },
  },
  fileOf,
  idsOf(group) {
    tidy()
    return listIfThere(dataPath(`${group}s`))
      .filter((name) => extensionOf(name) === ENDINGS[group])
      .map(stemOf)
  },
  read: (key) =>
    readIfThere(fileOf(key), extensionOf(fileOf(key)) === '.replay' ? LIMITS.largeFileBytes : LIMITS.smallFileBytes),
  write: (key, text) => saveFile(fileOf(key), text),
  remove(key) {
    if (existsSync(fileOf(key))) onFile(fileOf(key), 'remove it', () => rmSync(fileOf(key)))
  },
  setAside: (key) => setAside(fileOf(key)),
  locked(key, work) {
    const done = lastLocked.then(() => withLock(fileOf(key), work))
    lastLocked = done.catch(() => {})
    return done
  },
  setClaim(id, isClaimed) {
    onFile(fileOf(`save/${id}`), 'write it', () => {
      if (!isClaimed) return rmSync(claimFileOf(id), { force: true })
      mkdirSync(dataPath('saves'), { recursive: true })
      writeFileSync(claimFileOf(id), `${process.pid} ${hostname()}`)
    })
  },
  isClaimedElsewhere(id) {
    const holder = holderOf(claimFileOf(id))
    return holder?.isHere === true && holder.pid !== process.pid
  },
}
