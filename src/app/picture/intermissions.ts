import type { Heading } from '../../core/direction.ts'
import { GHOST_COLOURS, type GhostColour } from '../../games/definition.ts'

/** Someone or something on a strip that runs from 0 at the left to 1 at the right. */
export interface Performer {
  readonly who: 'pacman' | 'pellet' | 'bubble' | 'frightened' | 'eyes' | GhostColour
  readonly x: number
  /** Above the strip, in actors' heights. */
  readonly lift: number
  /** In actors' widths. */
  readonly size: number
  readonly direction: Heading
}

export interface Tableau {
  readonly title: string
  readonly performers: readonly Performer[]
}

function performer(who: Performer['who'], x: number, direction: Heading = 'right', lift = 0, size = 1): Performer {
  return { who, x, direction, lift, size }
}

/** From 0 to 1 between two moments of the act. */
function span(progress: number, from: number, to: number): number {
  return Math.min(Math.max((progress - from) / (to - from), 0), 1)
}

/** Pac-Man blows a bubble, and floats over the ghosts as they rush through. */
function bubbleGum(progress: number): Performer[] {
  const x = -0.1 + 0.6 * span(progress, 0, 0.25) + 0.65 * span(progress, 0.8, 1)
  const lift = 2 * (span(progress, 0.42, 0.55) - span(progress, 0.72, 0.8))
  const size = progress < 0.72 ? 1.6 * span(progress, 0.25, 0.42) : 0
  return [
    ...GHOST_COLOURS.map((who, index) => performer(who, -0.1 - index * 0.1 + 1.6 * span(progress, 0.38, 0.8))),
    ...(size > 0 ? [performer('bubble', x + 0.04 + size * 0.025, 'right', lift + size * 0.3, size)] : []),
    performer('pacman', x, 'right', lift),
  ]
}

/** Blinky guards a pellet from the wrong side. */
function lookBehindYou(progress: number): Performer[] {
  const isEaten = progress > 0.55
  const pacman =
    progress < 0.3
      ? 0.2 * Math.sin((progress / 0.3) * Math.PI) - 0.08
      : 1.1 - 0.5 * span(progress, 0.35, 0.55) - 0.8 * span(progress, 0.62, 1)
  const blinky = 0.5 - 0.12 * span(progress, 0.1, 0.25) - 0.6 * span(progress, 0.66, 0.92)
  return [
    ...(isEaten ? [] : [performer('pellet', 0.6)]),
    performer(isEaten ? 'frightened' : 'red', blinky, 'left', 0.6 * Math.sin(span(progress, 0.55, 0.64) * Math.PI)),
    performer('pacman', pacman, progress < 0.15 ? 'right' : 'left'),
  ]
}

/** The ghosts dance in a line, and Pac-Man joins at the back until only eyes are left. */
function conga(progress: number): Performer[] {
  const hop = (index: number): number => 0.5 * Math.abs(Math.sin(progress * 28 - index * 0.9))
  const pacman = -0.75 + 1.95 * progress
  const line = GHOST_COLOURS.map((who, index) => {
    const x = -0.05 - index * 0.09 + 1.1 * progress
    const eatenAt = (0.7 - index * 0.09) / 0.85
    if (progress < eatenAt) return performer(progress < 0.35 ? who : 'frightened', x, 'right', hop(index))
    return performer('eyes', x - 2.6 * (progress - eatenAt), 'left', 1.3 * span(progress, eatenAt, eatenAt + 0.05))
  })
  return [...line, performer('pacman', pacman, 'right', hop(4))]
}

const ACTS = [
  { title: 'Bubble gum', performersAt: bubbleGum },
  { title: 'Look behind you', performersAt: lookBehindYou },
  { title: 'The conga', performersAt: conga },
]

export function tableauOf(act: number, progress: number): Tableau {
  const { title, performersAt } = ACTS[(act - 1) % ACTS.length]
  return { title, performers: performersAt(progress) }
}
