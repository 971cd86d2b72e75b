import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runs } from '../../../test/fuzz.ts'
import { planesOf } from '../../batch/observer.ts'
import { Dice } from '../../core/dice.ts'
import { isOver } from '../../core/game.ts'
import { countTiles, sketchOfLevel } from '../../core/level.ts'
import { Sender } from '../../core/transfer.ts'
import { drawLevel, parseLevel } from '../../formats/level/level.ts'
import { writeSketch } from '../../formats/level/level-writer.ts'
import { createGame } from '../setup.ts'
import { generateRows } from './generator.ts'
import { captureLevels } from './levels.ts'
import { captureLevelOf } from './sketches.ts'

const WAYS = { U: 'up', L: 'left', D: 'down', R: 'right' }
const layout = (...rows) => parseLevel(rows.join('\n'), 'a.lay')
const gameOn = (rows, options = {}) =>
  createGame({ game: 'capture', levels: [layout(...rows).level], first: 'red', ...options })
const moved = (game, agent, ways) => [...ways].reduce((now, way) => now.successor(agent, WAYS[way] ?? 'stay'), game)

const LANE = ['%%%%%%%%%%%%', '%1....o...2%', '%3%%%  %%%4%', '%%%%%%%%%%%%']
const RICH = ['%%%%%%%%%%%%', '%1    ... 2%', '%3........4%', '%..........%', '%%%%%%%%%%%%']

test('dots are carried, and count when they are brought home', () => {
  const out = moved(gameOn(RICH), 0, 'RRRRRR')
  expect([out.score, out.view().agents[0]]).toMatchObject([0, { isPacman: true, carrying: 2 }])
  expect(moved(out, 0, 'LL').view()).toMatchObject({ score: 2, agents: [{ carrying: 0, returned: 2 }, {}, {}, {}] })
  expect(moved(gameOn(RICH), 3, 'LLLLLR').score).toBe(-1)
})

test('a Pac-Man that is caught drops its dots around it, in that half, and starts again', () => {
  const { tiles, agents } = moved(moved(gameOn(RICH), 0, 'RRRRRR'), 1, 'LLL').view()
  expect(agents[0]).toMatchObject({ x: 1, y: 1, carrying: 0, isPacman: false })
  expect(tiles[1]).toBe('#     . .. #')
})

test('a pellet frightens both opponents for 40 of their moves, and one that is caught is cured', () => {
  const fed = moved(gameOn(LANE), 0, 'RRRRR')
  const frights = (game) => game.view().agents.map(({ frightenedTicks }) => frightenedTicks)
  expect(frights(moved(fed, 1, 'SS'))).toEqual([0, 38, 0, 40])
  const caught = moved(fed, 1, 'LLLL')
  expect([frights(caught), caught.view().agents[1].x]).toEqual([[0, 0, 0, 40], 10])
})

test('it ends when all but two of the dots are home, or at the limit of moves', () => {
  expect(moved(gameOn(LANE), 0, 'RRRRRRRLLL')).toMatchObject({ phase: 'won', score: 2 })
  const drawn = moved(gameOn(LANE, { moves: 3 }), 0, 'SSS')
  expect([drawn.phase, drawn.legalMoves(0), drawn.step('left')]).toEqual(['drawn', [], []])
})

test("a person's request waits for its turn and for an opening, and a bot's move is exact", () => {
  const game = gameOn(LANE, { first: 'blue' })
  const round = (first, onTurn = null) => {
    for (let tick = 0; tick < 4; tick++) game.step([tick === 0 ? first : tick === 3 ? onTurn : null])
    return [game.pacmanX, game.pacmanY]
  }
  const places = [round('right'), round('down'), round(null, 'down'), round('right'), round('down'), round(null)]
  expect(places.join(' ')).toBe('2,1 3,1 3,1 4,1 5,1 5,2')
})

function playedFor(seed, ticks, options = {}) {
  const dice = Dice.real(seed)
  const game = createGame({ game: 'capture', level: 'small', seed, ...options })
  while (game.tick < ticks && !isOver(game)) {
    const { mover, agents } = game.view()
    const moves = game.legalMoves(mover)
    const onwards = agents[mover].team === 'red' ? 'right' : 'left'
    const move = moves.includes(onwards) && dice.chance(1, 2) ? onwards : moves[dice.below(moves.length)]
    game.step([0, 1, 2, 3].map((agent) => (agent === mover ? move : null)))
  }
  return game
}

test('every dot is on the board, carried or home', () => {
  const property = fc.property(fc.nat(), fc.nat(1200), (seed, ticks) => {
    const { tiles, agents, dotsLeft, dotsTotal } = playedFor(seed, ticks).view()
    const held = agents.reduce((sum, { carrying, returned }) => sum + carrying + returned, 0)
    expect([countTiles(tiles, '.'), dotsLeft + held]).toEqual([dotsLeft, dotsTotal])
  })
  fc.assert(property, { numRuns: runs(20) })
})

