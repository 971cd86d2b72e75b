// The lines at the foot of a game: a replay's timeline, and the keys.
import type { GameScreen, Timeline } from '../../app/screens.ts'
import { clockOf } from '../../core/text.ts'
import { flow, GAP } from '../drawing/flow.ts'
import type { Glyphs } from '../drawing/glyphs.ts'
import { type TextLine, widthOfLine } from '../drawing/grid.ts'
import { DIM, ink, TEXT } from '../drawing/style.ts'

const LEAST_TIMELINE = 22

export function timelineLine(
  { tick, length, isPaused }: Timeline,
  tickMs: number,
  glyphs: Glyphs,
  width: number,
): TextLine {
  const time = ` ${clockOf(tick * tickMs)}/${clockOf(length * tickMs)}${isPaused ? ' paused' : ''}`
  const size = Math.max(0, width - time.length)
  const done = Math.round((size * tick) / Math.max(length, 1))
  return [
    [glyphs.bar[0].repeat(done), ink('yellow')],
    [glyphs.bar[1].repeat(size - done), ink('faint')],
    [time, TEXT],
  ]
}

const hintOf = (hint: string): TextLine => [
  [hint.slice(0, hint.indexOf(' ')), TEXT],
  [hint.slice(hint.indexOf(' ')), DIM],
]

/** The timeline and as many of its keys as fit, where there is one line for both. */
export function replayLine(timeline: Timeline, tickMs: number, glyphs: Glyphs, width: number): TextLine {
  const { left, right, up, down } = glyphs.arrows
  const hints = ['Space pause', `${left}${right} seek`, 'Esc back', `${up}${down} speed`]
  const [keys] = flow([...hints, ...(timeline.canTakeOver ? ['Enter play'] : [])].map(hintOf), width - LEAST_TIMELINE)
  return [...timelineLine(timeline, tickMs, glyphs, width - widthOfLine(keys) - 2), GAP, ...keys]
}

export function keyHints({ role, timeline, keys, picture, refusesHelp }: GameScreen): TextLine[] {
  const watching = [
    'Space pause',
    'Arrows seek, speed',
    ...(timeline?.canTakeOver ? ['Enter take over'] : []),
    'Esc back',
    ...(timeline?.sight ? [`${keys.sight} sight`] : []),
    ...(timeline?.canReview ? [`${keys.review} review`] : []),
    `${keys.lastTurn}${keys.nextTurn} turns`,
    `${keys.lastDeath}/${keys.nextDeath} ${picture.teams ? 'catches' : 'deaths'}`,
  ]
  const isStarting = picture.view.score === 0 && picture.banner !== null
  const steering = `Arrows/${keys.up}${keys.left}${keys.down}${keys.right} steer`
  const hints =
    role === 'demo'
      ? ['Enter menu']
      : role === 'watch'
        ? watching
        : [
            ...(isStarting ? [steering] : []),
            `${keys.pause} pause`,
            `${keys.thoughts} thoughts`,
            ...(refusesHelp ? [] : [`${keys.autopilot} autopilot`, `${keys.rewind} rewind`]),
          ]
  return hints.map(hintOf)
}
