import { definitionOf } from '../../games/catalogue.ts'
import { botsOn, fixtureOf, type Plan, pairOf, sidesOf, type Venue } from '../../host/arena/plan.ts'
import { replayFileOf } from '../../host/arena/replay-folders.ts'
import type { Played } from '../../host/arena/shift.ts'
import { botFlagOf } from '../bot-options.ts'
import { commandLineOf } from '../command-line.ts'
import { flagOf } from '../flags.ts'

function playWords(plan: Plan, { files, pick, setup }: Venue, pair: number, seed: number): string[] {
  const { game, level, options } = setup
  const bots = sidesOf(plan).map((side): [string, string] => {
    const bot = botsOn(plan, side)[pairOf(plan, pair)[side]]
    return [botFlagOf(side, bot), bot.name]
  })
  const changed = definitionOf(game).options.filter((option) => options[option.key] !== option.default)
  const values = {
    '--level': pick ?? (level > 1 ? level : undefined),
    ...Object.fromEntries(bots),
    '--danger-map': plan.settings.dangerMap,
    '--move-timeout': plan.settings.moveTimeout,
    '--start-timeout': plan.settings.startTimeout,
    '--seed': seed,
  }
  return [
    'play',
    game,
    ...files,
    ...changed.flatMap((option) => [flagOf(option), ...(option.default === true ? [] : [String(options[option.key])])]),
    ...Object.entries(values).flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)])),
  ]
}

/** The command that shows a game. A replay shows the very game even if the bot is not repeatable. */
export function watchCommandOf(plan: Plan, { pair, game, result: { seed } }: Played): string {
  const { venue } = fixtureOf(plan, game)
  const folder = plan.replayFolders?.[pair][venue]
  if (folder !== undefined) return commandLineOf(['replay', replayFileOf(folder, seed)])
  if (plan.settings.keepState) return 'add --record DIR, since with --keep-state a seed alone gives another game'
  return commandLineOf(playWords(plan, plan.venues[venue], pair, seed))
}
