import { InputError } from '../core/errors.ts'
import { MOST_SEATS } from '../core/seats.ts'
import { describeValue } from '../core/text.ts'
import type { GameDefinition, Steering } from '../games/definition.ts'

/** A way to play a game, by who steers its ghosts. */
export interface Mode {
  /** As in a link. */
  readonly id: string
  readonly label: string
  readonly hint?: string
  readonly steering?: Steering
}

const ALONE: Mode = { id: 'alone', label: '1 player' }

function versus(players: number): Mode {
  const hint = players === 2 ? 'Versus: take turns as Pac-Man and ghost' : 'Versus, with gamepads: a ghost for each'
  return { id: `versus-${players}`, label: `${players} players`, hint, steering: { by: 'people', players } }
}

export function modesOf({ steeredBy = [], cast }: GameDefinition, mostPlayers = MOST_SEATS): Mode[] {
  const steered: Mode[] = [
    { id: 'pack', label: 'against the pack', hint: 'Hard: the ghosts hunt together', steering: { by: 'pack' } },
    ...Array.from({ length: mostPlayers - 1 }, (_, more) => versus(2 + more)),
    {
      id: 'ghost',
      label: `as ${ghostName(cast[0].name)}`,
      hint: 'Catch the autopilot',
      steering: { by: 'people', players: 1 },
    },
  ]
  return [ALONE, ...steered.filter(({ steering }) => steering && steeredBy.includes(steering.by))]
}

/** The only mode while a ghost bot of the user's is loaded. */
export function modeAgainst(botName: string): Mode {
  return { id: 'bot', label: `against ${botName}`, steering: { by: 'bot' } }
}

export function modeOfSteering(definition: GameDefinition, steering: Steering | undefined): Mode {
  const isSame = (mode: Mode): boolean => JSON.stringify(mode.steering) === JSON.stringify(steering)
  return modesOf(definition).find(isSame) ?? modeAgainst('a ghost bot')
}

export function modeNamed(definition: GameDefinition, id: string): Mode {
  const modes = modesOf(definition)
  const mode = modes.find((known) => known.id === id)
  if (mode) return mode
  const ids = modes.map((known) => known.id).join(', ')
  throw new InputError(`the ${definition.id} game has no mode called ${describeValue(id)}: choose ${ids}`)
}

export function ghostName(name: string): string {
  return name[0].toUpperCase() + name.slice(1)
}
