import type { GhostSprite, PacmanSprite } from '../../app/picture/picture.ts'
import { directionOf, type Heading, STEP_X, STEP_Y } from '../../core/direction.ts'
import { type Bitmap, bitmapOf, type Colours, kept } from '../drawing/pixels.ts'
import type { Colour } from '../drawing/style.ts'

const SKIRT_POSE_MS = 140
/** Half of the mouth's angle, in degrees, from shut to wide open. */
const GAPES = [0, 16, 27, 35]
/** The share of a death for which he folds away, before he pops. */
const FOLDING = 0.8

/** `isIn` gets a place from the disc's centre. */
export function discBitmap(size: number, colour: Colour, isIn: (x: number, y: number) => boolean = () => true): Bitmap {
  const radius = size / 2
  const at = (left: number, top: number): Colour | undefined => {
    const [x, y] = [left + 0.25 - radius, top + 0.5 - radius]
    return x * x + y * y <= radius * radius + 0.2 && isIn(x, y) ? colour : undefined
  }
  return { width: size, height: size, at }
}

function mouthBitmap(size: number, direction: Heading, degrees: number, hinge: number): Bitmap {
  const [stepX, stepY] = [STEP_X[directionOf(direction)], STEP_Y[directionOf(direction)]]
  return discBitmap(size, 'yellow', (x, y) => {
    const angle = Math.atan2(Math.abs(x * stepY + y * stepX), x * stepX + y * stepY + hinge)
    return angle >= (degrees * Math.PI) / 180
  })
}

/** By width, a Pac-Man too small to work out, in half pixels: facing right and facing up, from shut to wide open. */
const SMALL_PACMEN: Readonly<Record<number, readonly (readonly string[])[]>> = {
  3: [
    ['.####. ###### .####.', '.####. ####.. .####.', '.####. ###... .####.'],
    ['.####. ###### .####.', '##..## ###### .####.', '#....# ##..## .####.'],
  ],
  4: [
    ['.######. ######## .######.', '.######. #####... .######.', '.#####.. ####.... .#####..'],
    ['.######. ######## .######.', '.##..##. ######## .######.', '##....## ###..### .######.'],
  ],
}

function smallPacman(width: number, direction: Heading, mouth: number): Bitmap {
  const poses = SMALL_PACMEN[width][Number(direction === 'up' || direction === 'down')]
  const rows = poses[Math.min(Math.floor(mouth * 4), 2)].split(' ')
  const turned = direction === 'left' ? rows.map((row) => row.split('').reverse().join('')) : rows
  return bitmapOf(direction === 'down' ? turned.toReversed() : turned, { '#': 'yellow' }, 2)
}

/** The smallest figures are wider than they are high, if there is `room`. */
export function pacmanArt(
  size: number,
  { direction, mouth, death }: Pick<PacmanSprite, 'direction' | 'mouth' | 'death'>,
  room = size,
): Bitmap {
  if (death === null && size === 3) return smallPacman(room, direction, mouth)
  const gape = GAPES[Math.round(mouth * (GAPES.length - 1))]
  if (death === null)
    return kept(`pacman ${size} ${direction} ${gape}`, () => mouthBitmap(size, direction, gape, size / 10))
  if (death < FOLDING) return mouthBitmap(size, 'up', 40 + (130 * death) / FOLDING, 0)
  const isSpark = (x: number, y: number): boolean =>
    Math.hypot(x, y) > size / 4 && Math.abs(Math.sin(4 * Math.atan2(y, x))) < 1.6 / Math.hypot(x, y)
  return discBitmap(size, 'yellow', isSpark)
}

/** The same figure in one colour. */
export const dyed = (art: Bitmap, colour: Colour): Bitmap => ({ ...art, at: (x, y) => art.at(x, y) && colour })

type Face = Heading | 'frightened'

/** Ghosts too small to work out, in half pixels: the rows under the dome's top for each face, and two skirts. */
const SMALL_GHOSTS: Readonly<Record<string, Readonly<Record<Face | 'skirts', readonly string[]>>>> = {
  '3x3': {
    left: ['.####.', '~#~###'],
    right: ['.####.', '###~#~'],
    up: ['.####.', '#~##~#'],
    down: ['.####.', '#~##~#'],
    frightened: ['.####.', '#~##~#'],
    skirts: ['#.##.#', '#.##.#'],
  },
  '4x3': {
    left: ['.######.', '##~#~###'],
    right: ['.######.', '###~#~##'],
    up: ['.######.', '##~##~##'],
    down: ['.######.', '##~##~##'],
    frightened: ['.######.', '##~##~##'],
    skirts: ['#.####.#', '#.####.#'],
  },
  '4x4': {
    left: ['.######.', '#~~#~~##', '########'],
    right: ['.######.', '##~~#~~#', '########'],
    up: ['.######.', '#~~##~~#', '########'],
    down: ['.######.', '########', '#~~##~~#'],
    frightened: ['.######.', '##~##~##', '########'],
    skirts: ['#.####.#', '##.##.##'],
  },
  '5x5': {
    left: ['..######..', 'oooo##oooo', '++oo##++oo', '##########'],
    right: ['..######..', 'oooo##oooo', 'oo++##oo++', '##########'],
    up: ['..######..', '##++##++##', '##oo##oo##', '##########'],
    down: ['..######..', '##oo##oo##', '##++##++##', '##########'],
    frightened: ['..######..', '##~~##~~##', '##########', '##~~~~~~##'],
    skirts: ['##..##..##', '#.##..##.#'],
  },
}

