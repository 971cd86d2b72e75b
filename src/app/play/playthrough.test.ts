import fc from 'fast-check'
import { expect, test } from 'vitest'
import { botInputs } from '../../../test/games.ts'
import { resolveSetup } from '../../games/setup.ts'
import { Playthrough } from './playthrough.ts'

function play(playthrough, input) {
  playthrough.game.step(input)
  playthrough.add(input)
}

test('seeking anywhere in a long game shows what was there', () => {
  const playthrough = new Playthrough(resolveSetup({ lives: 5 }))
  const inputs = botInputs(1)
  const seen = [JSON.stringify(playthrough.game.view().ghosts)]
  // Long enough for the snapshots to be thinned.
  while (seen.length <= 10_000) {
    play(playthrough, inputs(playthrough.game))
    seen.push(JSON.stringify(playthrough.game.view().ghosts))
  }
  const property = fc.property(fc.nat(10_000), (tick) => {
    playthrough.seek(tick)
    expect(JSON.stringify(playthrough.game.view().ghosts)).toBe(seen[tick])
  })
  fc.assert(property)
})

test('playing on from the past forgets the old future', () => {
  const playthrough = new Playthrough(resolveSetup({}))
  for (let tick = 0; tick < 500; tick++) play(playthrough, 'left')
  playthrough.seek(100)
  for (let tick = 0; tick < 300; tick++) play(playthrough, 'right')
  const view = playthrough.game.view()
  playthrough.seek(0)
  playthrough.seek(500)
  expect(playthrough.game.view()).toEqual(view)
})
