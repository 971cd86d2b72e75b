import { type Game, isOver } from '../../core/game.ts'
import { startGame } from '../../games/setup.ts'
import type { Playthrough } from './playthrough.ts'

/** No pause between two turns is longer. */
const LONGEST_PAUSE_MS = 10_000

const isTurnIn = ({ definition }: Playthrough, game: Game): boolean =>
  game.isTurn || (!!definition.field && !isOver(game))

/** The next or the last tick at which a bot is asked for a move, or else the end or the start. */
export function turnFrom(playthrough: Playthrough, by: 1 | -1): number {
  const now = playthrough.game.tick
  const from = by > 0 ? now + 1 : Math.max(0, now - Math.ceil(LONGEST_PAUSE_MS / playthrough.definition.tickMs))
  let found = by > 0 ? playthrough.inputs.length : from
  for (const game of playthrough.momentsFrom(from)) {
    const [tick, isTurn] = [game.tick, isTurnIn(playthrough, game)]
    if (by < 0 && tick >= now) break
    if (isTurn) found = tick
    if (isTurn && by > 0) break
  }
  return found
}

/** For each death or catch, the tick of the last move before it, which is the one to look at. */
export function fatalTurnsOf(playthrough: Playthrough): number[] {
  const turns: number[] = []
  let lastTurn = 0
  const { setup, inputs } = playthrough
  for (const game = startGame(setup); game.tick < inputs.length && !isOver(game); ) {
    const { tick, deaths } = game
    if (isTurnIn(playthrough, game)) lastTurn = tick
    const events = game.step(inputs.at(tick))
    if (game.deaths > deaths || events.some(({ type }) => type === 'caught')) turns.push(lastTurn)
  }
  return turns
}
