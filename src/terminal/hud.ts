import type { VersusPlayer } from '../app/line-up.ts'
import type { GameScreen, Timeline } from '../app/screens.ts'
import { isRanked } from '../app/tables.ts'
import { modeOf, type Thinking } from '../app/thinking.ts'
import { LEGEND_WIDTH } from '../core/level.ts'
import { clockOf } from '../core/text.ts'
import { PATH_MARK } from './board/thoughts.ts'
import type { Glyphs } from './glyphs.ts'
import { type Span, type TextLine, widthOfLine } from './grid.ts'
import { BOLD, DIM, ink, solid, TEXT } from './style.ts'
import { clip } from './text.ts'

export const VALUE = ink('white') | BOLD
const GAP: Span = ['  ', TEXT]
const MOST_GHOST_LINES = 6
const LONGEST_LEVEL_LABEL = 14
const LEAST_TIMELINE = 22

const field = (label: string, value: string | number, style = VALUE): TextLine => [
  [`${label} `, DIM],
  [`${value}`, style],
]

function levelText({ hud, picture }: GameScreen): string {
  return hud.levelCount > 1 && hud.levelCount < 100
    ? `${picture.view.level}/${hud.levelCount}`
    : clip(hud.levelLabel, LONGEST_LEVEL_LABEL)
}

function timeField({ hud, picture }: GameScreen): TextLine[] {
  if (hud.secondsLeft === null) return []
  const warning = Math.floor(picture.clockMs / 250) % 2 === 0 ? solid('red', 'white') : ink('red') | BOLD
  return [field('TIME', `${hud.secondsLeft}${hud.isTimeShort ? '!' : ''}`, hud.isTimeShort ? warning : VALUE)]
}

export function badgesOf({ hud }: GameScreen): TextLine[] {
  return hud.badges.map((badge) => [[` ${clip(badge, 18)} `, solid(badge === 'CHEATS' ? 'orange' : 'dim')]])
}

/** As many of the parts as fit on each line, in order. */
export function flow(parts: readonly TextLine[], width: number): TextLine[] {
  const lines: TextLine[] = []
  for (const part of parts) {
    const last = lines.at(-1)
    if (last && widthOfLine(last) + 2 + widthOfLine(part) <= width) lines[lines.length - 1] = [...last, GAP, ...part]
    else lines.push(part)
  }
  return lines
}

function playerHead({ name, role, colour }: VersusPlayer): TextLine {
  return [
    [name, solid(colour ?? 'yellow')],
    [` ${role}`, ink(colour ?? 'yellow') | BOLD],
  ]
}

function playerLines(player: VersusPlayer): TextLine[] {
  const { score, lives, device } = player
  const head: TextLine = [...playerHead(player), [device ? ` ${device}` : '', DIM]]
  return [head, [[`${score}`, VALUE], GAP, ...field('LIVES', lives)], []]
}

/** The HUD in parts for one line, the most needed first. */
export function hudParts(screen: GameScreen): TextLine[] {
  const { view } = screen.picture
  const players = screen.hud.players.map((player): TextLine => [...playerHead(player), [` ${player.score}`, VALUE]])
  return [
    ...(players.length > 0 ? players : [field('SCORE', view.score)]),
    field('LIVES', view.lives),
    ...timeField(screen),
    field('LEVEL', levelText(screen)),
    ...badgesOf(screen),
    ...(isRanked(screen.setup) ? [field('HIGH', screen.hud.highScore)] : []),
  ]
}

/** For the 20 x 3 block that a level file places. */
export function legendLines(screen: GameScreen): TextLine[] {
  const { view } = screen.picture
  return [
    field('SCORE', view.score),
    flow([field('LIVES', view.lives), field('LEVEL', levelText(screen))], LEGEND_WIDTH)[0],
    badgesOf(screen).at(0) ?? field('HIGH', screen.hud.highScore),
  ]
}

/** For the top of the panel beside the board. */
export function scoreLines(screen: GameScreen): TextLine[] {
  const { view } = screen.picture
  const stacked = (label: string, value: string | number): TextLine[] => [[[label, DIM]], [[`${value}`, VALUE]], []]
  return [
    ...(view.versus ? screen.hud.players.flatMap(playerLines) : stacked('SCORE', view.score)),
    ...(isRanked(screen.setup) ? stacked('HIGH SCORE', screen.hud.highScore) : []),
    ...(screen.hud.levelCount > 1 ? [field('LEVEL', levelText(screen))] : []),
    field('DOTS ', view.dotsLeft),
    ...timeField(screen),
  ]
}

const signed = (value: number): string => `${value < 0 ? '' : '+'}${value.toFixed(Math.abs(value) < 100 ? 1 : 0)}`

/** Each ghost's mode and target, then the bot's mode and its score for each direction, with the terms if they fit. */
export function thinkingLines(
  { picture }: GameScreen,
  { thoughts, thinker }: Thinking,
  glyphs: Glyphs,
  width: number,
): TextLine[] {
  const ghosts = picture.ghosts.slice(0, MOST_GHOST_LINES).map(({ ghost, letter, colour }): TextLine => {
    const { target } = ghost
    const aim = target ? ` ${glyphs.target} ${target.x},${target.y}` : ''
    return [
      [letter, solid(colour)],
      [` ${modeOf(ghost, picture.view)}${aim}`, ink(colour)],
    ]
  })
  const legend: TextLine[] = [
    [
      [PATH_MARK, TEXT],
      [' its sure way', DIM],
    ],
    [
      [glyphs.target, TEXT],
      [' its target', DIM],
    ],
    [
      [glyphs.shade, ink('red')],
      [' danger', DIM],
    ],
  ]
  if (!thoughts) return [...ghosts, ...legend]
  const directions = thoughts.directions.map(({ move, score, terms }): TextLine => {
    const head: Span = [
      `${glyphs.arrows[move]} ${move.padEnd(5)} ${signed(score)}`,
      move === thoughts.move ? ink('yellow') | BOLD : TEXT,
    ]
    const detail = Object.entries(terms)
      .map(([name, value]) => ` ${name} ${signed(value)}`)
      .join('')
    return head[0].length + detail.length <= width ? [head, [detail, DIM]] : [head]
  })
  return [
    ...ghosts,
    [[clip(thinker, 20), DIM]],
    [[`${thoughts.mode}: ${thoughts.move}`, VALUE]],
    ...directions,
    ...legend,
  ]
}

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
    'Left/Right seek',
    'Up/Down speed',
    ...(timeline?.canTakeOver ? ['Enter take over'] : []),
    'Esc back',
    `${keys.lastTurn}${keys.nextTurn} turns`,
    `${keys.lastDeath}/${keys.nextDeath} deaths`,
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
            `${keys.thoughts} thinking`,
            ...(refusesHelp ? [] : [`${keys.autopilot} autopilot`, `${keys.rewind} rewind`]),
          ]
  return hints.map(hintOf)
}
