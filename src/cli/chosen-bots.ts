import type { Platform } from '../app/scene.ts'
import { InputError } from '../core/errors.ts'
import { GHOST_TEAM, PACMAN_TEAM, type Team } from '../core/seats.ts'
import type { GameDefinition } from '../games/definition.ts'
import type { Steering } from '../games/modes.ts'
import type { BotHandle } from '../host/bots/open.ts'
import { openBot } from '../host/bots/open.ts'
import type { BotSpec } from '../host/bots/spec.ts'
import { modeAgainst } from '../host/bots/spec.ts'
import { type BotFlags, botSettingsOf, botSpecOf, checkGhostFlags } from './bot-options.ts'

export interface ChosenBots extends Pick<Platform, 'bot' | 'ghostBot' | 'dangerMap'> {
  /** Present if a game and a ghost bot were chosen. */
  readonly steering?: Steering
  readonly close?: () => Promise<unknown>
}

/** The bots that the flags name, for play on a screen. With no game, it starts on the main menu. */
export function openChosenBots(
  flags: BotFlags,
  game: GameDefinition | undefined,
  onOutput: (line: string) => void,
): ChosenBots {
  if (game) checkGhostFlags(flags, game)
  const settings = botSettingsOf(flags)
  const spec = botSpecOf(flags)
  const ghostSpec = botSpecOf(flags, 'ghosts')
  const steering = game && ghostSpec && modeAgainst(game, ghostSpec)?.steering
  if (ghostSpec?.kind === 'built-in' && !game)
    throw new InputError('pack needs a game, as in "pacgum play arcade --ghost-bot pack"')
  // The built-in team is one of the app's own modes.
  const opened = [spec, ghostSpec?.kind === 'built-in' ? undefined : ghostSpec]
  const hasTwo = opened.every((each) => each && each.kind !== 'built-in')
  const open = (team: Team, each?: BotSpec): BotHandle | undefined =>
    each && openBot(each, { ...settings, team, onOutput: (line) => onOutput(hasTwo ? `[${each.name}] ${line}` : line) })
  const [bot, ghostBot] = [open(PACMAN_TEAM, opened[0]), open(GHOST_TEAM, opened[1])]
  return {
    bot: bot && { name: bot.name, isBuiltIn: spec?.kind === 'built-in', pilot: (setup) => bot.pilot(setup) },
    ghostBot,
    steering,
    dangerMap: settings.dangerMap,
    close: () => Promise.all([bot?.close(), ghostBot?.close()]),
  }
}
