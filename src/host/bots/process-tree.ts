import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { builtFile } from './built-file.ts'

const IS_WINDOWS = process.platform === 'win32'

/** Spawn options under which `killTree` reaches all of a process's descendants. */
export const OWN_TREE = { detached: !IS_WINDOWS, windowsHide: true } as const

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
  const child = spawn(process.execPath, [builtFile('cli/bot-reaper.js')], {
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

/** Has the tree killed when this thread ends, even by SIGKILL. Returns a function that kills it now. */
export function guardTree(pid: number): () => void {
  reaper ??= startReaper()
  reaper.stdin?.write(`${pid}\n`)
  let isAlive = true
  return () => {
    if (!isAlive) return
    isAlive = false
    killTree(pid)
    reaper?.stdin?.write(`${-pid}\n`)
  }
}
