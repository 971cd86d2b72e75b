import type { Heading } from '../../core/direction.ts'

export type PadButton = 'A' | 'B' | 'X' | 'Y' | 'LB' | 'RB' | 'LT' | 'RT' | 'Back' | 'Start'
export type PadState = Pick<Gamepad, 'mapping' | 'axes' | 'buttons'>

const STANDARD: readonly PadButton[] = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start']
/**
 * Where the browser does not know a pad, Start is 7 on some and 9 on others. The rest are anywhere, so none of them
 * does what would make a game practice.
 */
const UNKNOWN: Readonly<Record<number, PadButton | undefined>> = { 0: 'A', 1: 'B', 5: 'RB', 7: 'Start', 9: 'Start' }
const FIRST_DPAD_BUTTON = 12
const DPAD: readonly Heading[] = ['up', 'down', 'left', 'right']
/** A hat on one axis runs from -1 to 1 through these, and rests beyond 1. */
const HAT_POSITIONS: readonly (readonly Heading[])[] = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
]

/** Names what is held on one pad. On an unknown one, it finds the D-pad among the axes by how they behave. */
export class PadLayout {
  private hatAxis = -1
  /** A D-pad's axes rest at 0 and move by whole steps, unlike a trigger's or a stick's. */
  private readonly centred = new Set<number>()
  private readonly analogue = new Set<number>()

  buttonsOf({ mapping, buttons }: PadState): PadButton[] {
    const names = mapping === 'standard' ? STANDARD : UNKNOWN
    return buttons.flatMap(({ pressed }, index) => (pressed && names[index]) || [])
  }

  dpadOf({ mapping, buttons, axes }: PadState): Heading[] {
    const pressed = DPAD.filter((_, index) => buttons[FIRST_DPAD_BUTTON + index]?.pressed)
    return mapping === 'standard' ? pressed : [...pressed, ...this.dpadOnAxes(axes)]
  }

  private dpadOnAxes(axes: readonly number[]): readonly Heading[] {
    for (const [index, value] of axes.entries()) {
      if (value > 1.1) this.hatAxis = index
      if (value === 0) this.centred.add(index)
      if (!Number.isInteger(value)) this.analogue.add(index)
    }
    if (this.hatAxis >= 0) return HAT_POSITIONS[Math.round((axes[this.hatAxis] + 1) * 3.5)] ?? []
    // On two axes, it is the last two.
    const pair = [axes.length - 2, axes.length - 1]
    if (!pair.every((index) => index >= 2 && this.centred.has(index) && !this.analogue.has(index))) return []
    const [x, y] = axes.slice(-2)
    return DPAD.filter((_, index) => [y < 0, y > 0, x < 0, x > 0][index])
  }
}
