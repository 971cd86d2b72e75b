import { Command } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { printable } from '../core/text.ts'
import { BOT_COMMANDS } from './declarations/bots.ts'
import { LEVEL_COMMANDS } from './declarations/levels.ts'
import { GAME_IDS } from './declarations/options.ts'
import { declareOpen, PLAYING_COMMANDS } from './declarations/playing.ts'

const ONE_DASH_MODES = /^-(save|load|silent)$/i
const GROUPS = { 'Playing:': PLAYING_COMMANDS, 'Making levels:': LEVEL_COMMANDS, 'Bots and classes:': BOT_COMMANDS }
const COMMANDS = Object.entries(GROUPS).flatMap(([group, commands]) =>
  Object.entries(commands).map(([name, declare]) => ({ group, name, declare })),
)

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

/** Declaring them all would delay the first frame, so it is left to the command lines that may print the help. */
function programFor(args: readonly string[]): Command {
  const program = newProgram()
  const named = COMMANDS.find(({ name }) => name === args[0])
  if (named) named.declare(program.command(named.name))
  else declareOpen(program)
  if (!named && args.length > 0)
    for (const { group, name, declare } of COMMANDS) declare(program.command(name).helpGroup(group))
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
