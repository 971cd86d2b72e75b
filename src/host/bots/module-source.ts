import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { messageOf } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { builtFile } from '../built-file.ts'
import { readText } from '../reading.ts'

/** A file of its own, so that only a TypeScript bot waits for it to load. */
export const TYPE_STRIPPER = builtFile('workers/sucrase.cjs')

interface Source {
  readonly text: string
  readonly code: string
  faultyLine?: string
}

const sources = new Map<string, Source>()

/** With a stack that holds only the place, in the form that V8 gives it. */
function syntaxErrorAt(message: string, file: string, line: number | string | undefined): SyntaxError {
  return Object.assign(new SyntaxError(message), { stack: `${file}:${line}` })
}

function withoutTypes(text: string, file: string): string {
  const { transform } = createRequire(import.meta.url)(TYPE_STRIPPER) as typeof import('sucrase')
  try {
    return transform(text, { transforms: ['typescript'], disableESTransforms: true }).code
  } catch (error) {
    const { loc } = error as { readonly loc?: { readonly line: number } }
    throw syntaxErrorAt(messageOf(error).replace(/ \(\d+:\d+\)$/, ''), file, loc?.line)
  }
}

/** A file as it now stands, as JavaScript. TypeScript keeps its line numbers. */
export function codeOf(file: string): string {
  const text = readText(file, LIMITS.largeFileBytes)
  const known = sources.get(file)
  if (known?.text === text) return known.code
  const code = /\.[cm]?ts$/i.test(file) ? withoutTypes(text, file) : text
  sources.set(file, { text, code })
  return code
}

/** An ES module's syntax error does not say where it is, but Node's checker does. */
export function locatedSyntaxError({ message }: SyntaxError, file: string): SyntaxError {
  const source = sources.get(file)
  if (source) {
    const options = { input: source.code, encoding: 'utf8' } as const
    source.faultyLine ??= /^\[stdin\]:(\d+)/m.exec(
      spawnSync(process.execPath, ['--check', '--input-type=module'], options).stderr,
    )?.[1]
  }
  return syntaxErrorAt(message, file, source?.faultyLine)
}
