import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { builtFile } from '../built-file.ts'
import type { Launch } from './spec.ts'
import { forWindowsShell } from './windows.ts'

const IS_WINDOWS = process.platform === 'win32'
/** How long its pipes may stay open after it has exited, held by a process that escaped, such as a build's daemon. */
const DRAIN_MS = 1000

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

export type Stdio = readonly ('pipe' | 'ignore')[]

/** Starts a process whose descendants are killed when it exits. All are killed when this thread ends, even by SIGKILL. */
export function spawnTree(
  launch: Launch,
  { cwd, stdio }: { readonly cwd?: string; readonly stdio: Stdio },
): ProcessTree {
  const { program, args, env, hasOwnEnv } = launch
  const { stdin: register } = (reaper ??= startReaper())
  const startedAt = Date.now()
  const child = spawn(IS_WINDOWS && !args ? forWindowsShell(program) : program, args ?? [], {
    cwd,
    stdio: [...stdio],
    env: hasOwnEnv ? env : { ...process.env, ...env },
    shell: !args,
    // Being detached makes it lead a process group, which its descendants join.
    detached: !IS_WINDOWS,
    windowsHide: true,
  })
  let { pid } = child
  if (pid !== undefined) register?.write(`${pid} ${startedAt}\n`)
  // The number may be given to another process.
  const forget = (): void => {
    if (pid !== undefined) register?.write(`${-pid}\n`)
    pid = undefined
  }
  const kill = (): void => {
    if (pid !== undefined) killTree(pid)
    forget()
  }
  // A process group outlives its leader and keeps the number. Windows frees it at once, and has no tree left to find.
  child.on('exit', IS_WINDOWS ? forget : kill)
  child.on('exit', () => {
    // One more look at the pipes first, in case we were the ones held up.
    const draining = setTimeout(() => setImmediate(() => child.stdio.forEach((pipe) => pipe?.destroy())), DRAIN_MS)
    child.on('close', () => clearTimeout(draining))
  })
  return { child, kill }
}
