import { definitionOf } from '../../games/catalogue.ts'
import { fixtureOf, nthSetup, type Plan, type Venue } from '../../host/arena/plan.ts'
import { replayFileOf } from '../../host/arena/replay-folders.ts'
import { commandLineOf } from '../command-line.ts'
import { flagOf } from '../flags.ts'

function playWords(plan: Plan, { files, pick, setup }: Venue, bot: number, seed: number): string[] {
  const { game, level, options } = setup
  const { kind, name, folder } = plan.bots[bot]
  const changed = definitionOf(game).options.filter((option) => options[option.key] !== option.default)
  const values = {
    '--level': pick ?? (level > 1 ? level : undefined),
    [kind === 'program' && folder === undefined ? '--bot-cmd' : '--bot']: name,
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

/** The command that shows one bot's game. A replay shows the very game even if the bot is not repeatable. */
export function watchCommandOf(plan: Plan, bot: number, game: number): string {
  const { venue, seedIndex } = fixtureOf(plan, game)
  const { seed } = nthSetup(plan.venues[venue].setup, seedIndex)
  const folder = plan.replayFolders?.[bot][venue]
  if (folder !== undefined) return commandLineOf(['replay', replayFileOf(folder, seed)])
  if (plan.settings.keepState) return 'add --record DIR, since with --keep-state a seed alone gives another game'
  return commandLineOf(playWords(plan, plan.venues[venue], bot, seed))
}
