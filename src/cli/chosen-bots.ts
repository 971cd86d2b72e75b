import { basename } from 'node:path'
import type { BotChoice, Platform } from '../app/scene.ts'
import { InputError } from '../core/errors.ts'
import { GHOST_TEAM, PACMAN_TEAM, type Team } from '../core/seats.ts'
import type { GameDefinition } from '../games/definition.ts'
import type { Steering } from '../games/modes.ts'
import type { BotHandle } from '../host/bots/open.ts'
import { openBot } from '../host/bots/open.ts'
import type { BotSpec } from '../host/bots/spec.ts'
import { modeAgainst } from '../host/bots/spec.ts'
import {
  type BotFlags,
  botSettingsOf,
  botSpecOf,
  checkGhostFlags,
  confinedAll,
  namedBots,
  valuesOf,
} from './bot-options.ts'

export interface PlayBotFlags extends BotFlags {
  /** The second team's bot. */
  readonly against?: string
}

export interface ChosenBots extends Pick<Platform, 'bot' | 'teamBots' | 'ghostBot' | 'dangerMap'> {
  /** Present if a game and a ghost bot were chosen. */
  readonly steering?: Steering
  readonly close?: () => Promise<unknown>
}

function choiceOf(bot: BotHandle, spec?: BotSpec): BotChoice {
  return { name: bot.name, isBuiltIn: spec?.kind === 'built-in', pilot: (setup) => bot.pilot(setup) }
}

/** The bots for the two teams, in order, as far as they are named. */
function teamSpecsOf(flags: PlayBotFlags): BotSpec[] {
  const { paths, commands } = valuesOf(flags, 'team')
  const specs = [
    ...namedBots(flags, 'team', paths, commands),
    ...namedBots(flags, 'team', [flags.against ?? []].flat(), []),
  ]
  if (specs.length > 2) throw new InputError('only two teams can play a game: `pacgum arena` compares more')
  // Confined together, so that neither can read the other.
  return confinedAll(specs, flags)
}

function openTeams(flags: PlayBotFlags, { teams }: GameDefinition, onOutput: (line: string) => void): ChosenBots {
  const specs = teamSpecsOf(flags)
  const byTeam = flags.against !== undefined && specs.length === 1 ? [undefined, ...specs] : specs
  const bots = byTeam.map((spec, index) => {
    const team = teams[index]
    const prefixed = (line: string): void => onOutput(`[${team.name}] ${line}`)
    return spec && openBot(spec, { ...botSettingsOf(flags), team, onOutput: prefixed })
  })
  return {
    teamBots: bots.map((bot, index) => bot && { ...choiceOf(bot, byTeam[index]), name: basename(bot.name) }),
    close: () => Promise.all(bots.map(async (bot) => bot?.close())),
  }
}

/** The bots that the flags name, for play on a screen. With no game, it starts on the main menu. */
export function openChosenBots(
  flags: PlayBotFlags,
  game: GameDefinition | undefined,
  onOutput: (line: string) => void,
): ChosenBots {
  if (game) checkGhostFlags(flags, game)
  if (game?.field) return openTeams(flags, game, onOutput)
  if (flags.against !== undefined)
    throw new InputError('--against names a team, as in "pacgum play capture --against mine"')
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
    bot: bot && choiceOf(bot, spec),
    ghostBot,
    steering,
    dangerMap: settings.dangerMap,
    close: () => Promise.all([bot?.close(), ghostBot?.close()]),
  }
}
