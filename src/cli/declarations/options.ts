// The options that several commands have.
import { type Command, Option } from 'commander'
import { GAMES } from '../../games/catalogue.ts'
import { flagOf } from '../flags.ts'

export const GAME_IDS = GAMES.map(({ id }) => id).join(', ')
export const CONTEST_OPTION = ['--contest <DIR>', "the course's contest code, for teams with a myTeam.py"] as const
export const GHOST_FLAGS = ['ghostBot', 'ghostCmd']

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value]

export function examples(command: Command, ...lines: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`)
}

export function withRuleOptions(command: Command): Command {
  command.optionsGroup('Game options:').option('--level <N|NAME>', 'start on this level')
  const uses = GAMES.flatMap(({ id, options }) => options.map((option) => ({ id, option, flag: flagOf(option) })))
  for (const flag of new Set(uses.map((use) => use.flag))) {
    const own = uses.filter((use) => use.flag === flag)
    const values = new Set(own.flatMap(({ option }) => option.choices.map(({ value }) => value)))
    const meanings = own.map(({ id, option: { label, choices, default: fallback } }) =>
      `${id}: ${label} ${fallback === true ? choices[1].label : `(default ${fallback})`}`.toLowerCase(),
    )
    command.option(flag.startsWith('--no-') ? flag : `${flag} <${[...values].join('|')}>`, meanings.join('; '))
  }
  return command
}

export function withGameOptions(command: Command, defaultSeed: string): Command {
  return withRuleOptions(command)
    .option('--seed <N|random>', `a whole number from 0 to 4294967295 (default ${defaultSeed})`)
    .option('--secret <TEXT|random|none>', 'with the seed, decides the dice, which a bot then cannot work out')
    .optionsGroup('Bot options:')
    .option('--bot <NAME|FILE|FOLDER>', 'danger, search, random, or your own; in capture red, then blue', collect)
    .option('--bot-cmd <COMMAND>', 'a program that speaks the bot protocol', collect)
    .option('--ghost-bot <NAME|FILE|FOLDER>', 'a bot that steers the ghosts: pack, or your own', collect)
    .option('--ghost-cmd <COMMAND>', 'the same for a program', collect)
    .option(...CONTEST_OPTION)
    .option('--danger-map <min|sum|product>', "the danger bot's measure")
    .option('--move-timeout <MS>', 'how long a bot may take over a move; 0 waits for ever')
    .option('--start-timeout <MS>', 'how long a bot may take to load (default 30000); 0 waits for ever')
    .option('--keep-state', "one process plays all of a bot's games, for a bot that learns")
    .option('--sandbox', 'confine every bot to a copy of its own files (the default for a folder of entrants)')
    .option('--no-sandbox', 'confine no bot')
    .optionsGroup('Options:')
}

export function withDisplayOptions(command: Command): Command {
  return command
    .option('--ascii', 'draw with ASCII characters only')
    .option('--speed <X>', 'run at X times the usual speed, from 0.05 to 100')
    .option('--mute', 'do not ring the bell')
}

export function withPlayOptions(command: Command): Command {
  return withDisplayOptions(withGameOptions(command, 'random'))
    .addOption(
      new Option('--versus', 'two people: Pac-Man and ghost by turns, or red and blue').conflicts([
        'asGhost',
        'bot',
        'botCmd',
        ...GHOST_FLAGS,
      ]),
    )
    .addOption(new Option('--as-ghost', 'be Blinky, against the autopilot or --bot').conflicts(GHOST_FLAGS))
    .addOption(
      new Option('--against <NAME|FILE|FOLDER>', 'in capture, the blue team: play against your own bot').conflicts(
        'versus',
      ),
    )
    .option('--record <FILE>', 'save the game as a replay')
    .option('--force', 'let --record replace an existing file')
}
