import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { stemOf } from '../../formats/text/source.ts'
import { argumentOf, type BuildTools, type Launch, type Sources } from './spec.ts'

export const JAVA_MAIN = /\bvoid\s+main\s*\(/
/** The rest is for the virtual machine itself. */
const HEAP_SHARE = 0.75
const MACHINE_OPTIONS = [
  // One thread for the collector, as other games need the other cores.
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  // Three times the usual, so that what runs once a turn is not compiled just before a short game ends.
  '-XX:Tier3InvocationThreshold=600',
  '-XX:Tier3MinInvocationThreshold=300',
  // 100 times the usual. A search still soon gets the best compiler, and a short game is spared its cost.
  '-XX:Tier4InvocationThreshold=500000',
  '-XX:Tier4MinInvocationThreshold=60000',
  '-XX:Tier4CompileThreshold=1500000',
  '-XX:Tier4BackEdgeThreshold=4000000',
]
/** The compiler is a Java program too, and is done before the best of its own compilers would pay. */
const COMPILER_OPTIONS = ['-J-XX:TieredStopAtLevel=1', '-J-XX:+UseSerialGC']
const COMMENTS_AND_STRINGS = /\/\*[^]*?\*\/|\/\/.*|"{3}[^]*?"{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g
const TOKENS =
  /[{}]|\bvoid\s+main\s*\(|(?<!\.)\b(public\s+(?:final\s+|abstract\s+)?)?(?:class|record|enum|interface)\s+([\p{L}\p{N}_$]+)/gu

export interface JavaNames {
  /** What the file must be called, without its extension. */
  readonly file: string
  readonly mainClass: string
}

export function javaNamesOf(text: string, stem: string): JavaNames {
  const code = text.replace(COMMENTS_AND_STRINGS, '')
  const prefix = /^\s*package\s+([^;\s]+)/m.exec(code)?.[1].concat('.') ?? ''
  const compactName = /^[A-Z]\w*$/.test(stem) ? stem : 'PacgumBot'
  let depth = 0
  let [latest, publicName, mainClass]: (string | undefined)[] = []
  for (const [token, isPublic, name] of code.matchAll(TOKENS)) {
    if (token === '{' || token === '}') depth += token === '{' ? 1 : -1
    else if (name && depth === 0) [latest, publicName] = [name, publicName ?? (isPublic && name)]
    else if (!name && depth > 0) mainClass ??= latest
    // A compact source file is a class that is named after the file, and all else in it is a member.
    else if (!name) return { file: compactName, mainClass: compactName }
  }
  const file = publicName ?? stem
  return { file, mainClass: prefix + (mainClass ?? file) }
}

export async function buildJava({ folder, main, mainText, helpers }: Sources, tools: BuildTools): Promise<Launch> {
  const { scratch, memoryMegabytes } = tools
  const names = javaNamesOf(mainText, stemOf(main))
  // A submission is often renamed after its author, but Java wants a file named after its public class.
  // Nor does it take a byte-order mark, which the text is without.
  const isCopied = names.file !== stemOf(main) || readFileSync(join(folder, main), 'utf8') !== mainText
  const file = isCopied ? join(scratch, `${names.file}.java`) : argumentOf(main)
  if (isCopied) writeFileSync(file, mainText)
  const packageRoot = join(dirname(main), ...names.mainClass.split('.').slice(1).fill('..'))
  const sourcePath = packageRoot.startsWith('..') ? dirname(main) : packageRoot
  const options = ['-encoding', 'UTF-8', '-proc:none', '-sourcepath', sourcePath, '-cp', scratch, '-d', scratch]
  // Joining strings in the usual way costs each game's start tens of milliseconds.
  const args = [...COMPILER_OPTIONS, ...options, '-XDstringConcat=inline', file, ...helpers.map(argumentOf)]
  await tools.run({ program: 'javac', args })
  // It would size its heap by the machine's memory, and pass the limit with garbage alone.
  const heap = memoryMegabytes ? [`-Xmx${HEAP_SHARE * memoryMegabytes}m`] : []
  return { program: 'java', args: [...MACHINE_OPTIONS, ...heap, '-cp', scratch, names.mainClass] }
}
