import type { Role } from '../core/seats.ts'
import type { SyncBotFactory } from './bot.ts'
import { dangerBot } from './danger/bot.ts'
import type { DangerMeasure } from './danger/map.ts'
import { packBot } from './pack/pack.ts'
import { raidBot } from './raid/raid.ts'
import { randomBot } from './random.ts'
import { searchBot } from './search/search.ts'

export interface BotSettings {
  readonly dangerMap?: DangerMeasure
}

interface BuiltInBot {
  readonly roles: readonly Role[]
  create(settings?: BotSettings): SyncBotFactory<never>
}

export const BUILT_IN_BOTS: Readonly<Record<string, BuiltInBot>> = {
  danger: { roles: ['pacman'], create: (settings) => dangerBot(settings?.dangerMap) },
  search: { roles: ['pacman'], create: () => searchBot },
  raid: { roles: ['team'], create: () => raidBot },
  random: { roles: ['pacman', 'team'], create: () => randomBot },
  pack: { roles: ['ghosts'], create: () => packBot },
}

/** The bot that plays a seat which nobody else takes. */
export const STAND_INS: Readonly<Record<Role, string>> = { pacman: 'danger', ghosts: 'pack', team: 'raid' }

export function builtInBotsFor(role: Role): string[] {
  return Object.keys(BUILT_IN_BOTS).filter((name) => BUILT_IN_BOTS[name].roles.includes(role))
}
