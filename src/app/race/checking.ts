import { NOT_YET } from '../../bots/pilot.ts'
import { InputError } from '../../core/errors.ts'
import { isOver } from '../../core/game.ts'
import { FIRST_SEAT, GHOST_TEAM, type Inputs, inputAt, withInput } from '../../core/seats.ts'
import type { Challenge } from '../../formats/replay/challenge-link.ts'
import { Recorder, type Replay } from '../../formats/replay/replay.ts'
import { seatsOf } from '../../games/modes.ts'
import { modeOf, startGame } from '../../games/setup.ts'
import { builtInBot } from '../input/stand-ins.ts'

const SLICE_MS = 30
const LONGEST_CHECK_MS = 8000

/**
 * Plays a challenge again, in slices that leave the screen alive. Where it leaves the pack's seats out, the pack is asked.
 * Throws an InputError if that takes too long.
 */
export async function replayOf({ setup, run: { inputs }, seats }: Challenge): Promise<Replay> {
  const game = startGame(setup)
  const recorder = new Recorder(setup)
  const packSeats = seats === FIRST_SEAT + 1 ? seatsOf(modeOf(setup), 'pack') : []
  const pack = packSeats.length > 0 ? builtInBot('pack', {}, GHOST_TEAM).pilot(setup) : undefined
  const withPack = (given: Inputs, seat: number): Inputs => {
    const input = pack?.next(game, seat) ?? null
    return input === null || input === NOT_YET ? given : withInput(given, seat, input)
  }
  const isPlaying = (): boolean => game.tick < inputs.length && !isOver(game)
  for (let spentMs = 0; isPlaying(); spentMs += SLICE_MS) {
    if (spentMs > LONGEST_CHECK_MS)
      throw new InputError(`it takes more than ${LONGEST_CHECK_MS / 1000} seconds to check this run`)
    if (spentMs > 0) await new Promise((resolve) => setTimeout(resolve))
    for (const end = Date.now() + SLICE_MS; isPlaying() && Date.now() < end; ) {
      const given = inputs.at(game.tick)
      const all = pack ? packSeats.reduce(withPack, inputAt(given, FIRST_SEAT)) : given
      game.step(all)
      recorder.add(all, game)
    }
  }
  return recorder.toReplay(game)
}

/** The game that a challenge holds. Throws an InputError unless it has the score that is claimed. */
export async function checked(challenge: Challenge): Promise<Replay> {
  const replay = await replayOf(challenge)
  const { score, inputs } = challenge.run
  if (replay.result.score !== score)
    throw new InputError(
      `the link has been changed: it says ${score} points, but its moves score ${replay.result.score}`,
    )
  if (replay.result.ticks !== inputs.length)
    throw new InputError('the link has been changed: its moves go on after the end')
  return replay
}
