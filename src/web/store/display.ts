import { PALETTES, type Style } from '../art/palette.ts'

/** The settings that only a browser has. */
export interface Display {
  readonly palette: keyof typeof PALETTES
  /** Absent until the player chooses, and the system's setting counts meanwhile. */
  readonly motion?: 'full' | 'reduced'
}

const systemCalm = matchMedia('(prefers-reduced-motion: reduce)')

export function displayOf({ palette, motion }: Record<string, unknown>): Display {
  return {
    palette: palette === 'colour-blind' ? palette : 'classic',
    motion: motion === 'full' || motion === 'reduced' ? motion : undefined,
  }
}

export function styleOf({ palette, motion }: Display): Style {
  return { palette: PALETTES[palette], isCalm: motion ? motion === 'reduced' : systemCalm.matches }
}
