import { tableOf } from '../app/tables.ts'
import { InputError } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { parseHighscores } from '../formats/highscore-parser.ts'
import { extensionOf } from '../formats/source.ts'
import { readConfig } from '../host/config-files.ts'
import { readText } from '../host/reading.ts'
import { inspectScoreFile, locateTable } from '../host/score-store.ts'
import { widthOf } from '../terminal/text.ts'
import { chooseGame, type GameFlags } from './game-options.ts'
import { say, sayJson, warn } from './output.ts'

/** A table and a config are both JSON, and a config may be a list too, so the contents decide. Refuses a missing file. */
function isScoreFile(file: string): boolean {
  if (!/\.(json|bak(\.\d+)?)$/i.test(file)) return false
  const text = readText(file, LIMITS.smallFileBytes)
  if (extensionOf(file) !== '.json') return true
  const { entries, fault, isForeign } = parseHighscores(text)
  if (entries.length > 0 || fault === undefined) return true
  return !isForeign && (/"score"\s*:/i.test(text) || !readConfig(file).hasKnownKeys) && !/^\s*\{\s*\}\s*$/.test(text)
}

async function findTable(
  words: readonly string[],
  flags: GameFlags,
): Promise<{ readonly file: string; readonly title: string }> {
  const [first] = words
  if (words.length === 1 && isScoreFile(first)) return { file: first, title: first }
  const { setup, content } = await chooseGame(words, flags)
  const table = tableOf(setup, content)
  const { file, notices } = locateTable(table)
  notices.forEach(warn)
  return { file, title: table.subtitle ? `${table.title} (${table.subtitle})` : table.title }
}

export async function scores(words: readonly string[], flags: GameFlags & { readonly json?: boolean }): Promise<void> {
  const { file, title } = await findTable(words, flags)
  const { entries, fault } = inspectScoreFile(file)
  if (fault !== undefined && entries.length === 0) throw new InputError(`not a highscore table: ${fault}`, { file })
  if (fault !== undefined) warn(`${file} is not a valid table (${fault}): these are its best valid entries`)
  if (flags.json) return sayJson(entries.map(({ name, score }) => ({ name, score })))
  say(title)
  if (entries.length === 0) say('  No scores yet.')
  for (const [index, { name, score }] of entries.entries()) {
    say(`${`${index + 1}`.padStart(4)}. ${name}${' '.repeat(Math.max(1, 21 - widthOf(name)))}${`${score}`.padStart(9)}`)
  }
}
