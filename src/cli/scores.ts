import { Storage } from '../app/storage/storage.ts'
import { gameOfTable, tableNamed, tableOf } from '../app/storage/tables.ts'
import { InputError } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { parseHighscores } from '../formats/highscores/highscore-parser.ts'
import type { Table } from '../formats/highscores/highscore-table.ts'
import { extensionOf } from '../formats/text/source.ts'
import { readConfig } from '../host/config-files.ts'
import { fileStore } from '../host/file-store.ts'
import { readText } from '../host/reading.ts'
import { inspectScoreFile, listTables, locateTable, ownTableFile } from '../host/score-files.ts'
import { widthOf } from '../terminal/drawing/text.ts'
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

function titleOf({ title, subtitle }: Table): string {
  return subtitle ? `${title} (${subtitle})` : title
}

async function findTable(
  words: readonly string[],
  flags: GameFlags,
): Promise<{ readonly file: string; readonly title: string }> {
  const [first] = words
  if (words.length === 1 && isScoreFile(first)) return { file: first, title: first }
  const { definition, setup, content } = await chooseGame(words, flags)
  if (definition.field)
    throw new InputError(`${definition.id} keeps no highscores: "pacgum arena ${definition.id}" ranks teams`)
  const table = tableOf(setup, content)
  const { file, notices } = locateTable(table)
  notices.forEach(warn)
  return { file, title: titleOf(table) }
}

/** So that every table can be found, whatever options and levels it was played with. */
function otherTableLines(shown: string): string[] {
  const labels = new Storage(fileStore).readSettings().tables
  const lines = listTables().flatMap((name) => {
    const definition = gameOfTable(name)
    if (!definition || ownTableFile(name) === shown) return []
    return [`  ${titleOf(tableNamed(name, definition, labels[name]))}`, `    ${ownTableFile(name)}`]
  })
  return lines.length === 0 ? [] : ['', 'Other tables, which "pacgum scores FILE" prints:', ...lines]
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
  if (words.length === 0 || entries.length === 0) otherTableLines(file).forEach(say)
}
