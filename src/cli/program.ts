import { Command, Option } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { printable } from '../core/text.ts'
import { GAMES } from '../games/catalogue.ts'
import { flagOf } from './flags.ts'
import { open } from './open.ts'
import { play } from './play.ts'

const GAME_IDS = GAMES.map(({ id }) => id).join(', ')
const CONTEST_OPTION = ['--contest <DIR>', "the course's contest code, for teams with a myTeam.py"] as const
const GHOST_FLAGS = ['ghostBot', 'ghostCmd']
const ONE_DASH_MODES = /^-(save|load|silent)$/i

function examples(command: Command, ...lines: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`)
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value]

function withRuleOptions(command: Command): Command {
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

function withGameOptions(command: Command, defaultSeed: string): Command {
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

function withDisplayOptions(command: Command): Command {
  return command
    .option('--ascii', 'draw with ASCII characters only')
    .option('--speed <X>', 'run at X times the usual speed, from 0.05 to 100')
    .option('--mute', 'do not ring the bell')
}

function withPlayOptions(command: Command): Command {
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
    .option('--record <FILE>', 'save the game as a replay')
    .option('--force', 'let --record replace an existing file')
}

/** The settings that every command inherits. */
function newProgram(): Command {
  return new Command('pacgum')
    .description(`Pac-Man games (${GAME_IDS}) for players, level authors and bot authors.`)
    .usage('[command] [options] [FILE...]')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .helpCommand(true)
    .configureOutput({
      outputError: (text, write) =>
        write(
          text
            .replace(/^error/, 'pacgum')
            .split('\n')
            .map(printable)
            .join('\n'),
        ),
    })
}

/** `pacgum` with no command. */
function declareOpen(program: Command): void {
  withPlayOptions(program.argument('[FILE...]', 'levels, a config or a replay to open; with none, the menu'))
    .optionsGroup('Recordings of the screen game, in the working directory or a named folder (one dash works too):')
    .addOption(new Option('--save', 'play, and write .steps and .results files').conflicts('load'))
    .option('--load', 'watch the recordings, and test each')
    .option('--silent', 'with --load, print only the test results')
    .action(open)
  examples(program, 'pacgum', 'pacgum my-level.screen', 'pacgum config.json', 'pacgum -save', 'pacgum -load -silent')
}

function declarePlay(command: Command): void {
  command
    .description('start a game at once')
    .usage('[options] [GAME] [FILE...]')
    .argument('[GAME FILE...]', `GAME is one of ${GAME_IDS}; FILEs are levels, or a config for maze`)
    .action(play)
  examples(
    withPlayOptions(command),
    'pacgum play arcade --level 5 --ghosts textbook',
    'pacgum play screen --difficulty expert --record expert.replay',
    'pacgum play course --bot danger --speed 2',
  )
}

function declareWeb(command: Command): void {
  command
    .description('play in a browser')
    .argument('[FILE...]', 'levels, recordings, a config or a replay to open')
    .option('--port <N>', 'the port to listen on (default 1980); 0 picks a free one')
    .option('--no-open', 'print the address without opening a browser')
    .option('--lan', 'let other devices on the network reach the page')
    .option('--export <DIR>', 'write the page and any FILEs as a static site, zipped if DIR ends in .zip, and exit')
    .option('--storage <NAME>', "with --export: a name by which players' data is found again in another folder")
    .option('--move-timeout <MS>', 'how long a bot on /bot may take over a move; 0 waits for ever')
    .action(async (files, flags) => (await import('./web.ts')).web(files, flags))
  examples(command, 'pacgum web', 'pacgum web config.json --port 0 --no-open', 'pacgum web --export site')
}

function declareEdit(command: Command): void {
  command
    .description('draw a level, test it and share it')
    .argument('[FILE]', 'a level, which may be new or broken, or a link that holds one')
    .option('--link', 'print a link that holds the level, and exit')
    .option('--site <URL>', 'the page that links lead to (default: that of "pacgum web")')
    .action(async (file, flags) => (await import('./edit.ts')).edit(file, flags))
  examples(
    withDisplayOptions(command),
    'pacgum edit mine.txt',
    'pacgum edit mine.txt --link --site https://example.org/pacgum/',
  )
}

function declareArena(command: Command): void {
  command
    .description('measure and rank bots over many games, with no display')
    .usage('[options] [GAME] [FILE...]')
    .argument('[GAME FILE...]', `GAME is one of ${GAME_IDS}; FILEs are levels, or a config for maze`)
    .action(async (words, flags) => (await import('./arena.ts')).arena(words, flags))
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
    .option('--results <DIR>', "keep each game's result there, and play only what is missing")
    .option('--shard <I/N>', 'play only the Ith of N parts, into --results')
    .option('--on <slurm>', 'have Slurm play the parts, as a job array')
    .option('--record <DIR>', 'save each game as DIR/BOT/SEED.replay, or DIR/BOT/GHOST-BOT/SEED.replay')
    .option('--force', 'let --record and --report replace what an earlier run wrote')
    .option('--json', 'print the results as JSON')
    .addOption(new Option('--csv', 'print a row for each game').conflicts('json'))
    .addHelpText(
      'after',
      '\nThe default bot is danger. To rank several, repeat --bot or --bot-cmd, or give --bot a folder.\nWith ghost bots, every pair plays the same seeds and both sides are ranked.',
    )
  examples(
    command,
    'pacgum arena course --bot danger --games 1000',
    'pacgum arena arcade --bot my-bot.js --bot-cmd "python3 bot.py" --stop-after 1',
    'pacgum arena course --bot submissions --report site',
    'pacgum arena course a.txt b.txt --suite --bot old.py --bot new.py',
    'pacgum arena capture --bot teams --against raid --level generated',
    'pacgum arena arcade --stop-after 1 --bot pacmen --ghost-bot ghosts --ghost-bot pack',
  )
}

function declareMark(command: Command): void {
  command
    .description('give marks to a bot or a class, by an assignment')
    .argument('<ASSIGNMENT>', 'its file, or course or capture for those that come with Pacgum')
    .argument('<BOT|FOLDER>', "your bot, or a course site's download")
    .option('--out <DIR>', "where a class's grade sheets and feedback go (default: marks)")
    .option('--force', 'let them replace earlier ones')
    .option('--gradescope <FILE>', "mark one submission, and write the autograder's results.json")
    .option('--results <DIR>', "keep each game's result there, and play only what is missing")
    .option('--secret <TEXT|random|none>', 'decides the dice (default: random for a class, and for Gradescope)')
    .option('--sandbox', 'confine every bot (the default for a class)')
    .option('--no-sandbox', 'confine no bot')
    .option(...CONTEST_OPTION)
    .option('--jobs <N>', 'games played at once (default: one for each core)')
    .option('--json', 'print the marks as JSON')
    .action(async (assignment, bot, flags) => (await import('./mark.ts')).mark(assignment, bot, flags))
  examples(command, 'pacgum mark course my-bot', 'pacgum mark week-3.json submissions.zip --results kept')
}

function declareNew(command: Command): void {
  command
    .description('write a bot that works, to start from')
    .argument('<DIR>', 'its folder')
    .option('--lang <js|ts|python|java|cpp>', 'its language', 'js')
    .option('--game <GAME>', 'the game that it is for: for capture it is a team', 'course')
    .action(async (folder, flags) => (await import('./new.ts')).newBot(folder, flags))
  examples(command, 'pacgum new my-bot --lang python', 'pacgum new my-team --game capture')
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
    .action(async (file, flags) => (await import('./view.ts')).view(file, flags))
  examples(
    command,
    'pacgum view lost.replay --tick 120',
    'pacgum view lost.replay --death 1 --bot my-bot',
    'pacgum view lost.replay --tick 120 --messages | python3 bot.py',
  )
}

function declareReplay(command: Command): void {
  command
    .description('watch a replay, or verify it')
    .argument('<FILE>')
    .option('--verify', 're-run it with no display, and name the first checkpoint that differs')
    .option('--json', 'verify it, and print the verdict as JSON')
    .action(async (file, flags) => (await import('./replay.ts')).replay(file, flags))
  examples(withDisplayOptions(command), 'pacgum replay expert.replay --speed 2', 'pacgum replay expert.replay --verify')
}

function declareReview(command: Command): void {
  command
    .description("go through a replay's deaths: why each happened, and a way out")
    .argument('<FILE>', 'a replay')
    .option('--json', 'print them as JSON, with no display')
    .action(async (file, flags) => (await import('./review.ts')).review(file, flags))
  examples(withDisplayOptions(command), 'pacgum review lost.replay', 'pacgum review lost.replay --json')
}

function declareCheck(command: Command): void {
  command
    .description('read levels, configs and replays, and report on them')
    .argument('<FILE...>', 'a folder stands for its .screen files')
    .option('--json', 'print the reports as JSON')
    .action(async (files, flags) => (await import('./check.ts')).check(files, flags))
  examples(command, 'pacgum check my-level.screen', 'pacgum check config.json --json')
}

function declareScores(command: Command): void {
  command
    .description('print a highscore table')
    .usage('[options] [GAME] [FILE...]')
    .argument('[GAME FILE...]', 'a game (default arcade) and its levels, a config, or a highscore file')
    .option('--json', 'print the table as JSON')
    .action(async (words, flags) => (await import('./scores.ts')).scores(words, flags))
  examples(
    withRuleOptions(command),
    'pacgum scores',
    'pacgum scores screen --difficulty expert',
    'pacgum scores config.json --json',
  )
}

function declareDaily(command: Command): void {
  command
    .description("play today's maze: three minutes, the same for everybody")
    .action(async (flags) => (await import('./daily.ts')).daily(flags))
  examples(withDisplayOptions(command), 'pacgum daily')
}

function declareRace(command: Command): void {
  command
    .description("check a friend's challenge, and race it")
    .argument('<LINK|FILE>', 'its link, or a .challenge file')
    .action(async (given, flags) => (await import('./race.ts')).race(given, flags))
  examples(
    withDisplayOptions(command),
    "pacgum race 'https://example.org/pacgum/#race=1.eJyr...'",
    'pacgum race arcade-4410.challenge',
  )
}

function declareBackup(command: Command): void {
  command
    .description('put all your games, scores, levels and settings in one file')
    .argument('[FILE]', 'a new file (default pacgum-DATE.backup)')
    .action(async (file) => (await import('./backup.ts')).backUpTo(file))
  examples(command, 'pacgum backup')
}

function declareRestore(command: Command): void {
  command
    .description('add what a backup holds, and lose nothing')
    .argument('<FILE>', 'a backup, from a terminal or a browser')
    .action(async (file) => (await import('./backup.ts')).restoreFrom(file))
  examples(command, 'pacgum restore pacgum-2027-01-31.backup')
}

const COMMANDS = new Map([
  ['play', declarePlay],
  ['daily', declareDaily],
  ['race', declareRace],
  ['web', declareWeb],
  ['edit', declareEdit],
  ['arena', declareArena],
  ['mark', declareMark],
  ['new', declareNew],
  ['view', declareView],
  ['replay', declareReplay],
  ['review', declareReview],
  ['check', declareCheck],
  ['scores', declareScores],
  ['backup', declareBackup],
  ['restore', declareRestore],
])

/** Declaring them all would delay the first frame, so it is left to the command lines that may print the help. */
function programFor(args: readonly string[]): Command {
  const program = newProgram()
  const named = COMMANDS.get(args[0])
  if (named) named(program.command(args[0]))
  else declareOpen(program)
  if (!named && args.length > 0) for (const [name, declare] of COMMANDS) declare(program.command(name))
  return program
}

/** Playing is built in, so that it starts soonest. Any other command's code is loaded when it runs. */
export async function runProgram(args: readonly string[]): Promise<void> {
  const program = programFor(args)
  // Before a command's name, the root would take an option for its own and drop it in silence.
  program.hook('preSubcommand', (_, command) => {
    if (args[0] !== command.name()) program.error(`error: options go after the command: pacgum ${command.name()} ...`)
  })
  const spelled = args.map((arg) => (ONE_DASH_MODES.test(arg) ? `-${arg.toLowerCase()}` : arg))
  await program.parseAsync(spelled, { from: 'user' })
}
