import { definitionOf } from '../../games/catalogue.ts'
import type { ArenaPlan } from '../../host/arena/plan.ts'
import type { Appearance, GameRecord } from '../../host/arena/records.ts'
import { botFlagOf } from '../bot-options.ts'
import { commandLineOf } from '../command-line.ts'
import { flagOf } from '../flags.ts'

function playWords(plan: ArenaPlan, { fixture: { venue, seed }, appearances, secret }: GameRecord): string[] {
  const { files, pick, setup } = venue
  const { game, level, options } = setup
  const bots = appearances.map(({ entrant: { team, bot } }): [string, string] => [botFlagOf(team.role, bot), bot.name])
  const changed = definitionOf(game).options.filter((option) => options[option.key] !== option.default)
  const values = {
    '--contest': appearances.flatMap(({ entrant: { bot } }) => bot.contest?.name ?? []).at(0),
    '--danger-map': plan.settings.dangerMap,
    '--move-timeout': plan.settings.moveTimeout,
    '--start-timeout': plan.settings.startTimeout,
    '--seed': seed,
    '--secret': secret,
  }
  return [
    'play',
    game,
    ...files,
    ...changed.flatMap((option) => [flagOf(option), ...(option.default === true ? [] : [String(options[option.key])])]),
    ...(pick === undefined && level === 1 ? [] : ['--level', pick ?? String(level)]),
    ...bots.flat(),
    ...Object.entries(values).flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)])),
    ...(appearances.some(({ entrant: { bot } }) => bot.kind === 'program' && bot.master?.sandbox) ? ['--sandbox'] : []),
  ]
}

/**
 * The command that shows a game. A replay shows the very game even if the bot is not repeatable. Undefined for work from
 * a download, which `play` does not take.
 */
export function watchCommandOf(plan: ArenaPlan, { game }: Appearance): string | undefined {
  if (game.replayFile !== undefined) return commandLineOf(['replay', game.replayFile])
  const kinds = game.appearances.map(({ entrant: { team, bot } }) => botFlagOf(team.role, bot))
  if (plan.sides && kinds.join() === '--bot-cmd,--bot') return 'add --record DIR, since play gives red to --bot'
  const isRenamed = ({ entrant: { submission } }: Appearance): boolean =>
    Boolean(submission?.isTidied ?? submission?.origin)
  if (game.appearances.some(isRenamed)) return undefined
  if (plan.settings.keepState) return 'add --record DIR, since with --keep-state a seed alone gives another game'
  return commandLineOf(playWords(plan, game))
}
