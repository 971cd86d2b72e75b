/** Each colour in the 256-colour palette, and the nearest of the basic 16. */
const PALETTE = {
  black: [16, 0],
  text: [253, 7],
  dim: [245, 7],
  faint: [239, 8],
  white: [231, 15],
  wall: [27, 12],
  dot: [223, 15],
  yellow: [226, 11],
  red: [196, 9],
  pink: [213, 13],
  cyan: [51, 14],
  orange: [214, 3],
  // The two basic blues are too alike in many themes, and the walls have one.
  blue: [69, 2],
  green: [46, 10],
  leaf: [28, 2],
  brick: [20, 4],
  crumb: [180, 7],
  navy: [17, 0],
  plum: [90, 5],
  eye: [231, 15],
  pupil: [21, 4],
  mouth: [196, 9],
  warm: [235, 0],
  hot: [52, 1],
  hotter: [88, 1],
  rust: [88, 1],
  olive: [58, 0],
  violet: [54, 0],
  moss: [22, 0],
  slate: [238, 0],
} as const

export type Colour = keyof typeof PALETTE

/** The ghosts in four steps of lightness as well as of hue, and a fright that is like none of them. */
const COLOUR_BLIND: Partial<Record<Colour, number>> = { red: 166, pink: 225, cyan: 74, orange: 35, blue: 57, rust: 94 }

const COLOURS = Object.keys(PALETTE) as Colour[]

/** A foreground, a background and flags, packed so that frames compare fast. */
export type CellStyle = number

const BACKGROUND_SHIFT = 5
const COLOUR_MASK = 31
export const BOLD: CellStyle = 1 << 10
const SOLID: CellStyle = 1 << 11
const OPAQUE: CellStyle = 1 << 12

const INDEX = Object.fromEntries(COLOURS.map((colour, index) => [colour, index])) as Record<Colour, number>

export function ink(colour: Colour, background: Colour = 'black'): CellStyle {
  return INDEX[colour] | (INDEX[background] << BACKGROUND_SHIFT)
}

/** A filled cell with its character cut out. Without colour it is reverse video. */
export function solid(colour: Colour, character: Colour = 'black'): CellStyle {
  return ink(character, colour) | SOLID | BOLD
}

export const foregroundOf = (style: CellStyle): Colour => COLOURS[style & COLOUR_MASK]
export const backgroundOf = (style: CellStyle): Colour => foregroundOf(style >> BACKGROUND_SHIFT)

export function onBackground(style: CellStyle, background: Colour): CellStyle {
  return (style & ~(COLOUR_MASK << BACKGROUND_SHIFT)) | (INDEX[background] << BACKGROUND_SHIFT)
}

/** The same style, in other colours where the map has any. */
export function recoloured(style: CellStyle, map: Partial<Record<Colour, Colour>>): CellStyle {
  const [fore, back] = [foregroundOf(style), backgroundOf(style)]
  return (style & ~(BOLD - 1)) | ink(map[fore] ?? fore, map[back] ?? back)
}

/** A style that keeps its own background, whatever it is drawn over. */
export function opaque(style: CellStyle): CellStyle {
  return style | OPAQUE
}

/** A style as it is drawn over another, whose background shows through unless the cell is filled. */
export function over(style: CellStyle, under: CellStyle): CellStyle {
  return style & (SOLID | OPAQUE) || under & SOLID ? style : style | (under & (COLOUR_MASK << BACKGROUND_SHIFT))
}

/** What a floor or the inside of a wall may be, from the back. */
export const GROUNDS: readonly Colour[] = ['black', 'warm', 'hot', 'hotter', 'olive', 'violet', 'moss', 'slate', 'navy']
const FADES_AWAY = new Set<Colour>([...GROUNDS, 'eye', 'mouth'])
/** These stay lighter than the walls that they touch. */
const ACTORS = new Set<Colour>(['yellow', 'red', 'pink', 'cyan', 'orange', 'blue'])

const fadedColour = (colour: Colour): Colour =>
  FADES_AWAY.has(colour) ? 'black' : ACTORS.has(colour) ? 'dim' : 'faint'

const FADED = Array<CellStyle | undefined>(2 * OPAQUE).fill(undefined)

export function faded(style: CellStyle): CellStyle {
  return (FADED[style] ??=
    style & SOLID ? solid('faint') : ink(fadedColour(foregroundOf(style)), fadedColour(backgroundOf(style))))
}

export const TEXT = ink('text')
export const DIM = ink('dim')

export interface Colouring {
  readonly colourBits: number
  readonly isColourBlind: boolean
}

/** A style's settings, each as the numbers that select it. */
function settingsOf(style: CellStyle, { colourBits, isColourBlind }: Colouring): string[] {
  const bold = style & BOLD ? '1' : '22'
  if (colourBits < 4) return [bold, style & SOLID ? '7' : '27']
  // Every cell gets our own background, so that the game looks the same on light themes.
  const [fore, back] = [foregroundOf(style), backgroundOf(style)]
  const of256 = (colour: Colour): number => (isColourBlind && COLOUR_BLIND[colour]) || PALETTE[colour][0]
  if (colourBits > 4) return [bold, `38;5;${of256(fore)}`, `48;5;${of256(back)}`]
  const basic = (colour: number, base: number): string => `${base + (colour < 8 ? colour : colour + 52)}`
  // With 16 colours, bold would turn black to grey.
  return [basic(PALETTE[fore][1], 30), basic(PALETTE[back][1], 40)]
}

/** The shortest way from one style, or from an unknown one, to another. */
export function escapeOf(from: CellStyle | undefined, to: CellStyle, colouring: Colouring): string {
  const before = from === undefined ? [] : settingsOf(from, colouring)
  const changes = settingsOf(to, colouring).filter((setting, index) => setting !== before[index])
  return changes.length === 0 ? '' : `\x1b[${from === undefined ? '0;' : ''}${changes.join(';')}m`
}
