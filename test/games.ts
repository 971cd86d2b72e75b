import { BUILT_IN_BOTS } from '../src/bots/built-in.ts'
import { localPilot } from '../src/bots/pilot.ts'
import { Dice } from '../src/core/dice.ts'
import { MOVES } from '../src/core/direction.ts'
import { isOver } from '../src/core/game.ts'
import { parseLevel } from '../src/formats/level/level.ts'
import { Recorder } from '../src/formats/replay/replay.ts'
import { createGame, resolveSetup, startGame } from '../src/games/setup.ts'

export const levelOf = (...rows) => parseLevel(rows.join('\n')).level

export const tileOf = ({ x, y }) => [x, y]

/** A source of inputs that now and then asks for a random move. */
export function randomInputs(seed, oneIn = 6) {
  const dice = Dice.real(seed)
  return () => (dice.below(oneIn) === 0 ? MOVES[dice.below(MOVES.length)] : null)
}

export function botInputs(seed, name = 'danger') {
  const pilot = localPilot(BUILT_IN_BOTS[name].create(), { seed })
  return (game) => pilot.next(game, 0)
}

/** Steps until the condition holds, and returns how many ticks that took. */
export function stepUntil(game, isDone, input = null, mostTicks = 50_000) {
  for (let ticks = 0; ticks <= mostTicks; ticks++) {
    if (isDone(game)) return ticks
    game.step(typeof input === 'function' ? input(game) : input)
  }
  throw new Error(`still waiting after ${mostTicks} ticks`)
}

/** A game past its opening pause. */
export function gameInPlay(options) {
  const game = createGame(options)
  stepUntil(game, () => game.phase === 'playing')
  return game
}

/** Each tick of a game, as the views around it and its events. */
export function* ticksOf(game, inputs, mostTicks) {
  let after = game.view()
  while (!isOver(game) && game.tick < mostTicks) {
    const before = after
    const events = game.step(inputs(game))
    after = game.view()
    yield { before, after, events, has: (type) => events.some((event) => event.type === type) }
  }
}

export function record(options, inputs, mostTicks) {
  const setup = resolveSetup(options)
  const game = startGame(setup)
  const recorder = new Recorder(setup)
  while (!isOver(game) && game.tick < mostTicks) {
    const input = inputs(game)
    game.step(input)
    recorder.add(input, game)
  }
  return recorder.toReplay(game)
}
