import { BUILT_IN_BOTS, STAND_INS } from '../../bots/built-in.ts'
import { type Seat, seated } from '../../bots/driver.ts'
import { localPilot } from '../../bots/pilot.ts'
import { PACMAN_TEAM, type Team } from '../../core/seats.ts'
import { definitionOf } from '../../games/catalogue.ts'
import type { Setup } from '../../games/definition.ts'
import type { BotChoice, Platform } from '../scene.ts'

type Settings = Pick<Platform, 'dangerMap'>

export function builtInBot(name: string, { dangerMap }: Settings, team = PACMAN_TEAM): BotChoice {
  const bot = BUILT_IN_BOTS[name]
  return { name, isBuiltIn: true, pilot: (setup) => localPilot(bot.create({ dangerMap }), setup, team.name) }
}

export function standInFor(team: Team, settings: Settings = {}): BotChoice {
  return builtInBot(STAND_INS[team.role], settings, team)
}

/** For a game that nobody plays: a built-in bot in every seat that needs a pilot. */
export function standInSeats(setup: Setup, settings?: Settings): Seat[] {
  const teams = definitionOf(setup.game).teams.filter(({ playsByItself }) => !playsByItself)
  return teams.flatMap((team) => seated(team, standInFor(team, settings).pilot(setup)))
}
