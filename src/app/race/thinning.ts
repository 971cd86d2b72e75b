// Most of a person's presses change nothing: a held key repeats, and a thumb tries a turn twice. A link leaves them out.

import type { Game } from '../../core/game.ts'
import { type Inputs, inputAt, MOST_SEATS, withInput } from '../../core/seats.ts'
import { Sender } from '../../core/transfer.ts'
import { InputLog } from '../../formats/replay/input-log.ts'
import { checksumOf } from '../../formats/replay/replay.ts'
import type { Setup } from '../../games/definition.ts'
import { startGame } from '../../games/setup.ts'

/** A press is needless if, without it, the game is just the same again by one of so many ticks with a press. */
const PRESSES_AHEAD = 3
/** With more presses than this, a run is sent as a file in any case. */
const MOST_PRESSES = 20_000
/** Comparing two games takes time for each tile, so a large level allows fewer. */
const MOST_COMPARED_TILES = 200_000_000

function areAlike(a: Game, b: Game): boolean {
  const [first, second] = [a, b].map((game) => new Sender().changesIn(game))
  const isSame = (value: unknown, index: number): boolean =>
    value === second[index] || (typeof value === 'object' && JSON.stringify(value) === JSON.stringify(second[index]))
  return first.length === second.length && first.every(isSame)
}

function isNeedless(real: Game, thin: Game, fewer: Inputs, inputs: InputLog): boolean {
  const [a, b] = [real.clone(), thin.clone()]
  for (let tick = real.tick, presses = 0; tick < inputs.length; tick++) {
    const given = inputs.at(tick)
    a.step(given)
    b.step(tick === real.tick ? fewer : given)
    if (a.score !== b.score) return false
    if (given === null) continue
    if (areAlike(a, b)) return true
    if (++presses === PRESSES_AHEAD) break
  }
  return false
}

/** Fewer inputs, for the first so many seats, that play the same game. */
export function thinned(setup: Setup, inputs: InputLog, seats = MOST_SEATS): InputLog {
  const [real, thin] = [startGame(setup), startGame(setup)]
  const kept = new InputLog()
  const most = Math.min(MOST_PRESSES, MOST_COMPARED_TILES / real.board.size)
  for (let tick = 0, presses = 0; tick < inputs.length; tick++) {
    let needed = inputs.at(tick)
    if (needed !== null && ++presses > most) return inputs
    for (let seat = 0; needed !== null && seat < seats; seat++) {
      if (inputAt(needed, seat) === null) continue
      const fewer = withInput(needed, seat, null)
      if (isNeedless(real, thin, fewer, inputs)) needed = fewer
    }
    real.step(inputs.at(tick))
    thin.step(needed)
    kept.push(needed)
  }
  // The dice are no part of what was compared.
  return checksumOf(real) === checksumOf(thin) ? kept : inputs
}
