import { hashText } from '../../core/text.ts'
import { type Table, type TableId, tableNameOf } from '../../formats/highscores/highscore-table.ts'
import { definitionOf, findDefinition } from '../../games/catalogue.ts'
import { type GameDefinition, phraseOf, type Setup } from '../../games/definition.ts'
import { ALONE, type Mode } from '../../games/modes.ts'
import { modeOf, startGame } from '../../games/setup.ts'
import type { Content } from '../choosing/content.ts'

const OWN_CONTENT = /-[0-9a-f]{8}$/
const COPY = /^[a-z]+-copy-([\w-]*)-[0-9a-f]{8}$/

function subtitleOf(
  definition: GameDefinition,
  { options, level }: Pick<Setup, 'options' | 'level'>,
  mode: Mode,
  source?: string,
): string {
  const shown = definition.options.filter(({ key, baseline, isAddOn }) => !isAddOn || options[key] !== baseline)
  const chosen = shown.map((option) => phraseOf(option, options[option.key]))
  return [source, mode !== ALONE && mode.label, ...chosen, level > 1 && `from level ${level}`]
    .filter(Boolean)
    .join(', ')
}

/** A config's file is for honest games only, so one with a cheat on has a table of its own. */
export function tableOf(setup: Setup, { scoreFile, source }: Pick<Content, 'scoreFile' | 'source'> = {}): Table {
  const definition = definitionOf(setup.game)
  const named = { name: tableNameOf(setup), title: definition.title }
  const hasCheats = setup.config !== undefined && startGame(setup).view().cheats
  if (scoreFile && !hasCheats) return { ...named, file: scoreFile.path, subtitle: scoreFile.name }
  const subtitle = subtitleOf(
    definition,
    setup,
    modeOf(setup),
    definition.levelCount === 1 ? setup.levels?.[0].name : source,
  )
  return { ...named, subtitle: hasCheats ? ['with cheats', subtitle].filter(Boolean).join(': ') : subtitle }
}

/** Whether its name holds a hash of levels or a config, which says nothing to a player. */
export function needsLabel({ name, file }: Table): boolean {
  return file === undefined && OWN_CONTENT.test(name)
}

/** A config's file may lie anywhere, so its scores are also kept in a table of this name, which a backup holds. */
export function copyNameOf({ name, file }: Required<TableId>): string {
  const [, stem = ''] = /([\w-]{0,40})\.json$/i.exec(file) ?? []
  return `${name.split('-')[0]}-copy-${stem}-${hashText(file)}`
}

export function gameOfTable(name: string): GameDefinition | undefined {
  return findDefinition(name.split('-')[0])
}

/** A stored table, as far as its name and its label tell. */
export function tableNamed(name: string, definition: GameDefinition, label?: unknown): Table {
  const copied = COPY.exec(name)?.[1]
  if (copied !== undefined) return { name, title: definition.title, subtitle: `a copy of ${copied}.json` }
  const valueOf = (key: string): string | undefined => new RegExp(`-${key.toLowerCase()}-([^-]+)`).exec(name)?.[1]
  const options = definition.options.map(({ key, choices, baseline }) => {
    return [key, choices.find(({ value }) => String(value) === valueOf(key))?.value ?? baseline]
  })
  const source = OWN_CONTENT.test(name)
    ? `other ${definition.config ? 'config' : 'levels'} (${name.slice(-8)})`
    : undefined
  const mode = definition.modes?.find(({ id }) => id === valueOf('against')) ?? ALONE
  const setup = { options: Object.fromEntries(options), level: Number(valueOf('level') ?? 1) }
  return {
    name,
    title: definition.title,
    subtitle: typeof label === 'string' ? label : subtitleOf(definition, setup, mode, source),
  }
}
