import { GHOST_TEAM } from '../core/seats.ts'

/** How a setup names its mode. Only `modeOf` reads it. */
export type Steering = { readonly by: 'pack' | 'bot' } | { readonly by: 'people'; readonly players: number }

/**
 * Who gives a seat's inputs. The `player` is one person, or a bot that plays for them. Each `person` has a seat of their
 * own, and no help. A `bot` is a user's. The others are built in.
 */
export type PilotKind = 'player' | 'person' | 'autopilot' | 'bot' | 'pack'

/** A way to fill a game's seats. */
export interface Mode {
  /** As in a link. */
  readonly id: string
  readonly label: string
  readonly hint?: string
  readonly steering?: Steering
  /** By seat. Those that are left out are played by the rules, or by a stand-in if their team cannot play by itself. */
  readonly pilots: readonly PilotKind[]
  /** Present if so many people take turns in the first seat, each with a game of their own. */
  readonly turnTakers?: number
}

export const ALONE: Mode = { id: 'alone', label: '1 player', pilots: ['player'] }

function against(by: 'pack' | 'bot', label: string, hint?: string): Mode {
  return { id: by, label, hint, steering: { by }, pilots: ['player', ...GHOST_TEAM.seats.map(() => by)] }
}

export const AGAINST_THE_PACK = against('pack', 'against the pack', 'Hard: the ghosts hunt together')
export const AGAINST_A_BOT = against('bot', 'against a ghost bot')

export function versusMode(players: number): Mode {
  return {
    id: `versus-${players}`,
    label: `${players} players`,
    hint: players === 2 ? 'Versus: take turns as Pac-Man and ghost' : 'Versus, with gamepads: a ghost for each',
    steering: { by: 'people', players },
    pilots: Array(players).fill('person'),
    turnTakers: players,
  }
}

export function ghostMode(name: string): Mode {
  return {
    id: 'ghost',
    label: `as ${name}`,
    hint: 'Catch the autopilot',
    steering: { by: 'people', players: 1 },
    pilots: ['autopilot', 'person'],
  }
}

export function seatsOf({ pilots }: Mode, kind: PilotKind): number[] {
  return pilots.flatMap((pilot, seat) => (pilot === kind ? seat : []))
}

/** A user's bot must see its game from start to end, so no menu, link or replay can offer such a mode. */
export function needsUserBot({ pilots }: Mode): boolean {
  return pilots.includes('bot')
}

/** A person or a user's bot may be as easy an opponent as they like, so such games have no highscores. Nor has a team. */
export function isRanked({
  definition,
  mode,
}: {
  readonly definition: { readonly field?: object }
  readonly mode: Mode
}): boolean {
  return !definition.field && !mode.pilots.includes('person') && !needsUserBot(mode)
}
