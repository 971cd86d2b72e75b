import { mkdirSync, mkdtempSync, symlinkSync } from 'node:fs'
import { constants } from 'node:os'
import { dirname, join, sep } from 'node:path'
import { onFile } from '../../files.ts'
import { removeFolder } from '../../scratch.ts'
import { type ProcessTree, type Stdio, spawnTree } from '../process-tree.ts'
import type { Launch } from '../spec.ts'
import { type Allowance, BUILD_ALLOWANCE, breachOf, GAME_ALLOWANCE, keepChecking } from './allowance.ts'
import { bytesUnder, copyBuilt } from './copies.ts'
import type { Confiner, Master, Place } from './places.ts'
import { CONFINER, confined } from './sandbox.ts'
import { packagesAround } from './toolchains.ts'

const COPY = 'bot'
const NO_USAGE = { memoryBytes: 0, processes: 0, unnamedBytes: 0 }
/** A shell's way to say which signal ended a program, as the first process in a sandbox does. */
const SIGNAL_CODES = 128

export interface RoomProcess extends ProcessTree {
  /** Calls `onBreach` now if a limit is passed, and not at the next look. */
  readonly checkLimits?: () => void
}

/** Where a bot or its build runs. */
export interface BotRoom {
  start(launch: Launch, stdio: Stdio, onBreach: (reason: string) => void): RoomProcess
  /** Takes the room's own path, which is another in each game, out of what the bot said. */
  tidy(line: string): string
  /** The signal that an exit code stands for here, if any. */
  signalOf(code: number | null): string | undefined
  leave(): void
}

export const copyIn = (root: string): string => join(root, COPY)

/** A bot's own folder, or else the working directory. */
export function ownRoom(cwd: string | undefined): BotRoom {
  return {
    start: (launch, stdio) => spawnTree(launch, { cwd, stdio }),
    tidy: (line) => line,
    signalOf: () => undefined,
    leave() {},
  }
}

function privateRoom(master: Master, root: string, allowance: Allowance): BotRoom {
  const { sandbox, packages } = master
  const cwd = join(copyIn(root), master.cwd)
  const temporary = join(root, 'tmp')
  mkdirSync(temporary)
  if (packages) symlinkSync(packages, join(root, 'node_modules'), 'junction')
  const readable = [...(packages ? [packagesAround(packages)] : []), ...(root === master.root ? [] : [master.root])]
  const places: Place[] = [
    ...readable.map((path): Place => ({ path, access: 'read' })),
    { path: root, access: 'write' },
  ]
  const bytesAtFirst = sandbox ? bytesUnder(root) : 0
  const tidy = (line: string, copy: string): string =>
    line.includes(copy)
      ? line
          .replaceAll(`file://${copy}/`, '')
          .replaceAll(copy + sep, '')
          .replaceAll(copy, '.')
      : line
  const copies = [root, master.root].map(copyIn)
  return {
    start(launch, stdio, onBreach) {
      if (!sandbox) return spawnTree(launch, { cwd, stdio })
      const tree = spawnTree(confined(launch, sandbox, { places, cwd, temporary }), { cwd, stdio })
      const { child } = tree
      const { checkNow, stop } = keepChecking(() => {
        // Once it has ended, its number may be another's.
        const pid = child.exitCode === null && child.signalCode === null ? child.pid : undefined
        const used = pid === undefined ? NO_USAGE : (CONFINER as Confiner).usageOf(pid)
        const breach = breachOf(allowance, used, bytesUnder(root) - bytesAtFirst)
        if (breach) onBreach(breach)
      })
      child.on('close', stop)
      return { ...tree, checkLimits: checkNow }
    },
    tidy: (line) => (line.includes(sep) ? copies.reduce(tidy, line).replaceAll(temporary, '/tmp') : line),
    signalOf: (code) =>
      sandbox && Object.entries(constants.signals).find(([, number]) => SIGNAL_CODES + number === code)?.[0],
    leave: () => removeFolder(root),
  }
}

/** What a build writes there becomes a part of the master. */
export function buildRoom(master: Master): BotRoom {
  return privateRoom(master, master.root, BUILD_ALLOWANCE)
}

export function gameRoom(master: Master): BotRoom {
  return onFile(dirname(master.root), 'copy a bot there', () => {
    const root = mkdtempSync(join(dirname(master.root), 'game-'))
    copyBuilt(copyIn(master.root), copyIn(root))
    return privateRoom(master, root, GAME_ALLOWANCE)
  })
}
