import { directionOf, type Heading, STEP_X, STEP_Y } from '../../core/direction.ts'
import { INK } from './palette.ts'
import { ellipse, type Shape } from './shapes.ts'

const JAW_POSES = 48
export const SKIRT_POSES = 12
const WIDEST_BITE = 0.95
const PUPIL = '#15154a'

const rounded = (value: number): number => Math.round(value * 100) / 100

/** `jaw` is half the mouth's angle, up to π where nothing is left of him. */
function pacmanBody(direction: Heading, jaw: number, colour: string): Shape {
  const half = Math.max(0.01, (Math.round((jaw / Math.PI) * JAW_POSES) / JAW_POSES) * Math.PI)
  const x = STEP_X[directionOf(direction)]
  const y = STEP_Y[directionOf(direction)]
  const lip = (side: number): string => {
    const angle = Math.atan2(y, x) + side * half
    return `${rounded(9.2 * Math.cos(angle))} ${rounded(9.2 * Math.sin(angle))}`
  }
  const hinge = half < Math.PI / 2 ? -2 : 0
  const d = `M${hinge * x} ${hinge * y}L${lip(1)}A9.2 9.2 0 ${half < Math.PI / 2 ? 1 : 0} 1 ${lip(-1)}Z`
  return { d, fill: colour, stroke: colour, width: 1.2 }
}

const PACMAN_EYES: Readonly<Record<Heading, readonly [number, number]>> = {
  right: [-1.2, -5.4],
  left: [1.2, -5.4],
  up: [-5.4, 1.2],
  down: [5.4, -1.2],
}

/** `mouth` runs from 0, shut, to 1. */
export function pacmanFigure(direction: Heading, mouth: number, colour: string = INK.pacman): Shape[] {
  const [x, y] = PACMAN_EYES[direction]
  return [
    pacmanBody(direction, mouth * WIDEST_BITE, colour),
    { d: ellipse(x, y, 1.5, 1.75), fill: PUPIL },
    { d: ellipse(x + 0.45, y - 0.6, 0.5), fill: '#fff' },
  ]
}

/** He swells like a bubble of gum and turns pink, from 0 to 1. */
export function swellingFigure(swell: number): Shape[] {
  const cross = (x: number): string => `M${x - 1.5} -4l3 3m0 -3l-3 3`
  return [
    { d: ellipse(0, 0, 9.8), fill: `hsl(${Math.round(49 - 78 * swell)} 100% ${Math.round(60 + 12 * swell)}%)` },
    { d: 'M-7.4 -2.6A8 8 0 0 1 -2.6 -7.4', stroke: '#ffffff99', width: 1.3 },
    { d: `${cross(-3.4)}${cross(3.4)}`, stroke: PUPIL, width: 1.2 },
    { d: ellipse(0, 4, 1.5, 1.8), fill: PUPIL },
  ]
}

const GHOST_BODIES = Array.from({ length: SKIRT_POSES }, (_, pose) => {
  const hem = Array.from({ length: 31 }, (_, step) => {
    const wave = Math.sin((step / 10 + pose / SKIRT_POSES) * 2 * Math.PI)
    return `L${rounded(9 - step * 0.6)} ${rounded(8.3 + 1.3 * wave)}`
  })
  return `M-9 -0.8A9 9 0 0 1 9 -0.8${hem.join('')}Z`
})

const GLOSS: Shape = { d: 'M-6.6 -4.6A7.4 7.4 0 0 1 -2.6 -7.8', stroke: '#ffffff80', width: 1.2 }

function eyesLooking(direction: Heading): Shape[] {
  const x = STEP_X[directionOf(direction)]
  const y = STEP_Y[directionOf(direction)]
  const pair = (reach: number, radiusX: number, radiusY: number): string =>
    [-3.6, 3.6].map((side) => ellipse(side + x * reach, -1.8 + y * reach, radiusX, radiusY)).join('')
  return [
    { d: pair(1.1, 2.9, 3.4), fill: '#fff', stroke: '#15154a40', width: 0.5 },
    { d: pair(2.4, 1.6, 1.8), fill: PUPIL },
  ]
}

export const EYES_FIGURES: Readonly<Record<Heading, readonly Shape[]>> = {
  up: eyesLooking('up'),
  left: eyesLooking('left'),
  down: eyesLooking('down'),
  right: eyesLooking('right'),
}

export function ghostFigure(colour: string, direction: Heading, pose = 0): Shape[] {
  return [{ d: GHOST_BODIES[pose], fill: colour }, GLOSS, ...EYES_FIGURES[direction]]
}

export function frightenedFigure(isPale: boolean, pose: number): Shape[] {
  const face = isPale ? INK.fright : INK.white
  return [
    { d: GHOST_BODIES[pose], fill: isPale ? INK.white : INK.fright, stroke: '#a9b6ff', width: 0.7 },
    { d: 'M-5.6 -4l3 1.8l-3 1.8M5.6 -4l-3 1.8l3 1.8', stroke: face, width: 1.4 },
    { d: 'M-5 4q1.25 -2 2.5 0t2.5 0t2.5 0t2.5 0', stroke: face, width: 1.2 },
  ]
}

export const PELLET_FIGURE: readonly Shape[] = [
  { d: ellipse(0, 0, 10), fill: INK.gum },
  { d: 'M-6.4 -1.6A6.6 6.6 0 0 1 -1.6 -6.4', stroke: '#ffffffcc', width: 2.2 },
]

export const BUBBLE: readonly Shape[] = [
  { d: ellipse(0, 0, 9.6), fill: `${INK.gum}99`, stroke: INK.gum, width: 0.8 },
  { d: 'M-7 -2A7.3 7.3 0 0 1 -2 -7', stroke: '#ffffffcc', width: 1.2 },
]
