import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from 'node:child_process'
import { builtFile } from '../built-file.ts'

const IS_WINDOWS = process.platform === 'win32'

let reaper: ChildProcess | undefined

export function killTree(pid: number): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true })
    else process.kill(-pid, 'SIGKILL')
  } catch {
    // It has gone already.
  }
}

function startReaper(): ChildProcess {
  const child = spawn(process.execPath, [builtFile('workers/bot-reaper.js')], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  })
  // Bots can play without it: it is only the last line of defence.
  child.on('error', () => {})
  child.stdin?.on('error', () => {})
  child.unref()
  return child
}

export interface ProcessTree {
  readonly child: ChildProcess
  readonly kill: () => void
}

/** Starts a process that is killed with all its descendants when this thread ends, even by SIGKILL. */
export function spawnTree(program: string, args: readonly string[], options: SpawnOptions): ProcessTree {
  const { stdin: register } = (reaper ??= startReaper())
  // Being detached makes it lead a process group, which its descendants join.
  const child = spawn(program, args, { ...options, detached: !IS_WINDOWS, windowsHide: true })
  let { pid } = child
  if (pid !== undefined) register?.write(`${pid}\n`)
  const kill = (): void => {
    if (pid === undefined) return
    killTree(pid)
    register?.write(`${-pid}\n`)
    // The number may be given to another process.
    pid = undefined
  }
  return { child, kill }
}
