import { InputError } from '../core/errors.ts'
import { BACKUP_EXTENSION, CHALLENGE_EXTENSION } from '../formats/extensions.ts'
import { extensionOf } from '../formats/text/source.ts'
import { chooseGame, hasGameFlags } from './game-options.ts'
import { launchPlay, type PlayFlags } from './play.ts'

export interface OpenFlags extends PlayFlags {
  readonly save?: boolean
  readonly load?: boolean
  readonly silent?: boolean
}

function folderOf(words: readonly string[]): string {
  if (words.length > 1) throw new InputError('-save and -load take one folder, or none for the working directory')
  return words.at(0) ?? '.'
}

function refuseGameFlags(flags: OpenFlags, why: string): void {
  const { bot, botCmd, against, ghostBot, ghostCmd, record } = flags
  if (hasGameFlags(flags) || [bot, botCmd, against, ghostBot, ghostCmd, record].some(Boolean)) throw new InputError(why)
}

/** `pacgum` with no command. */
export async function open(words: readonly string[], flags: OpenFlags): Promise<void> {
  if (flags.silent && !flags.load) throw new InputError('-silent goes with -load')
  if (flags.save) return (await import('./save.ts')).save(folderOf(words), flags)
  if (flags.load) {
    refuseGameFlags(flags, '-load takes no game or bot options: a recording holds all its moves')
    return (await import('./load.ts')).load(folderOf(words), flags)
  }
  if (words.some((word) => extensionOf(word) === '.replay')) {
    if (words.length > 1) throw new InputError('a replay is opened alone, with no other file')
    refuseGameFlags(flags, 'a replay takes no game or bot options: it holds its own')
    return (await import('./replay.ts')).replay(words[0], flags)
  }
  if (words.length === 1 && (words[0].includes('#race=') || extensionOf(words[0]) === CHALLENGE_EXTENSION)) {
    refuseGameFlags(flags, 'a challenge takes no game or bot options: it holds its own')
    return (await import('./race.ts')).race(words[0], flags)
  }
  const backup = words.find((word) => extensionOf(word) === BACKUP_EXTENSION)
  if (backup !== undefined) throw new InputError('this is a backup, which "pacgum restore" takes', { file: backup })
  if (words.length === 0) {
    if (hasGameFlags(flags)) throw new InputError('game options need a game, as in "pacgum play arcade --level 5"')
    return launchPlay({}, flags)
  }
  const chosen = await chooseGame(words, flags)
  return launchPlay({ chosen, opensOnMenu: chosen.definition.config !== undefined }, flags)
}
