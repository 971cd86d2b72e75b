import type { Command } from 'commander'
import { examples, withDisplayOptions } from './options.ts'

function declareEdit(command: Command): void {
  command
    .description('draw a level, test it and share it')
    .argument('[FILE]', "a level, which may be new, broken or another game's, or a link that holds one")
    .option('--write <OUT>', "bring in another game's maze on guesses, write it as a level, and exit")
    .option('--maze <N>', 'with --write, which of several mazes in the file')
    .option('--link', 'print a link that holds the level, and exit')
    .option('--site <URL>', 'the page that links lead to (default: that of "pacgum web")')
    .action(async (file, flags) => (await import('../edit.ts')).edit(file, flags))
  examples(
    withDisplayOptions(command),
    'pacgum edit mine.txt',
    'pacgum edit board.py --write board.txt',
    'pacgum edit mine.txt --link --site https://example.org/pacgum/',
  )
}

function declareCheck(command: Command): void {
  command
    .description('read levels, configs and replays, and report on them')
    .argument('<FILE...>', 'a folder stands for its .screen files')
    .option('--json', 'print the reports as JSON')
    .action(async (files, flags) => (await import('../check.ts')).check(files, flags))
  examples(command, 'pacgum check my-level.screen', 'pacgum check config.json --json')
}

export const LEVEL_COMMANDS = {
  edit: declareEdit,
  check: declareCheck,
}
