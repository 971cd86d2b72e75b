import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { extensionOf, stemOf } from '../../formats/text/source.ts'
import { builtFile } from '../built-file.ts'
import { pythonPath } from './python-path.ts'
import type { BotSpec, BuildTools, Launch } from './spec.ts'

/** A bot's source files, with paths from its folder. */
export interface Sources {
  readonly folder: string
  readonly main: string
  readonly mainText: string
  /** The others in the same language. */
  readonly helpers: readonly string[]
  /** Whether it is a single file, whose folder may hold other people's bots. */
  readonly isShared: boolean
}

type Way<Spec = BotSpec> = Spec extends BotSpec ? Omit<Spec, 'name'> : never

export interface Language {
  /** For `--lang`, and the name of its template's folder. */
  readonly id: string
  readonly title: string
  readonly extensions: readonly string[]
  /** What a bot's main file holds, and a helper mostly does not. */
  readonly mainSign: RegExp
  wayOf(sources: Sources): Way
}

const PYTHON = process.platform === 'win32' ? 'python' : 'python3'
const EXPORTS_A_BOT = /\bexport\s+default\b|\bas\s+default\b|\bexports\.default\s*=|\bmodule\.exports\s*=(?!\s*\{)/
/** Node 20 would spend more on optimising a short game's code than on playing it. Later ones have no such option. */
const MODULE_OPTIONS = [
  // Other games need the other cores.
  '--single-threaded-gc',
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=500000'] : []),
]
const JAVA_MAIN = /\bvoid\s+main\s*\(/

/** So that no tool takes a file's name for an option. */
const argumentOf = (file: string): string => (/^[-@]/.test(file) ? `./${file}` : file)

async function buildModule({ folder, main }: Sources, tools: BuildTools): Promise<Launch> {
  const program = process.execPath
  const bundle = await tools.run({
    program,
    args: [builtFile('workers/bot-bundler.js'), resolve(folder, main), tools.scratch],
  })
  return { program, args: [...MODULE_OPTIONS, bundle], isModule: true }
}

function javaScriptWay(sources: Sources): Way {
  const { main, mainText } = sources
  const speaksProtocol = mainText.includes('process.stdin') && !/\bexport(s|\s)/.test(mainText)
  if (!speaksProtocol) return builtBy(buildModule)(sources)
  return { kind: 'program', launch: { program: process.execPath, args: [argumentOf(main)] } }
}

async function buildPython({ main, isShared }: Sources, tools: BuildTools): Promise<Launch> {
  const launcher = builtFile('workers/launch.py')
  const program = await tools.run({
    program: PYTHON,
    args: ['-X', 'utf8', launcher, 'check', main],
    env: { PYTHONPATH: pythonPath() },
  })
  // Unbuffered, with no __pycache__ left behind, and with sets in the same order every time.
  return {
    program,
    args: ['-X', 'utf8', '-u', '-B', launcher, isShared ? 'run-shared' : 'run', main],
    env: { PYTHONHASHSEED: '0' },
  }
}

async function buildJava({ folder, main, mainText, helpers }: Sources, tools: BuildTools): Promise<Launch> {
  const { scratch } = tools
  const code = mainText.replace(/\/\*[^]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g, '')
  const classes = topLevelClassesIn(code)
  const publicName = classes.find(({ isPublic }) => isPublic)?.name ?? stemOf(main)
  // A submission is often renamed after its author, but Java wants a file named after its public class.
  // Nor does it take a byte-order mark, which the text is without.
  const isCopied = publicName !== stemOf(main) || readFileSync(join(folder, main), 'utf8') !== mainText
  const file = isCopied ? join(scratch, `${publicName}.java`) : argumentOf(main)
  if (isCopied) writeFileSync(file, mainText)
  const options = ['-encoding', 'UTF-8', '-proc:none', '-sourcepath', dirname(main), '-cp', scratch, '-d', scratch]
  await tools.run({ program: 'javac', args: [...options, file, ...helpers.map(argumentOf)] })
  const mainAt = code.search(JAVA_MAIN)
  const mainClass = classes.findLast(({ index }) => index < mainAt)?.name ?? publicName
  const prefix = /^\s*package\s+([^;\s]+)/m.exec(code)?.[1].concat('.') ?? ''
  // One thread for the collector, as other games need the other cores.
  return { program: 'java', args: ['-XX:+UseSerialGC', '-XX:-UsePerfData', '-cp', scratch, prefix + mainClass] }
}

/** Of Java without its comments and strings. */
function topLevelClassesIn(code: string): { name: string; isPublic: boolean; index: number }[] {
  const classes = []
  let depth = 0
  const tokens = /[{}]|\b(public\s+(?:final\s+|abstract\s+)?)?(?:class|record|enum|interface)\s+([\p{L}\p{N}_$]+)/gu
  for (const { 0: token, 1: modifiers, 2: name, index } of code.matchAll(tokens)) {
    if (!name) depth += token === '{' ? 1 : -1
    else if (depth === 0) classes.push({ name, isPublic: Boolean(modifiers), index })
  }
  return classes
}

async function buildCpp({ main, helpers }: Sources, tools: BuildTools): Promise<Launch> {
  const program = join(tools.scratch, process.platform === 'win32' ? 'bot.exe' : 'bot')
  const files = [main, ...helpers].map(argumentOf)
  const options = ['-std=c++20', '-O2', '-pthread', '-I.', '-Iinclude', '-o', program]
  await tools.run({ program: 'c++', args: [...options, '-x', 'c++', ...files] })
  return { program, args: [] }
}

const builtBy =
  (build: (sources: Sources, tools: BuildTools) => Promise<Launch>) =>
  (sources: Sources): Way => ({ kind: 'unbuilt', build: (tools) => build(sources, tools) })

/** The languages that need no manifest. */
export const LANGUAGES: readonly Language[] = [
  { id: 'js', title: 'JavaScript', extensions: ['.js', '.mjs', '.cjs'], mainSign: EXPORTS_A_BOT, wayOf: javaScriptWay },
  {
    id: 'ts',
    title: 'TypeScript',
    extensions: ['.ts', '.mts', '.cts'],
    mainSign: EXPORTS_A_BOT,
    wayOf: builtBy(buildModule),
  },
  {
    id: 'python',
    title: 'Python',
    extensions: ['.py'],
    mainSign: /\bstdin\b|\binput\(|__main__|^(pacgum\.)?run\(/m,
    wayOf: builtBy(buildPython),
  },
  { id: 'java', title: 'Java', extensions: ['.java'], mainSign: JAVA_MAIN, wayOf: builtBy(buildJava) },
  {
    id: 'cpp',
    title: 'C++',
    extensions: ['.cpp', '.cc', '.cxx'],
    mainSign: /\b(int|auto|signed)\s+main\s*\(/,
    wayOf: builtBy(buildCpp),
  },
]

export function languageOf(file: string): Language | undefined {
  if (/\.d\.[cm]?ts$/i.test(file)) return undefined
  return LANGUAGES.find(({ extensions }) => extensions.includes(extensionOf(file)))
}
