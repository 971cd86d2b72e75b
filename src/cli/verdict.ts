import { loneLevelOf } from '../app/choosing/links.ts'
import { counted } from '../core/text.ts'
import { tableNameOf } from '../formats/highscores/highscore-table.ts'
import { describeUnchecked, type Verdict } from '../formats/replay/replay-verdict.ts'
import { definitionOf } from '../games/catalogue.ts'
import type { Setup } from '../games/definition.ts'
import { ALONE } from '../games/modes.ts'
import { modeOf, resolveSetup, startGame } from '../games/setup.ts'
import { describeResult } from './result.ts'

const LEVELS_NAMED = 5

/** All that makes a game other than the usual one, so that a result cannot be taken for more than it is. */
export function describeSetup(setup: Setup): string {
  const definition = definitionOf(setup.game)
  const { levels, config } = setup
  const usual = resolveSetup({ game: setup.game })
  const options = definition.options.map(({ key }) => `${key} ${setup.options[key]}`)
  const isOwn = tableNameOf({ ...usual, levels, config }) !== tableNameOf(usual)
  const names = levels?.slice(0, LEVELS_NAMED).map(({ name, width, height }) => `${name} (${width} x ${height})`)
  const count = counted((levels ?? config?.levels ?? []).length, 'level')
  const own = levels ? `its own ${count}: ${names?.join(', ')}` : `its own config, of ${count}`
  const mode = modeOf(setup)
  const lone = loneLevelOf(setup)
  return [
    startGame(setup).view().cheats && 'CHEATS on',
    mode !== ALONE && `mode ${mode.label}`,
    ...options,
    setup.secret && `secret ${setup.secret}`,
    setup.level > 1 && `from level ${setup.level}`,
    lone ? `the built-in level ${lone.name}` : isOwn ? own : 'the built-in levels',
  ]
    .filter(Boolean)
    .join('; ')
}

/** What a replay turned out to be, a line each. */
export function verdictLines(setup: Setup, { result, unchecked }: Verdict): string[] {
  return [
    describeResult(setup.game, result),
    `Played with ${describeSetup(setup)}`,
    ...(unchecked ? [describeUnchecked(unchecked)] : []),
  ]
}
