import { type Command, Option } from 'commander'
import { CONTEST_OPTION, collect, examples, GAME_IDS, GHOST_FLAGS, withGameOptions } from './options.ts'

function withKeepingOptions(command: Command): Command {
  return command
    .option('--results <DIR>', "keep each game's result there, and play only what is missing")
    .option('--shard <I/N>', 'play only the Ith of N parts, into --results')
    .option('--on <slurm>', 'have Slurm play the parts, as a job array')
}

function declareNew(command: Command): void {
  command
    .description('write a bot that works, to start from')
    .argument('<DIR>', 'its folder')
    .option('--lang <js|ts|python|java|cpp>', 'its language', 'js')
    .option('--game <GAME>', 'the game that it is for: for capture it is a team', 'course')
    .action(async (folder, flags) => (await import('../new.ts')).newBot(folder, flags))
  examples(command, 'pacgum new my-bot --lang python', 'pacgum new my-team --game capture')
}

function declareArena(command: Command): void {
  command
    .description('measure and rank bots over many games, with no display')
    .usage('[options] [GAME] [FILE...]')
    .argument('[GAME FILE...]', `GAME is one of ${GAME_IDS}; FILEs are levels, or a config for maze`)
    .action(async (words, flags) => (await import('../arena.ts')).arena(words, flags))
  withGameOptions(command, '1')
    .option(
      '--games <N>',
      'games for each bot, on seeds that count up from --seed (default 100; in capture 10 a side and pair)',
    )
    .option(
      '--against <NAME|FILE|FOLDER>',
      'in capture, play every team against these only, and not each other',
      collect,
    )
    .option('--jobs <N>', 'games played at once (default: one for each core)')
    .option('--stop-after <N>', 'count a game as won after N levels')
    .option('--max-ticks <N>', 'end a game as unfinished at this tick (default: after ten minutes with no dot eaten)')
    .option('--suite', 'play each level as a game of its own, with a result for each')
    .option('--report <DIR>', 'write a leaderboard as a static site, with games to watch')
    .option('--anonymous', 'leave all names out of the report, and write a key beside it')
    .option('--record <DIR>', 'save each game as DIR/BOT/SEED.replay, or DIR/BOT/GHOST-BOT/SEED.replay')
    .option('--force', 'let --record and --report replace what an earlier run wrote')
    .option('--json', 'print the results as JSON')
    .addOption(new Option('--csv', 'print a row for each game').conflicts('json'))
    .addHelpText(
      'after',
      '\nThe default bot is danger. To rank several, repeat --bot or --bot-cmd, or give --bot a folder.\nWith ghost bots, every pair plays the same seeds and both sides are ranked.',
    )
  examples(
    withKeepingOptions(command),
    'pacgum arena course --bot danger --games 1000',
    'pacgum arena arcade --bot my-bot.js --bot-cmd "python3 bot.py" --stop-after 1',
    'pacgum arena course --bot submissions --report site',
    'pacgum arena course a.txt b.txt --suite --bot old.py --bot new.py',
    'pacgum arena capture --bot teams --against raid --level generated',
    'pacgum arena arcade --stop-after 1 --bot pacmen --ghost-bot ghosts --ghost-bot pack',
  )
}

function declareView(command: Command): void {
  command
    .description('print what a bot sees at a tick of a replay, or ask a bot what it does there')
    .argument('<FILE>', 'a replay')
    .option('--tick <N>', "the tick (default: the bot's last turn)")
    .addOption(new Option('--death <N>', "the bot's last turn before its Nth death").conflicts('tick'))
    .option('--team <red|blue>', 'in capture: whose view, messages or bot it is (default: the whole view, and red)')
    .addOption(
      new Option('--messages', "print a program's input up to that turn").conflicts([
        'bot',
        'botCmd',
        'ghostMessages',
        ...GHOST_FLAGS,
      ]),
    )
    .addOption(
      new Option('--ghost-messages', "the same for the ghosts' program").conflicts(['bot', 'botCmd', ...GHOST_FLAGS]),
    )
    .option('--bot <NAME|FILE|FOLDER>', 'show this bot the game up to that turn, and print its answer', collect)
    .option('--bot-cmd <COMMAND>', 'the same for a program', collect)
    .option('--ghost-bot <NAME|FILE|FOLDER>', "the same for a ghost bot, at the ghosts' turn", collect)
    .option('--ghost-cmd <COMMAND>', 'the same for a program that steers the ghosts', collect)
    .option(...CONTEST_OPTION)
    .option('--move-timeout <MS>', 'how long it may take over a move; 0 waits for ever')
    .action(async (file, flags) => (await import('../view.ts')).view(file, flags))
  examples(
    command,
    'pacgum view lost.replay --tick 120',
    'pacgum view lost.replay --death 1 --bot my-bot',
    'pacgum view lost.replay --tick 120 --messages | python3 bot.py',
  )
}

function declareMark(command: Command): void {
  command
    .description('give marks to a bot or a class, by an assignment')
    .argument('<ASSIGNMENT>', 'its file, or course or capture for those that come with Pacgum')
    .argument('<BOT|FOLDER>', "your bot, or a course site's download")
    .option('--out <DIR>', "where a class's grade sheets and feedback go", 'marks')
    .option('--force', 'let them replace earlier ones')
    .option('--gradescope <FILE>', "mark one submission, and write the autograder's results.json")
    .option('--secret <TEXT|random|none>', 'decides the dice (default: random for a class, and for Gradescope)')
    .option('--sandbox', 'confine every bot (the default for a class)')
    .option('--no-sandbox', 'confine no bot')
    .option(...CONTEST_OPTION)
    .option('--jobs <N>', 'games played at once (default: one for each core)')
    .option('--json', 'print the marks as JSON')
    .action(async (assignment, bot, flags) => (await import('../mark.ts')).mark(assignment, bot, flags))
  examples(
    withKeepingOptions(command),
    'pacgum mark course my-bot',
    'pacgum mark week-3.json submissions.zip --results kept',
  )
}

export const BOT_COMMANDS = {
  new: declareNew,
  arena: declareArena,
  view: declareView,
  mark: declareMark,
}
