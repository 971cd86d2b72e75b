import type { VersusPlayer } from '../../app/picture/line-up.ts'
import { signed } from '../../app/race/words.ts'
import type { GameScreen } from '../../app/screens.ts'
import { LEGEND_WIDTH } from '../../core/level.ts'
import { flow, GAP } from '../drawing/flow.ts'
import type { TextLine } from '../drawing/grid.ts'
import { BOLD, DIM, ink, solid } from '../drawing/style.ts'
import { clip } from '../drawing/text.ts'

export const VALUE = ink('white') | BOLD
const LONGEST_LEVEL_LABEL = 14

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

function leadField({ hud: { lead } }: GameScreen): TextLine[] {
  return lead === undefined ? [] : [field('LEAD', signed(lead), ink(lead < 0 ? 'red' : 'green') | BOLD)]
}

const highField = ({ hud: { highScore } }: GameScreen): TextLine[] =>
  highScore === undefined ? [] : [field('HIGH', highScore)]

export function badgesOf({ hud }: GameScreen): TextLine[] {
  return hud.badges.map((badge) => [[` ${clip(badge, 18)} `, solid(badge === 'CHEATS' ? 'orange' : 'dim')]])
}

function playerHead({ name, role, colour }: VersusPlayer): TextLine {
  return [
    [name, solid(colour ?? 'yellow')],
    [role && ` ${role}`, ink(colour ?? 'yellow') | BOLD],
  ]
}

function playerLines(player: VersusPlayer): TextLine[] {
  const { score, lives = 0, note, device } = player
  const head: TextLine = [...playerHead(player), [device ? ` ${device}` : '', DIM]]
  return [head, [[`${score}`, VALUE], GAP, ...(note ? [[note, DIM] as const] : field('LIVES', lives))], []]
}

/** The HUD in parts for one line, the most needed first. */
export function hudParts(screen: GameScreen): TextLine[] {
  const { view } = screen.picture
  const players = screen.hud.players.map(
    (player): TextLine => [
      ...playerHead(player),
      [` ${player.score}`, VALUE],
      [player.note ? ` ${player.note}` : '', DIM],
    ],
  )
  return [
    ...(players.length > 0 ? players : [field('SCORE', view.score)]),
    ...leadField(screen),
    screen.hud.goal ? field('GOAL', screen.hud.goal) : field('LIVES', view.lives),
    ...timeField(screen),
    ...(screen.hud.goal ? [] : [field('LEVEL', levelText(screen))]),
    ...badgesOf(screen),
    ...highField(screen),
  ]
}

/** For the 20 x 3 block that a level file places. */
export function legendLines(screen: GameScreen): TextLine[] {
  const { view } = screen.picture
  return [
    field('SCORE', view.score),
    flow([field('LIVES', view.lives), field('LEVEL', levelText(screen))], LEGEND_WIDTH)[0],
    [...leadField(screen), ...badgesOf(screen), ...highField(screen)].at(0) ?? [],
  ]
}

/** For the top of the panel beside the board. */
export function scoreLines(screen: GameScreen): TextLine[] {
  const { view } = screen.picture
  const stacked = (label: string, value: string | number): TextLine[] => [[[label, DIM]], [[`${value}`, VALUE]], []]
  return [
    ...(screen.hud.players.length > 0 ? screen.hud.players.flatMap(playerLines) : stacked('SCORE', view.score)),
    ...(screen.hud.highScore === undefined ? [] : stacked('HIGH SCORE', screen.hud.highScore)),
    ...(screen.hud.levelCount > 1 ? [field('LEVEL', levelText(screen))] : []),
    screen.hud.goal ? field('GOAL', screen.hud.goal) : field('DOTS ', view.dotsLeft),
    ...leadField(screen),
    ...timeField(screen),
  ]
}
