import type { Playthrough } from './playthrough.ts'

/** No pause between two turns is longer. */
const LONGEST_PAUSE_MS = 10_000

/** The next or the last tick at which a bot is asked for a move, or else the end or the start. */
export function turnFrom(playthrough: Playthrough, by: 1 | -1): number {
  const now = playthrough.game.tick
  const from = by > 0 ? now + 1 : Math.max(0, now - Math.ceil(LONGEST_PAUSE_MS / playthrough.definition.tickMs))
  let found = by > 0 ? playthrough.inputs.length : from
  for (const { tick, isTurn } of playthrough.momentsFrom(from)) {
    if (by < 0 && tick >= now) break
    if (isTurn) found = tick
    if (isTurn && by > 0) break
  }
  return found
}

/** For each death, the tick of the last move before it, which is the one to look at. */
export function fatalTurnsOf(playthrough: Playthrough): number[] {
  const turns: number[] = []
  let lastTurn = 0
  for (const { tick, deaths, isTurn } of playthrough.momentsFrom(0)) {
    if (deaths > turns.length) turns.push(lastTurn)
    if (isTurn) lastTurn = tick
  }
  return turns
}
