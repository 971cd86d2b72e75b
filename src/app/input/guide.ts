// What is said about who steers with what.
import type { View } from '../../core/view.ts'
import { nameOfPlayer, type VersusPlayer } from '../picture/line-up.ts'
import type { Context } from '../scene.ts'
import type { Device } from './intents.ts'
import { steeringKeysOf } from './keys.ts'
import type { People } from './people.ts'

const KEYBOARD: readonly Device[] = ['arrows', 'letters']

/** Short, for beside a player's score. */
export function labelOfDevice(device: Device, { settings }: Context): string {
  return device === 'letters' ? steeringKeysOf(settings.keys) : device
}

function describeDevice(device: Device, context: Context): string {
  if (device.endsWith('side')) return `swipes on the ${device.replace('side', 'half')}`
  if (device.startsWith('pad')) return `game${device}`
  return device === 'arrows' ? 'the arrows' : labelOfDevice(device, context)
}

export function howToSteer({ platform: { devices }, settings }: Context): string {
  const letters = steeringKeysOf(settings.keys)
  if (!devices) return `Steer with the arrows or ${letters}`
  return devices().includes('arrows') ? `Steer with the arrows, ${letters} or a gamepad` : 'Swipe anywhere to steer'
}

function howToJoin({ devices, owned }: People, context: Context): string {
  const unused = (context.platform.devices?.() ?? KEYBOARD).filter((device) => !devices.includes(device))
  const free = devices.flatMap((device, player) => (device ? [] : player))
  const lacking = free.length - unused.length
  if (lacking > 0) {
    const pads = lacking === 1 ? 'one more gamepad' : `${lacking} more gamepads`
    return `${devices.length} players need ${pads}. Connect and press a button, or quit and choose fewer players.`
  }
  const returning = free.filter((player) => unused.includes(owned[player]))
  if (returning.length > 0) {
    const owners = returning.map((player) => `${nameOfPlayer(player)} with ${describeDevice(owned[player], context)}`)
    return `Make a move to join again: ${owners.join(', ')}.`
  }
  const choices = unused.map((device) => describeDevice(device, context)).join(' or ')
  return `${nameOfPlayer(free[0])}, choose how you steer, and make a move: ${choices}.`
}

export function guideOf(
  people: People,
  players: readonly VersusPlayer[],
  view: View,
  context: Context,
): string | undefined {
  if (people.prompt === undefined) return undefined
  if (players.length === 0)
    return `You are ${view.ghosts[0].name}. Catch Pac-Man! Choose each turn early: a ghost cannot turn back.`
  const { devices } = people
  if (devices.includes(undefined)) return howToJoin(people, context)
  const roles = players.map(({ name, role }, player) => {
    const device = describeDevice(devices[player] as Device, context)
    return role ? `${name} is ${role}, with ${device}.` : `${name} steers with ${device}.`
  })
  return [...roles, ...(view.versus ? ["Catch Pac-Man, and it is the next player's turn."] : [])].join(' ')
}
