import { readFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { extensionOf } from '../../formats/text/source.ts'
import { builtFile } from '../built-file.ts'
import { copyContest, isContestTeam, NEEDS_CONTEST } from './contest.ts'
import { buildJava, JAVA_MAIN } from './java.ts'
import { findPython, PYTHON_COMMANDS, pythonLauncher } from './python.ts'
import type { BotSpec, BuildTools, Launch } from './spec.ts'
import { argumentOf, type Sources } from './spec.ts'

type Way<Spec = BotSpec> = Spec extends BotSpec ? Omit<Spec, 'name'> : never

export interface Language {
  /** For `--lang`, and the name of its template's folder. */
  readonly id: string
  readonly title: string
  readonly extensions: readonly string[]
  /** What a bot's main file holds, and a helper mostly does not. */
  readonly mainSign: RegExp
  /** What the file holds that takes a bot's turns, and another program mostly does not. */
  readonly botSign: RegExp
  /** What a file holds that is meant to be started, where the sign of a main file is not enough. */
  readonly startSign?: RegExp
  wayOf(sources: Sources): Way
}

const EXPORTS_A_BOT = /\bexport\s+default\b|\bas\s+default\b|\bexports\.default\s*=|\bmodule\.exports\s*=(?!\s*\{)/
/** For a process that lives a short time. V8's options come and go, so no other version is given these. */
const NODE_20_OPTIONS = ['--interrupt-budget=500000', '--min-semi-space-size=4', '--no-rehash-snapshot']
/** One thread for the collector, as other games need the other cores. */
const MODULE_OPTIONS = ['--single-threaded-gc', ...(process.version.startsWith('v20.') ? NODE_20_OPTIONS : [])]
const INCLUDES = /^\s*#\s*include\s*"(.+?)"/gm
const JS_SIGNS = { mainSign: EXPORTS_A_BOT, botSign: EXPORTS_A_BOT }

async function buildModule({ folder, main }: Sources, tools: BuildTools): Promise<Launch> {
  const program = process.execPath
  const bundle = await tools.run({
    program,
    // V8 takes only bytecode that was made with the same options.
    args: [...MODULE_OPTIONS, builtFile('workers/bot-bundler.js'), resolve(folder, main), tools.scratch],
  })
  return { program, args: [...MODULE_OPTIONS, bundle], isModule: true }
}

function javaScriptWay(sources: Sources): Way {
  const { main, mainText } = sources
  const speaksProtocol = mainText.includes('process.stdin') && !/\bexport(s|\s)/.test(mainText)
  if (!speaksProtocol) return builtBy(buildModule)(sources)
  return { kind: 'program', launch: { program: process.execPath, args: [argumentOf(main)] } }
}

/** The command and the files are arguments for launch.py. */
async function launchPython(tools: BuildTools, command: string, ...files: string[]): Promise<Launch> {
  const launcher = join(tools.scratch, 'pacgum-launch.pyc')
  const program = findPython(tools.usersFolder)?.executable
  if (!program) throw new Error(`${PYTHON_COMMANDS[0]} is not installed, or not on the PATH`)
  await tools.run({ program, args: ['-X', 'utf8', pythonLauncher(), 'build', launcher, ...files] })
  // Unbuffered, with no __pycache__ left behind, and with sets in the same order every time.
  return {
    program,
    args: ['-X', 'utf8', '-u', '-B', launcher, command, ...files],
    env: { PYTHONHASHSEED: '0' },
  }
}

function buildPython({ main, isShared }: Sources, tools: BuildTools): Promise<Launch> {
  return launchPython(tools, isShared ? 'run-shared' : 'run', main)
}

/** A team plays on a copy of the course's modules, so a sandbox need show nothing of the teacher's folder. */
function buildContestTeam({ main }: Sources, tools: BuildTools): Promise<Launch> {
  if (!tools.contest) throw new Error(NEEDS_CONTEST)
  return launchPython(tools, 'run-team', main, copyContest(tools.contest, tools.scratch))
}

function pythonWay(sources: Sources): Way {
  if (!isContestTeam(sources.main, sources.mainText)) return builtBy(buildPython)(sources)
  return { kind: 'unbuilt', needsContest: true, build: (tools) => buildContestTeam(sources, tools) }
}

async function buildCpp({ folder, main, helpers }: Sources, tools: BuildTools): Promise<Launch> {
  const program = join(tools.scratch, process.platform === 'win32' ? 'bot.exe' : 'bot')
  // A source that another includes would be defined twice.
  const included = [main, ...helpers].flatMap((file) =>
    Array.from(readFileSync(join(folder, file), 'utf8').matchAll(INCLUDES), ([, path]) => basename(path)),
  )
  const files = [main, ...helpers.filter((file) => !included.includes(basename(file)))].map(argumentOf)
  const options = ['-std=c++20', '-O2', '-pthread', '-I.', '-Iinclude', '-o', program]
  await tools.run({ program: 'c++', args: [...options, '-x', 'c++', ...files] })
  return { program, args: [] }
}

const builtBy =
  (build: (sources: Sources, tools: BuildTools) => Promise<Launch>) =>
  (sources: Sources): Way => ({ kind: 'unbuilt', build: (tools) => build(sources, tools) })

/** The languages that need no manifest. */
export const LANGUAGES: readonly Language[] = [
  { id: 'js', title: 'JavaScript', extensions: ['.js', '.mjs', '.cjs'], ...JS_SIGNS, wayOf: javaScriptWay },
  {
    id: 'ts',
    title: 'TypeScript',
    extensions: ['.ts', '.mts', '.cts'],
    ...JS_SIGNS,
    wayOf: builtBy(buildModule),
  },
  {
    id: 'python',
    title: 'Python',
    extensions: ['.py'],
    mainSign: /\bstdin\b|\binput\(|__main__|^(pacgum\.)?run\(/m,
    botSign: /\bstdin\b|\binput\(\)|\bpacgum\.run\(|\bfrom pacgum import (\([^)]*|.*)\brun\b/,
    startSign: /__main__|^(pacgum\.)?run\(/m,
    wayOf: pythonWay,
  },
  {
    id: 'java',
    title: 'Java',
    extensions: ['.java'],
    mainSign: JAVA_MAIN,
    botSign: /\bSystem\.in\b|\breadln\(/,
    wayOf: builtBy(buildJava),
  },
  {
    id: 'cpp',
    title: 'C++',
    extensions: ['.cpp', '.cc', '.cxx'],
    mainSign: /\b(int|auto|signed)\s+main\s*\(/,
    botSign: /\b(cin|stdin|scanf|getchar|STDIN_FILENO)\b/,
    wayOf: builtBy(buildCpp),
  },
]

export function languageOf(file: string): Language | undefined {
  if (/\.d\.[cm]?ts$/i.test(file)) return undefined
  return LANGUAGES.find(({ extensions }) => extensions.includes(extensionOf(file)))
}
