import { type Node, type ParseErrorCode, parseTree, printParseErrorCode, visit } from 'jsonc-parser'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { checkJsonLimits } from './json-limits.ts'
import { checkText, describeCharacter, LINE_BREAK, placeAt, withoutByteOrderMark } from './source.ts'

export interface LooseJson {
  /** Undefined if the text holds only space and comments. */
  readonly value: unknown
  readonly repeatedKeys: readonly string[]
}

/** What the parser would refuse or misread: a string, a `#` comment, a number or a spare comma. Other comments only hide these. */
const TOKEN =
  /"(?:[ !#-[\]-\uffff]|\\[^])*"?|#[^\n]*|\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|[\d.+-][\w.+-]*|,(?=\s*(?:,\s*\}|$))/g
const LENIENCE = { allowTrailingComma: true, allowEmptyContent: true }
const ESCAPE = /\\(?:u\{([\da-fA-F]{1,6})\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|([^]))/g
const ESCAPED: Readonly<Record<string, string | undefined>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }

function numberOf(token: string): number {
  const digits = token.replace(/^[+-]|_/g, '')
  const size = /^[\d.]/.test(digits) ? Number(digits) : Number.NaN
  return token.startsWith('-') ? -size : size
}

function stringOf(token: string): string {
  return token.slice(1, -1).replace(ESCAPE, (_, long, short, byte, other) => {
    if (other !== undefined) return ESCAPED[other] ?? other
    return String.fromCodePoint(Math.min(Number.parseInt(long ?? short ?? byte, 16), 0x10ffff))
  })
}

/** A token of the same length that the parser takes. Values are read from the text itself, so `.5` and `"\q"` are allowed. */
function standIn(token: string): string {
  if (token[0] === '"') return token.replace(/\\[^]/g, 'xx')
  if (token[0] === '#' || token === ',') return ' '.repeat(token.length)
  return token[0] === '/' || Number.isNaN(numberOf(token)) ? token : '1'.repeat(token.length)
}

function valueOf(node: Node, text: string, repeatedKeys: string[]): unknown {
  const { type, offset, length, children = [] } = node
  const read = (child: Node): unknown => valueOf(child, text, repeatedKeys)
  if (type === 'array') return children.map(read)
  if (type === 'string') return stringOf(text.slice(offset, offset + length))
  if (type === 'number') return numberOf(text.slice(offset, offset + length))
  if (type !== 'object') return node.value
  const fields = new Map<unknown, unknown>()
  for (const [key, value] of children.map((field) => field.children?.map(read) ?? [])) {
    if (fields.has(key)) repeatedKeys.push(String(key))
    fields.set(key, value)
  }
  return Object.fromEntries(fields)
}

function explain(error: ParseErrorCode, offset: number, text: string, file?: string): InputError {
  const reasons: Record<string, string | undefined> = {
    UnexpectedEndOfComment: 'a /* comment is never closed',
    UnexpectedEndOfString: 'a string is not closed on its line',
    InvalidCharacter: 'a string holds a control character',
  }
  const other =
    offset < text.length
      ? `did not expect ${describeCharacter(text, offset)}`
      : 'the text ends before its closing bracket'
  return new InputError(`not JSON: ${reasons[printParseErrorCode(error)] ?? other}`, placeAt(text, offset, file))
}

/** JSON as people type it: with `#`, `//` and block comments, and trailing commas. */
export function parseLooseJson(source: string, file?: string): LooseJson {
  checkText(source, LIMITS.smallFileBytes, file)
  const text = withoutByteOrderMark(source).split(LINE_BREAK).join('\n')
  checkJsonLimits(text, LIMITS.smallFileValues, file)
  const plain = text.replace(TOKEN, standIn)
  // By itself the parser goes on after a fault, where the limits above no longer hold.
  const onError = (error: ParseErrorCode, offset: number): never => {
    throw explain(error, offset, text, file)
  }
  visit(plain, { onError }, LENIENCE)
  const tree = parseTree(plain, [], LENIENCE)
  const repeatedKeys: string[] = []
  return { value: tree && valueOf(tree, text, repeatedKeys), repeatedKeys }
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
