import { tableNameOf } from '../formats/highscore-table.ts'
import type { Setup } from '../games/row.ts'
import { rowOf } from '../games/table.ts'
import type { Content, TableId } from './storage.ts'

/** A highscore table, and how to name it to a player. */
export interface Table extends TableId {
  readonly title: string
  readonly subtitle: string
}

export function tableOf(setup: Setup, { scoreFile, source }: Pick<Content, 'scoreFile' | 'source'> = {}): Table {
  const row = rowOf(setup.game)
  const options = row.options.map(({ key, label, choices }) => {
    return `${label.toLowerCase()} ${choices.find(({ value }) => value === setup.options[key])?.label}`
  })
  const details = [source, ...options, setup.level > 1 && `from level ${setup.level}`]
  return {
    name: tableNameOf(setup),
    file: scoreFile,
    title: row.title,
    subtitle: scoreFile ?? details.filter(Boolean).join(', '),
  }
}
