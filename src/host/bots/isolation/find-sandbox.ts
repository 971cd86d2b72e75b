import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import which from 'which'
import { excerpt } from '../../../bots/protocol.ts'
import { InputError } from '../../../core/errors.ts'
import { Scratch } from '../../scratch.ts'
import type { Sandbox } from './places.ts'
import { CONFINER, confined } from './sandbox.ts'
import { outlookOf } from './toolchains.ts'

const REASON_CHARACTERS = 200
const NO_TOOL = 'Run the arena on Linux or macOS. On Windows, WSL 2 with bubblewrap will do.'
const TRIAL = `try { fs.readFileSync(process.argv[1]); console.error('it lets files through') } catch { console.log('confined') }`

/** Undefined if Node runs in it, and cannot read a file that lies outside. */
function faultOf(sandbox: Sandbox): string | undefined {
  const scratch = new Scratch()
  try {
    const folder = scratch.newFolder()
    const [cwd, outside] = [join(folder, 'inside'), join(folder, 'outside')]
    mkdirSync(cwd)
    writeFileSync(outside, '')
    const trial = { program: process.execPath, args: ['-e', TRIAL, outside] }
    const cell = { places: [{ path: cwd, access: 'write' }], cwd, temporary: cwd } as const
    const { program, args = [], env } = confined(trial, sandbox, cell)
    const { stdout, stderr, error } = spawnSync(program, args, { cwd, env, encoding: 'utf8' })
    return stdout?.trim() === 'confined' ? undefined : (error?.message ?? stderr.trim().split('\n')[0])
  } finally {
    scratch.remove()
  }
}

/** One that is seen to work here, or else an InputError that says how to get one. No bot will see `own`. */
export function findSandbox(own: readonly string[]): Sandbox {
  const refusal = (cause: string, advice: string): InputError =>
    new InputError(
      `bots cannot be confined here: ${cause}. ${advice} Or add --no-sandbox, and the bots run with your permissions.`,
    )
  if (!CONFINER) throw refusal('this system has no sandbox', NO_TOOL)
  const tool = which.sync(CONFINER.tool, { nothrow: true })
  if (!tool) throw refusal(`${CONFINER.tool} is not on the PATH`, CONFINER.advice)
  const sandbox = { tool, ...outlookOf(CONFINER.systemPaths(), own) }
  const fault = faultOf(sandbox)
  if (fault === undefined) return sandbox
  throw refusal(`${CONFINER.tool} does not work (${excerpt(fault, REASON_CHARACTERS)})`, CONFINER.advice)
}