/** `#` is the body, `o` and `+` an eye and its pupil, and `~` any smaller feature. */
function coloursOf({ look, colour }: Pick<GhostSprite, 'look' | 'colour'>): Colours {
  if (look === 'eyes') return { o: 'white', '~': 'white', '+': 'pupil' }
  if (look === 'normal') return { '#': colour, o: 'white', '~': 'eye', '+': 'pupil' }
  return look === 'frightened' ? { '#': 'blue', '~': 'eye' } : { '#': 'white', '~': 'mouth' }
}

/** The part of an eye at a pixel of a ghost, if any. */
function eyeAt(size: number, direction: Heading, x: number, y: number): string | undefined {
  const [stepX, stepY] = [STEP_X[directionOf(direction)], STEP_Y[directionOf(direction)]]
  const width = size < 9 ? 2 : size < 11 ? 3 : 4
  const height = size < 8 ? 2 : size < 11 ? 3 : 4
  const pupil = size < 11 ? 1 : 2
  const gap = size % 2 === 0 && stepX === 0 ? 2 : 1
  const spare = size - 2 * width - gap
  // The eyes go as far that way as leaves some cheek.
  const cheek = stepX === 0 ? spare / 2 : Math.min(spare >> 1, 1)
  const fromLeft = x - (stepX > 0 ? spare - cheek : cheek)
  const isRightEye = fromLeft >= width + gap
  const across = fromLeft - (isRightEye ? width + gap : 0)
  const down = y - Math.round(size / 4.5) - (size < 7 ? Math.max(stepY, 0) : stepY)
  if (across < 0 || across >= width || down < 0 || down >= height) return undefined
  // A pupil that cannot be in the middle is nearer the nose.
  const pupilLeft = (isRightEye ? Math.floor : Math.ceil)(((stepX + 1) * (width - pupil)) / 2)
  const pupilTop = Math.ceil(((stepY + 1) * (height - pupil)) / 2)
  const isPupil = across >= pupilLeft && across < pupilLeft + pupil && down >= pupilTop && down < pupilTop + pupil
  return isPupil ? '+' : 'o'
}

function frightAt(size: number, x: number, y: number): string | undefined {
  const fromMiddle = Math.abs(x + 0.5 - size / 2)
  const eye = size < 9 ? 1 : 2
  const [eyeTop, mouthTop] = [Math.round(size / 4.5), Math.round(size * 0.55)]
  const isEye = y >= eyeTop && y < eyeTop + eye && fromMiddle > 0.75 && fromMiddle <= eye + 0.75
  const isMouth = fromMiddle < size / 2 - 1 && y === mouthTop + (Math.floor(fromMiddle) % 2)
  return isEye || isMouth ? '~' : undefined
}

function isInBody(size: number, pose: number, x: number, y: number): boolean {
  const radius = size / 2
  const [fromMiddle, above] = [Math.abs(x + 0.25 - radius), Math.max(0, radius - y - 0.5)]
  const wave = Math.cos((fromMiddle / size) * 6 * Math.PI) * (pose === 0 ? 1 : -1)
  const depth = size < 9 ? 1 : 2
  return Math.hypot(fromMiddle, above) <= radius + 0.2 && size - y - 0.5 > (depth * (1 + wave)) / 2
}

export function ghostArt(
  size: number,
  ghost: Pick<GhostSprite, 'look' | 'colour' | 'direction'>,
  clockMs: number,
  room = size,
): Bitmap {
  const colours = coloursOf(ghost)
  const face: Face = ghost.look === 'frightened' || ghost.look === 'flashing' ? 'frightened' : ghost.direction
  const pose = Math.floor(clockMs / SKIRT_POSE_MS) % 2
  const small = SMALL_GHOSTS[`${room}x${size}`] ?? SMALL_GHOSTS[`${size}x${size}`]
  if (small) return bitmapOf([...small[face], small.skirts[pose]], colours, 2)
  const at = (x: number, y: number): Colour | undefined => {
    const detail = face === 'frightened' ? frightAt(size, Math.floor(x), y) : eyeAt(size, face, Math.floor(x), y)
    return colours[detail ?? (isInBody(size, pose, x, y) ? '#' : '.')]
  }
  return kept(`${ghost.look} ${ghost.colour} ${size} ${face} ${pose}`, () => ({ width: size, height: size, at }))
}
