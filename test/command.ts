import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'
import { findSandbox } from '../src/host/bots/isolation/find-sandbox.ts'
import { MAY_SKIP } from './skipping.ts'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const COMMAND = join(ROOT, 'dist/cli/pacgum.cjs')

/** A folder that holds these files until the test ends. */
export function scratchFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pacgum-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

/** Keeps the command away from the real user's scores and settings. */
export function environmentIn(folder) {
  return { ...process.env, PACGUM_DATA_DIR: join(folder, '.data') }
}

function lacksSandbox() {
  try {
    return !findSandbox([])
  } catch {
    return true
  }
}

let lacks: boolean | undefined
export const hasSandbox = () => !MAY_SKIP || !(lacks ??= lacksSandbox())

/** Node's arguments. Where there is no sandbox, an arena goes on without. */
export function commandWith(args) {
  return [COMMAND, ...args, ...(['arena', 'mark'].includes(args[0]) && !hasSandbox() ? ['--no-sandbox'] : [])]
}

/** Runs the built command, with no terminal. */
export function pacgum(args, cwd = scratchFolder(), env = {}) {
  return spawnSync(process.execPath, commandWith(args), {
    cwd,
    env: { ...environmentIn(cwd), ...env },
    encoding: 'utf8',
  })
}
