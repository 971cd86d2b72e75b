import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arcadeOn } from '../../../test/arcade.ts'
import { runs } from '../../../test/fuzz.ts'
import { levelOf, randomInputs, ticksOf } from '../../../test/games.ts'
import { moveTowards, nearestTile } from '../../bots/navigation.ts'
import { InputError } from '../../core/errors.ts'
import { countTiles } from '../../core/level.ts'
import { startFright } from './fright.ts'

const TICKS = 1500

/** Scattered walls, from an open room to a warren, with or without an outer wall, and with houses stamped on top. */
const drawings = fc
  .record({
    width: fc.integer({ min: 1, max: 13 }),
    height: fc.integer({ min: 1, max: 11 }),
    marks: fc.constantFrom('.....  o', '#......oG', '###.....  o', '####......o=G', '##....o==  G', '#####.....oG'),
    picks: fc.array(fc.nat(99), { minLength: 143, maxLength: 143 }),
    isWalled: fc.boolean(),
    houses: fc.array(fc.tuple(fc.nat(8), fc.nat(6), fc.nat(5), fc.nat(4), fc.nat(3), fc.nat(3)), { maxLength: 2 }),
  })
  .map(({ width, height, marks, picks, isWalled, houses }) => {
    const markAt = (x, y) => {
      const pick = picks[y * 13 + x]
      for (const [left, top, across, down, side, doorWidth] of houses) {
        const [right, bottom] = [left + across + 1, top + down + 1]
        if (x < left || x > right || y < top || y > bottom) continue
        const edges = [y === top, x === left, y === bottom, x === right]
        const along = side % 2 === 0 ? x - left : y - top
        if (edges[side] && along > 0 && along <= doorWidth + 1) return '='
        return edges.includes(true) ? '#' : '     .G#'[pick % 8]
      }
      const isEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1
      return isWalled && isEdge && x !== 3 && y !== 3 ? '#' : marks[pick % marks.length]
    }
    return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => markAt(x, y)).join(''))
  })

const options = fc.record({
  seed: fc.nat(),
  level: fc.constantFrom(1, 2, 5, 21),
  ghosts: fc.constantFrom('1980', 'textbook'),
  lives: fc.constant(5),
})

function forAllGames(check, count) {
  const property = fc.property(drawings, options, (rows, chosen) => {
    let game
    try {
      game = arcadeOn(levelOf(...rows), chosen)
    } catch (error) {
      fc.pre(!(error instanceof InputError))
      throw error
    }
    check(game, chosen.seed)
  })
  fc.assert(property, { numRuns: runs(count) })
}

/** Goes for blue ghosts and pellets, and now and then anywhere. */
function hunter(seed) {
  const noise = randomInputs(seed, 15)
  return (game) => {
    const view = game.view()
    const prey = view.ghosts.find(({ frightenedTicks }) => frightenedTicks > 0)
    return noise() ?? (game.isTurn ? moveTowards(view, prey ?? nearestTile(view, 'o') ?? nearestTile(view)) : null)
  }
}

function faultOf(before, after) {
  const { tiles, pacman, ghosts, dotsLeft } = after
  const under = ({ x, y }) => tiles[y][x] ?? (tiles[y][0] === '#' || tiles[y].at(-1) === '#' ? '#' : ' ')
  if (!' .o'.includes(under(pacman))) return 'Pac-Man has left the corridors'
  if (countTiles(tiles, '.') + countTiles(tiles, 'o') !== dotsLeft) return 'the dots are miscounted'
  for (const [id, ghost] of ghosts.entries()) {
    if ('#_'.includes(under(ghost))) return `${ghost.name} is in a wall`
    if (ghost.target && ghost.mode !== 'dead' && '=h'.includes(under(ghost))) return `${ghost.name} roams the house`
    const isRevived = before.ghosts[id].mode === 'dead' && ghost.mode !== 'dead' && after.phase === 'playing'
    if (isRevived && Math.abs(ghost.x - pacman.x) + Math.abs(ghost.y - pacman.y) === 0)
      return `${ghost.name} revives on him`
  }
  return null
}

test('nobody enters a wall, only eyes and those who leave pass a door, and no ghost revives on Pac-Man', () => {
  forAllGames((game, seed) => {
    for (const { before, after } of ticksOf(game, hunter(seed), TICKS)) {
      const fault = faultOf(before, after)
      if (fault) expect.fail(`tick ${after.tick}: ${fault}`)
    }
  }, 120)
})

test('eyes get home by a shortest path from wherever a ghost is eaten, and it sets out again', () => {
  forAllGames((game, seed) => {
    // He stays out of it: nothing touches him, and he is on no tile that a ghost would wait for him to leave.
    game.pacman.rest = game.round.safeHalfTicks = 1e6
    game.pacman.tile = game.board.exits.indexOf(0) < 0 ? -1 : game.board.exits.indexOf(0)
    for (let tick = 0; tick < seed % 900; tick++) game.step(null)
    startFright(game)
    for (let tick = 0; tick < seed % 23; tick++) game.step(null)
    const prey = game.ghosts.filter((ghost) => ghost.state === 'roaming' && game.board.exits[ghost.tileIn(game)] !== 0)
    const steps = prey.map((ghost) => {
      const { x, y } = game.maze.homes[ghost.id].doorstep
      return game.board.distancesFrom(game.board.tileAt(x >> 3, y >> 3))[ghost.tileIn(game)]
    })
    for (const ghost of prey) {
      ghost.beEaten(game)
      ghost.becomeEyes(game)
    }
    const isOut = prey.map(() => false)
    for (let tick = 0; tick < 3000 && isOut.includes(false); tick++) {
      for (const [index, { state }] of prey.entries()) {
        // Eyes take four ticks a tile, and may have to finish a step away, come back, and go on to a wide door's middle.
        if (state === 'returning' && tick > 4 * (steps[index] + 3)) expect.fail('the eyes take a long way')
        isOut[index] ||= state === 'roaming'
      }
      game.step(null)
    }
    expect(isOut).not.toContain(false)
  }, 300)
})

test('a game that is replaced by its clone on every tick has the same future', () => {
  forAllGames((game, seed) => {
    const inputs = hunter(seed)
    for (let clone = game.clone(); game.tick < TICKS && game.phase !== 'lost'; clone = clone.clone()) {
      const input = inputs(game)
      const [expected, found] = [game, clone].map((it) => JSON.stringify([it.step(input), it.isTurn, it.view()]))
      if (found !== expected) expect(JSON.parse(found)).toEqual(JSON.parse(expected))
    }
  }, 30)
})
