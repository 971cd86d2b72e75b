import type { FruitKind } from '../../core/view.ts'
import { ellipse, type Shape } from './shapes.ts'

const RED = '#ff3b55'
const LEAF = '#4ade80'
const STEM = '#c98f55'

const shine = (d: string): Shape => ({ d, stroke: '#ffffffb0', width: 1.1 })

export const FRUIT: Readonly<Record<FruitKind, readonly Shape[]>> = {
  cherry: [
    { d: 'M-4.5 1Q-3 -5 3 -8.5Q2.5 -3 4.5 2', stroke: STEM, width: 1.2 },
    { d: 'M3 -8.5Q7 -10 9.5 -6Q5 -4.5 3 -8.5Z', fill: LEAF },
    { d: ellipse(-4.6, 3.6, 4.4), fill: '#e62546' },
    { d: ellipse(4.4, 5, 4.4), fill: RED },
    shine('M-7 3A2.6 2.6 0 0 1 -5.4 1.2M2 4.4A2.6 2.6 0 0 1 3.6 2.6'),
  ],
  strawberry: [
    { d: 'M0 9.5C-5 8 -8.5 1 -7.5 -3Q-6.5 -7 0 -6Q6.5 -7 7.5 -3C8.5 1 5 8 0 9.5Z', fill: RED },
    { d: 'M-4.5 -1v.6M0 -.5v.6M4.5 -1v.6M-2.4 2.6v.6M2.4 2.6v.6M0 6v.6', stroke: '#ffe9a8', width: 1.1 },
    { d: 'M0 -9.5L1.5 -7.2L6 -7L3 -5.2L3.4 -3L0 -4.4L-3.4 -3L-3 -5.2L-6 -7L-1.5 -7.2Z', fill: LEAF },
  ],
  orange: [
    { d: ellipse(0, 1.5, 8), fill: '#ff9d26' },
    { d: 'M4 4h.1M2 6.4h.1M5.6 1.4h.1', stroke: '#d96f00', width: 1 },
    { d: 'M0 -5.5Q1 -10.5 7.5 -9Q6 -4 0 -5.5Z', fill: LEAF },
    shine('M-5.6 0A5.8 5.8 0 0 1 -2.6 -3.6'),
  ],
  apple: [
    { d: 'M0 -4.5C6 -8.5 10 -3 8 3Q5.5 10.5 0 8.4Q-5.5 10.5 -8 3C-10 -3 -6 -8.5 0 -4.5Z', fill: '#9be13a' },
    { d: 'M0 -4Q0 -7.5 2 -9.2', stroke: STEM, width: 1.4 },
    shine('M-6 1Q-6.4 -2 -4 -3.2'),
  ],
  melon: [
    { d: 'M-9.6 -4A9.6 10.5 0 0 0 9.6 -4Z', fill: '#22b45e' },
    { d: 'M-8.2 -4A8.2 9 0 0 0 8.2 -4Z', fill: '#e7ffd9' },
    { d: 'M-7.2 -4A7.2 8 0 0 0 7.2 -4Z', fill: '#ff5470' },
    { d: 'M-3.8 -1.4l-.4 .7M0 0v.9M3.8 -1.4l.4 .7', stroke: '#3a1020', width: 1.2 },
  ],
  flagship: [
    { d: 'M-2 5L0 10L2 5Z', fill: '#ffb02e' },
    { d: 'M-3 -1L-8 4V8L-3 5H3L8 8V4L3 -1Z', fill: RED },
    { d: 'M0 -10Q6 -4 3.4 5.5H-3.4Q-6 -4 0 -10Z', fill: '#eef0ff' },
    { d: ellipse(0, -2.4, 1.9), fill: '#3d7bff' },
  ],
  bell: [
    { d: ellipse(0, 7, 2.4), fill: '#d98a00' },
    { d: ellipse(0, -7.8, 1.5), stroke: '#d98a00', width: 1.1 },
    { d: 'M-8.5 6.5Q-5.6 3.5 -5.6 -1.4A5.6 5.6 0 0 1 5.6 -1.4Q5.6 3.5 8.5 6.5Z', fill: '#ffc933' },
    shine('M-3.4 1.5V-1.4Q-3.4 -3.6 -1.6 -4.6'),
  ],
  key: [
    { d: 'M-1.4 -1.4L7.5 7.5M6.6 6.6L4 9.2M3.4 3.4L1.4 5.4', stroke: '#d7defa', width: 2 },
    { d: ellipse(-4.2, -4.2, 3.9), stroke: '#5ad7ff', width: 2.4 },
  ],
}
