import type { GhostColour } from '../../games/definition.ts'

export const INK = {
  night: '#07071a',
  pacman: '#ffd930',
  gum: '#ff6fb5',
  dot: '#ffe3c4',
  white: '#f6f4ff',
  fright: '#3346f5',
  good: '#5cf2d0',
  bad: '#ff5d6c',
} as const

/** For each set of tiles that a bot marks. They differ in lightness too. */
export const MARK_INKS = ['#ffe45c', '#b07cff', '#4fe08a', '#ffffff'] as const

export interface Palette {
  readonly ghosts: Readonly<Record<GhostColour, string>>
  /** The hue of each half's walls, where two teams play. */
  readonly halves: readonly number[]
  /** Whether each ghost wears its letter. */
  readonly hasLetters: boolean
}

export const PALETTES = {
  classic: {
    ghosts: { red: '#ff4757', pink: '#ff94d6', cyan: '#35dcf2', orange: '#ffa53d' },
    halves: [350, 212],
    hasLetters: false,
  },
  // Four steps of lightness as well as of hue.
  'colour-blind': {
    ghosts: { red: '#e8590c', pink: '#e9dcf7', cyan: '#56b4e9', orange: '#00a57a' },
    halves: [28, 212],
    hasLetters: true,
  },
} as const satisfies Record<string, Palette>

/** How the player wants things drawn. */
export interface Style {
  readonly palette: Palette
  /** Nothing flashes, blinks or bursts. */
  readonly isCalm: boolean
}
