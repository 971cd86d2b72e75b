import { spawnSync } from 'node:child_process'
import { delimiter } from 'node:path'
import { builtFile } from '../built-file.ts'

const IS_WINDOWS = process.platform === 'win32'
/** On Windows the first may be no more than a link to the shop. */
export const PYTHON_COMMANDS = IS_WINDOWS ? ['python', 'py', 'python3'] : ['python3']

export interface Python {
  /** The interpreter itself, where the command may be a version manager's script. */
  readonly executable: string
  /** Where it finds its modules. */
  readonly paths: readonly string[]
  readonly userBase: string
}

const found = new Map<string, Python | undefined>()

export const pythonLauncher = (): string => builtFile('workers/launch.py')

/** A PYTHONPATH on which `import pacgum` finds the package of this very release. */
export function pythonPath(): string {
  return [builtFile('../python'), process.env.PYTHONPATH].filter(Boolean).join(delimiter)
}

function askPython(command: string, cwd: string): Python | undefined {
  const options = { cwd, env: { ...process.env, PYTHONPATH: pythonPath() }, encoding: 'utf8' } as const
  // Only the shell starts a batch file, which pyenv's command is on Windows.
  const { status, stdout } = IS_WINDOWS
    ? spawnSync(`${command} "${pythonLauncher()}" locate`, { ...options, shell: true, windowsHide: true })
    : spawnSync(command, [pythonLauncher(), 'locate'], options)
  return status === 0 ? JSON.parse(stdout.trim().split('\n').at(-1) as string) : undefined
}

/** The one that its user would get in this folder. */
export function findPython(cwd: string): Python | undefined {
  if (!found.has(cwd)) {
    const firstOf = (python: Python | undefined, command: string): Python | undefined =>
      python ?? askPython(command, cwd)
    found.set(cwd, PYTHON_COMMANDS.reduce(firstOf, undefined))
  }
  return found.get(cwd)
}
