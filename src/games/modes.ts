import { GHOST_TEAM } from '../core/seats.ts'
import { counted } from '../core/text.ts'

/** How a setup names its mode. Only `modeOf` reads it. */
export type Steering = { readonly by: 'pack' | 'bot' | 'slow' } | { readonly by: 'people'; readonly players: number }

/**
 * Who gives a seat's inputs. The `player` is one person, or a bot that plays for them. Each `person` has a seat of their
 * own, and no help. A `bot` is a user's. The others are built in: `slow` is a team's stand-in, held back.
 */
export type PilotKind = 'player' | 'person' | 'autopilot' | 'bot' | 'pack' | 'slow'

/** A way to fill a game's seats. */
export interface Mode {
  /** As in a link. */
  readonly id: string
  readonly label: string
  readonly hint?: string
  /** How to play, in place of the game's own words. */
  readonly instructions?: readonly string[]
  readonly steering?: Steering
  /** By seat. Those that are left out are played by the rules, or by a stand-in if their team cannot play by itself. */
  readonly pilots: readonly PilotKind[]
  /** Whether the title opens its game in this mode, as the one to begin with. */
  readonly isForBeginners?: boolean
  /** Present if so many people take turns in the first seat, each with a game of their own. */
  readonly turnTakers?: number
}

export const ALONE: Mode = { id: 'alone', label: '1 player', pilots: ['player'] }

function against(by: 'pack' | 'bot', label: string, hint?: string): Mode {
  return { id: by, label, hint, steering: { by }, pilots: ['player', ...GHOST_TEAM.seats.map(() => by)] }
}

export const AGAINST_THE_PACK = against('pack', 'against the pack', 'Hard: the ghosts hunt together')
export const AGAINST_A_BOT = against('bot', 'against a ghost bot')

const STEERING_A_GHOST =
  'A ghost cannot turn back, so choose each turn before you reach it. It is a little slower than Pac-Man: get ahead of him. While it is blue, run!'

export function versusMode(players: number): Mode {
  return {
    id: `versus-${players}`,
    label: `${players} players`,
    hint:
      players === 2
        ? 'Versus: take turns as Pac-Man and ghost'
        : `Versus, with a ghost for each. It needs ${counted(players - 2, 'gamepad')}`,
    instructions: [
      'One player is Pac-Man, and each other is a ghost. When he is caught, the next player is Pac-Man. Everyone has their own dots and lives, and the highest score wins.',
      'Each joins by making a move, and keeps those controls: the arrows, the letter keys, a gamepad, or one half of a touch screen.',
      STEERING_A_GHOST,
    ],
    steering: { by: 'people', players },
    pilots: Array(players).fill('person'),
    turnTakers: players,
  }
}

export function ghostMode(name: string): Mode {
  return {
    id: 'ghost',
    label: `as ${name}`,
    hint: 'Be the ghost, and catch Pac-Man',
    instructions: [
      `You are ${name}, and the computer is Pac-Man. Catch him until he has no lives left. The fewer points he gets, the better you did.`,
      STEERING_A_GHOST,
    ],
    steering: { by: 'people', players: 1 },
    pilots: ['autopilot', 'person'],
  }
}

export function seatsOf({ pilots }: Mode, kind: PilotKind): number[] {
  return pilots.flatMap((pilot, seat) => (pilot === kind ? seat : []))
}

/** Between people, a change of speed would be one's way to throw the other. */
export function hasFixedSpeed(mode: Mode): boolean {
  return seatsOf(mode, 'person').length > 1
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
