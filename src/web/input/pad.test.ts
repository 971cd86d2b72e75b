import { expect, test } from 'vitest'
import { Pad } from './pad.ts'

const FRAME_MS = 16
const stick = (degrees, throwOf = 1) => [Math.cos, Math.sin].map((part) => throwOf * part((degrees * Math.PI) / 180))

/** Returns a function that holds a state for some frames, and lists what that presses. */
function plugIn(mapping = 'standard') {
  const pad = new Pad()
  return (place, { axes = [0, 0], down = [] }, frames = 1) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) }))
    const presses = Array.from({ length: frames }, () => pad.read({ mapping, axes, buttons }, place, FRAME_MS))
    return presses.flatMap(({ heading, buttons: pressed }) => [heading ?? [], pressed].flat())
  }
}

test('a push that is held repeats, but not on the next screen until it is let go', () => {
  const hold = plugIn()
  expect(hold('game play', { axes: stick(90) }, 40)).toEqual(['down', 'down', 'down', 'down'])
  expect(hold('game play', { axes: stick(90), down: [9] })).toEqual(['Start'])
  for (const degrees of [90, 20, 270]) expect(hold('menu pause', { axes: stick(degrees) }, 100)).toEqual([])
  hold('menu pause', {})
  expect(hold('menu pause', { axes: stick(90) })).toEqual(['down'])
  expect(hold('game play', { axes: stick(90) })).toEqual(['down'])
})

test('in a menu, a push that wavers is one push', () => {
  const hold = plugIn()
  const sticks = [stick(47), stick(43), stick(47, 0.45), stick(47, 0.55), stick(30), stick(5)]
  expect(sticks.flatMap((axes) => hold('menu game', { axes }))).toEqual(['down'])
  hold('menu game', {})
  expect([[13], [13, 15], [15]].flatMap((down) => hold('menu game', { down }))).toEqual(['down'])
  hold('menu game', {})
  expect([stick(0), stick(180)].flatMap((axes) => hold('menu game', { axes }))).toEqual(['right', 'left'])
})

test('in a game, a stick or a thumb that rolls round turns', () => {
  const hold = plugIn()
  expect([0, 44, 46, 44, 55, 46].flatMap((degrees) => hold('game play', { axes: stick(degrees) }))).toEqual([
    'right',
    'down',
  ])
  expect([[14], [14, 12], [14]].flatMap((down) => hold('game play', { down }))).toEqual(['left', 'up', 'left'])
})

test('no button of an unknown pad makes a game practice', () => {
  const hold = plugIn('')
  const pressed = Array.from({ length: 12 }, (_, index) => [
    hold('game play', { down: [index] }),
    hold('game play', {}),
  ])
  expect(pressed.flat(2)).toEqual(['A', 'B', 'RB', 'Start', 'Start'])
})

test("an unknown pad's D-pad is found on two axes or on one, and no trigger is taken for it", () => {
  const headingsOf = (frames) => {
    const hold = plugIn('')
    return frames.flatMap((axes) => hold('game play', { axes }))
  }
  const two = (x, y) => [0, 0, -1, 0, 0, -1, x, y]
  expect(headingsOf([two(0, 0), two(-1, 0), two(0, 1), two(0, 0)])).toEqual(['left', 'down'])
  const one = (hat) => [0, 0, 0, 0, 0, 0, 0, 0, 0, hat]
  expect(headingsOf([9 / 7, -1, -3 / 7, 1 / 7, 5 / 7, 9 / 7].map(one))).toEqual(['up', 'right', 'down', 'left'])
  expect(headingsOf([-1, -0.4, 0, 1, -1].map((trigger) => [0, 0, -1, 0, 0, trigger]))).toEqual([])
})
