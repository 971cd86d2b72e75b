import type { BotFactory, GhostTurn } from './bot.ts'
import { dangerBot } from './danger/bot.ts'
import type { DangerMeasure } from './danger/map.ts'
import { packBot } from './pack/pack.ts'
import { randomBot } from './random.ts'
import { searchBot } from './search/search.ts'

export interface BotSettings {
  readonly dangerMap?: DangerMeasure
}

export const BUILT_IN_BOTS: Readonly<Record<string, (settings?: BotSettings) => BotFactory>> = {
  danger: (settings) => dangerBot(settings?.dangerMap),
  search: () => searchBot,
  random: () => randomBot,
}

export const BUILT_IN_GHOST_BOTS: Readonly<Record<string, BotFactory<GhostTurn>>> = { pack: packBot }