test('two games that differ only in what a team cannot see give it the same views, copies and planes', () => {
  let compared = 0
  const property = fc.property(fc.nat(), fc.nat(400), fc.nat(3), fc.nat(), (seed, ticks, agent, pick) => {
    const game = playedFor(seed, ticks)
    const seen = game.view(agent)
    const hidden = seen.agents.findIndex(({ x }) => x === null)
    if (hidden < 0) return
    // Another place and heading for it, and other dice, among those that give the same noisy distances to all but it.
    const places = seen.tiles.flatMap((row, y) => Array.from(row).flatMap((mark, x) => (mark === '#' ? [] : { x, y })))
    const fromViewer = ({ x, y }) => Math.abs(x - seen.pacman.x) + Math.abs(y - seen.pacman.y)
    const real = game.view().agents[hidden]
    const others = places
      .filter((place) => fromViewer(place) === fromViewer(real))
      .map((place) => game.withAgentAt(hidden, place))
      .filter((other) => JSON.stringify(other.view(agent).agents) === JSON.stringify(seen.agents))
    const other = others[pick % others.length]
    compared += Number(JSON.stringify(other.view()) !== JSON.stringify(game.view()))
    const given = (of) => {
      const copy = of.seenBy(agent).clone(pick)
      const first = [copy.view(), planesOf(copy, [10, 20]), new Sender().changesIn(copy), copy.legalMoves(hidden)]
      return [of.view(agent), first, Array.from({ length: 40 }, () => [copy.step('right'), copy.view(hidden)])]
    }
    expect(given(other)).toEqual(given(game))
  })
  fc.assert(property, { numRuns: runs(40) })
  expect(compared).toBeGreaterThan(10)
})

test('what is heard is off by -6 to 6, all alike, and is the same when asked again', () => {
  const game = createGame({ game: 'capture', moves: 4000 })
  const counts = new Map()
  for (; !isOver(game); game.step()) {
    const { distances } = game.view(0)
    if (game.tick % 500 === 0) expect(game.seenBy(0).clone(5).view().distances).toEqual(distances)
    counts.set(distances[0], (counts.get(distances[0]) ?? 0) + 1)
  }
  expect([...counts.keys()].toSorted((a, b) => a - b)).toEqual(Array.from({ length: 13 }, (_, index) => index - 6))
  expect([...counts.values()].filter((count) => Math.abs(count - 4000 / 13) > 70)).toEqual([])
})

test("a team's copy has none of the real dice", () => {
  const heardOn = (seed) => {
    const placed = gameOn(LANE, { seed }).seenBy(0).withAgentAt(1, { x: 9, y: 1 }).withAgentAt(3, { x: 10, y: 1 })
    return moved(placed, 0, 'S').view().distances
  }
  expect([heardOn(1).length, heardOn(1)]).toEqual([4, heardOn(2)])
})

test('a bot can place an unseen opponent on a copy, and play it', () => {
  const copy = createGame({ game: 'capture', level: 'small' }).seenBy(0)
  expect(copy.legalMoves(1)).toEqual(['stay'])
  expect(copy.withAgentAt(1, { x: 3, y: 6 }).successor(1, 'right').view().agents[1]).toMatchObject({
    x: 4,
    carrying: 1,
  })
  expect(() => copy.withAgentAt(1, { x: 0, y: 0 })).toThrow('no floor')
})

test('generated and built-in levels are fair: the same when turned half round, with nothing out of reach', () => {
  const generated = Array.from({ length: 50 }, (_, seed) => generateRows(Dice.real(seed)))
  for (const rows of [...generated, ...captureLevels().map(drawLevel)]) {
    const marks = Array.from(rows.join(''), (mark) => mark.replace('2', '1').replace('4', '3'))
    expect(marks.toReversed()).toEqual(marks)
    expect(captureLevelOf({ name: '', rows, legend: null }).problems).toEqual([])
  }
  const sizes = generated.map((rows) =>
    [rows[0].length, rows.length, countTiles(rows, '.'), countTiles(rows, 'o')].join(),
  )
  expect(new Set(sizes)).toEqual(new Set(['32,16,60,2']))
  const [one, two] = [1, 2].map((seed) => createGame({ game: 'capture', level: 'generated', seed }).view().tiles)
  expect(one).not.toEqual(two)
})

test('a layout is written back with its digits, and other digits are floor', () => {
  const { level, notices } = layout('%%%%%%', '%1.72%', '%30.4%', '%%%%%%')
  expect([level.game, notices]).toEqual(['capture', [expect.stringContaining('2 others became floor')]])
  expect(writeSketch(sketchOfLevel(level), 'a.lay')).toMatchObject({
    text: '%%%%%%\n%1. 2%\n%3 .4%\n%%%%%%\n',
    losses: [],
  })
  expect(() => createGame({ game: 'berkeley', levels: [level] })).toThrow('this level is for capture')
})

test('a layout with no dots is played to a draw', () => {
  const rows = ['%%%%%%', '%1  2%', '%3oo4%', '%%%%%%']
  expect(layout(...rows).notices).toEqual([expect.stringContaining('no dot to take')])
  expect(moved(gameOn(rows, { moves: 4 }), 0, 'RRLL')).toMatchObject({ phase: 'drawn', tick: 4 })
})

test.each([
  ['%1..2%', '%3.. %', 'there is no 4'],
  ['%1..2%', '%3.44%', '4 is repeated'],
  ['%1..3%', '%2..4%', '2 is blue, so it must start in the right half'],
])('a layout of %s and %s is refused', (first, second, message) => {
  expect(() => layout('%%%%%%', first, second, '%%%%%%')).toThrow(message)
})
