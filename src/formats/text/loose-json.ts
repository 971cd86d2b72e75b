import type { Jsonic, JsonicError } from 'jsonic'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { checkJsonLimits } from './json-limits.ts'
import { checkText, describeCharacter, LINE_BREAK, withoutByteOrderMark } from './source.ts'

export interface LooseJson {
  /** Undefined if the text holds only space and comments. */
  readonly value: unknown
  readonly repeatedKeys: readonly string[]
}

let repeatedKeys: string[] = []
let parser: Jsonic | undefined

/** Loading it takes longer than all the rest of the library, so that waits for its first use. */
const jsonic = (): typeof import('jsonic') => require('jsonic')

function makeParser(): Jsonic {
  return jsonic().Jsonic.make({
    text: { lex: false },
    string: { chars: '"', multiChars: '' },
    rule: { finish: false, exclude: 'imp' },
    list: { property: false, pair: false, child: false },
    map: {
      merge: (_earlier: unknown, later: unknown, rule?: { u: { key?: string } }) => {
        repeatedKeys.push(String(rule?.u.key))
        return later
      },
    },
  })
}

function explain(error: JsonicError, text: string, file?: string): InputError {
  const { code, lineNumber: line, columnNumber: column } = error as JsonicError & Record<string, never>
  const source = text.split('\n')[line - 1] ?? ''
  const reasons: Record<string, string | undefined> = {
    end_of_source: 'the text ends before its closing bracket',
    unterminated_comment: 'a /* comment is never closed',
    unterminated_string: 'a string is never closed',
    unprintable: 'a string is not closed on its line, or holds a control character',
  }
  const reason = reasons[code] ?? `did not expect ${describeCharacter(source, column - 1)}`
  return new InputError(`not JSON: ${reason}`, { file, line, column })
}

/** JSON as people type it: with `#`, `//` and block comments, and trailing commas. */
export function parseLooseJson(source: string, file?: string): LooseJson {
  checkText(source, LIMITS.smallFileBytes, file)
  const text = withoutByteOrderMark(source).split(LINE_BREAK).join('\n')
  checkJsonLimits(text, LIMITS.smallFileValues, file)
  parser ??= makeParser()
  repeatedKeys = []
  try {
    return { value: parser(text), repeatedKeys }
  } catch (error) {
    throw error instanceof jsonic().JsonicError ? explain(error, text, file) : error
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Keys that differ only in letter case, spaces, hyphens and underscores mean the same. */
export function foldKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, '')
}

/** Reads "3" as 3, "True" as true and "null" as null, and leaves any other value as it is. */
export function unquote(value: unknown): unknown {
  if (typeof value !== 'string') return value
  const word = value.trim().toLowerCase()
  if (/^[+-]?\d+(\.\d+)?$/.test(word)) return Number(word)
  return word === 'true' ? true : word === 'false' ? false : word === 'null' ? null : value
}
