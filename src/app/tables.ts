import { tableNameOf } from '../formats/highscore-table.ts'
import { definitionOf } from '../games/catalogue.ts'
import type { Setup } from '../games/definition.ts'
import type { Content, TableId } from './storage.ts'

/** A highscore table, and how to name it to a player. */
export interface Table extends TableId {
  readonly title: string
  readonly subtitle: string
}

export function tableOf(setup: Setup, { scoreFile, source }: Pick<Content, 'scoreFile' | 'source'> = {}): Table {
  const definition = definitionOf(setup.game)
  const options = definition.options.map(({ key, label, choices }) => {
    return `${label.toLowerCase()} ${choices.find(({ value }) => value === setup.options[key])?.label}`
  })
  const details = [source, ...options, setup.level > 1 && `from level ${setup.level}`]
  return {
    name: tableNameOf(setup),
    file: scoreFile,
    title: definition.title,
    subtitle: scoreFile ?? details.filter(Boolean).join(', '),
  }
}
