import { type Command, Option } from 'commander'
import { open } from '../open.ts'
import { play } from '../play.ts'
import { examples, GAME_IDS, withDisplayOptions, withPlayOptions, withRuleOptions } from './options.ts'

/** `pacgum` with no command. */
export function declareOpen(program: Command): void {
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

function declareDaily(command: Command): void {
  command
    .description("play today's maze: three minutes, the same for everybody")
    .action(async (flags) => (await import('../daily.ts')).daily(flags))
  examples(withDisplayOptions(command), 'pacgum daily')
}

function declareRace(command: Command): void {
  command
    .description("check a friend's challenge, and race it")
    .argument('<LINK|FILE>', 'its link, or a .challenge file')
    .action(async (given, flags) => (await import('../race.ts')).race(given, flags))
  examples(
    withDisplayOptions(command),
    "pacgum race 'https://example.org/pacgum/#race=1.eJyr...'",
    'pacgum race arcade-4410.challenge',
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
    .action(async (files, flags) => (await import('../web.ts')).web(files, flags))
  examples(command, 'pacgum web', 'pacgum web config.json --port 0 --no-open', 'pacgum web --export site')
}

function declareReplay(command: Command): void {
  command
    .description('watch a replay, or verify it')
    .argument('<FILE>')
    .option('--verify', 're-run it with no display, and name the first checkpoint that differs')
    .option('--json', 'verify it, and print the verdict as JSON')
    .action(async (file, flags) => (await import('../replay.ts')).replay(file, flags))
  examples(withDisplayOptions(command), 'pacgum replay expert.replay --speed 2', 'pacgum replay expert.replay --verify')
}

function declareReview(command: Command): void {
  command
    .description("go through a replay's deaths: why each happened, and a way out")
    .argument('<FILE>', 'a replay')
    .option('--json', 'print them as JSON, with no display')
    .action(async (file, flags) => (await import('../review.ts')).review(file, flags))
  examples(withDisplayOptions(command), 'pacgum review lost.replay', 'pacgum review lost.replay --json')
}

function declareScores(command: Command): void {
  command
    .description('print a highscore table')
    .usage('[options] [GAME] [FILE...]')
    .argument('[GAME FILE...]', 'a game (default arcade) and its levels, a config, or a highscore file')
    .option('--json', 'print the table as JSON')
    .action(async (words, flags) => (await import('../scores.ts')).scores(words, flags))
  examples(
    withRuleOptions(command),
    'pacgum scores',
    'pacgum scores screen --difficulty expert',
    'pacgum scores config.json --json',
  )
}

function declareBackup(command: Command): void {
  command
    .description('put all your games, scores, levels and settings in one file')
    .argument('[FILE]', 'a new file (default pacgum-DATE.backup)')
    .action(async (file) => (await import('../backup.ts')).backUpTo(file))
  examples(command, 'pacgum backup')
}

function declareRestore(command: Command): void {
  command
    .description('add what a backup holds, and lose nothing')
    .argument('<FILE>', 'a backup, from a terminal or a browser')
    .action(async (file) => (await import('../backup.ts')).restoreFrom(file))
  examples(command, 'pacgum restore pacgum-2027-01-31.backup')
}

export const PLAYING_COMMANDS = {
  play: declarePlay,
  daily: declareDaily,
  race: declareRace,
  web: declareWeb,
  replay: declareReplay,
  review: declareReview,
  scores: declareScores,
  backup: declareBackup,
  restore: declareRestore,
}
