import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { runs } from '../../../test/fuzz.ts'
import { tileOf } from '../../../test/games.ts'
import { Dice } from '../../core/dice.ts'
import { isOver } from '../../core/game.ts'
import { parseLevel } from '../../formats/level/level.ts'
import { createGame } from '../setup.ts'

const layout = (...rows) => parseLevel(rows.join('\n'), 'test.lay').level
const start = (rows, options = {}) => createGame({ game: 'berkeley', levels: [layout(...rows)], ...options })
const corridor = (row, options) => start(['%'.repeat(row.length + 2), `%${row}%`, '%'.repeat(row.length + 2)], options)
const placeOf = ({ x, y, offsetX, offsetY }) => [x + offsetX, y + offsetY]
const ghostOf = (game, ghost = 0) => game.view().ghosts[ghost]

/** Plays moves such as `0 left`, one agent at a time. */
function after(game, ...moves) {
  return moves.reduce((state, move) => state.successor(Number(move[0]), move.slice(2)), game)
}

describe("Pac-Man's move", () => {
  test('costs a point, also if he stays or runs into a wall', () => {
    const game = corridor('P  .')
    for (const input of ['right', 'stay', 'up']) game.step(input)
    expect([game.score, game.pacmanX, game.tick]).toEqual([-3, 2, 3])
  })

  test('with no input he carries on, so that a person can steer', () => {
    const game = corridor('P   .')
    for (const input of ['right', null, 'stay', null]) game.step(input)
    expect(game.pacmanX).toBe(3)
  })

  test('the last dot wins 500 more, whatever pellets are left', () => {
    const game = corridor('oP..')
    game.step('right')
    expect(game.step('right').map(({ type }) => type)).toEqual(['dot', 'level-cleared', 'won'])
    expect([game.phase, game.score]).toEqual(['won', 518])
  })

  test('a pellet is worth nothing, and wins nothing where there is no dot', () => {
    const game = corridor('Po ')
    game.step('right')
    expect([game.phase, game.score, game.dotsLeft]).toEqual(['playing', -1, 0])
  })

  test('an edge is a wall, and dots beyond it are left out with a notice', () => {
    const { level, notices } = parseLevel('%%%%%\nP.% .\n%%%%%', 'open.lay')
    const game = createGame({ game: 'berkeley', levels: [level] })
    expect([game.legalMoves(0), game.dotsLeft]).toEqual([['right', 'stay'], 1])
    expect(notices).toEqual(['berkeley leaves out 1 dot out of reach'])
  })
})

describe('the ghosts', () => {
  test('are the first four by digit, by column and then from the bottom up', () => {
    const game = start(['%%%%%%%', '%2 G G%', '%P.G  %', '%3  1 %', '%%%%%%%'])
    expect(game.view().ghosts.map(tileOf)).toEqual([
      [3, 2],
      [3, 1],
      [4, 3],
      [5, 1],
    ])
  })

  test('may set out any way, and then turn back only in a dead end', () => {
    const game = corridor('.P   G ')
    expect([game.legalMoves(1), ghostOf(game).mode]).toEqual([['left', 'right'], 'waiting'])
    expect(after(game, '1 left').legalMoves(1)).toEqual(['left'])
    expect(after(game, '1 right').legalMoves(1)).toEqual(['left'])
  })

  test('one that is walled in stays, and its fright runs out', () => {
    const game = after(corridor('.oP%G'), '0 left')
    expect([game.legalMoves(1), game.ghostOdds(1)]).toEqual([['stay'], { stay: 1 }])
    game.step('stay')
    expect(ghostOf(game)).toMatchObject({ x: 5, offsetX: 0, frightenedTicks: 39 })
  })

  test('a frightened one moves half a tile, and between tiles can only go on', () => {
    const game = after(start(['%%%%%%%', '%.oP  %', '%    G%', '%%%%%%%']), '0 left', '1 left')
    expect([placeOf(ghostOf(game)), game.edibleTicks(0), game.legalMoves(1)]).toEqual([[4.5, 2], 39, ['left']])
    expect(after(game, '1 left').legalMoves(1)).toEqual(['up', 'left'])
  })

  test.each([
    ['right', [46, 25]],
    ['left', [5, 25]],
    ['up', [25, 4]],
    ['down', [25, 45]],
  ])('one going %s whose fright ends between tiles is put on the right-hand or upper one', (way, end) => {
    const rows = Array(51).fill(`%${' '.repeat(49)}%`)
    rows[1] = `%${'.ooP'.padEnd(49)}%`
    rows[25] = `%${'G'.padStart(25).padEnd(49)}%`
    let game = after(start(rows), '0 left', `1 ${way}`, '0 left')
    for (let move = 0; move < 40; move++) game = game.successor(1, way)
    expect([placeOf(ghostOf(game)), game.edibleTicks(0), ghostOf(game).direction]).toEqual([end, 0, way])
  })
})

describe('a hit', () => {
  test('on a frightened ghost half a tile away is 200 points, and sends it home unafraid', () => {
    const game = after(corridor('.Po G'), '0 right', '1 left', '1 left', '1 left')
    expect([game.score, placeOf(ghostOf(game)), game.edibleTicks(0)]).toEqual([199, [5, 1], 0])
    const behind = after(corridor('.PoG  '), '0 right', '1 right', '0 right')
    expect([behind.score, behind.phase, behind.legalMoves(1)]).toEqual([198, 'playing', ['left', 'right']])
  })

  test('costs 500 for each ghost, and one life', () => {
    const game = after(start(['%%%%%%', '%.P G%', '%%%G%%', '%%%%%%']), '1 up', '2 left', '0 right')
    expect([game.phase, game.score, game.lives, game.deaths]).toEqual(['lost', -1001, 0, 1])
  })

  test('costs nothing on the move that wins, and a frightened ghost there still pays', () => {
    expect(after(corridor('P.G'), '1 left', '0 right')).toMatchObject({ phase: 'won', score: 509 })
    expect(after(corridor('Po.G'), '0 right', '1 left', '0 right')).toMatchObject({ phase: 'won', score: 708 })
  })

  test('ends the round, so that later ghosts do not move', () => {
    const game = corridor('.P G% 2')
    game.step('right')
    expect([game.score, ghostOf(game, 1).x]).toEqual([-501, 7])
  })
})

describe("the ghosts' choices", () => {
  const ROOM = ['%%%%%%%', '%Po   %', '%  G  %', '%.    %', '%%%%%%%']

  test.each([
    ['random', [], { up: 0.25, left: 0.25, down: 0.25, right: 0.25 }],
    ['directional', [], { up: 0.45, left: 0.45, down: 0.05, right: 0.05 }],
    ['directional', ['0 down'], { up: 0.05, left: 0.85, down: 0.05, right: 0.05 }],
    ['directional', ['0 right'], { up: 0.05, left: 0.05, down: 0.45, right: 0.45 }],
  ])('%s ones after %j have these odds, and the dice follow them', (ghosts, moves, odds) => {
    const game = after(start(ROOM, { ghosts }), ...moves)
    expect(game.ghostOdds(1)).toEqual(odds)
    const ways = Array.from({ length: 4000 }, (_, seed) => {
      const copy = game.clone(seed)
      copy.step('stay')
      return ghostOf(copy).direction
    })
    for (const [way, chance] of Object.entries(odds)) {
      expect(ways.filter((taken) => taken === way).length / ways.length).toBeCloseTo(chance, 1.4)
    }
  })
})

describe('one agent at a time', () => {
  test('a successor rolls no dice, and leaves its game as it was', () => {
    const game = createGame({ game: 'berkeley' })
    const before = game.view()
    expect(after(game, '0 left', '1 left', '2 right').rolls).toBe(0)
    game.legalMoves(0).pop()
    expect([game.view(), game.legalMoves(0).at(-1)]).toEqual([before, 'stay'])
  })

  test('every step is a round of successors', () => {
    const levels = fc.constantFrom('medium', 'small', 'tiny')
    const property = fc.property(fc.nat(), levels, fc.constantFrom('random', 'directional'), (seed, level, ghosts) => {
      const game = createGame({ game: 'berkeley', seed, level, ghosts })
      const dice = Dice.real(seed)
      while (!isOver(game) && game.tick < 100) {
        const moves = game.legalMoves(0)
        const move = moves[dice.below(moves.length)]
        let ends = [game.successor(0, move)]
        for (let agent = 1; agent <= game.ghostCount; agent++) {
          ends = ends.flatMap((end) =>
            isOver(end) ? end : end.legalMoves(agent).map((it) => end.successor(agent, it)),
          )
        }
        game.step(move)
        expect(ends.map((end) => JSON.stringify(end.view()))).toContain(JSON.stringify(game.view()))
      }
    })
    fc.assert(property, { numRuns: runs(20) })
  })

  test('nobody has a move once the game is over', () => {
    const game = after(corridor('.P G'), '0 left')
    expect([game.legalMoves(0), game.legalMoves(1), game.ghostOdds(1)]).toEqual([[], [], {}])
    expect(() => game.successor(1, 'left')).toThrow('agent 1 cannot make the move "left": the game is over')
  })

  test.each([
    [(game) => game.successor(0, 'up'), 'its legal moves are left, right, stay'],
    [(game) => game.successor(1, 'stay'), 'agent 1 cannot make the move "stay": its legal moves are left'],
    [(game) => game.successor(0, 'North'), 'cannot make the move "North"'],
    [(game) => game.legalMoves(2), 'this game has 1 ghost, so the agent must be from 0 (Pac-Man) to 1, not 2'],
    [(game) => game.legalMoves(), 'not nothing'],
    [(game) => game.ghostOdds(0), 'agent 0 is Pac-Man'],
    [() => createGame({ game: 'course' }).legalMoves(0), 'legalMoves is not a function'],
  ])('mistake %# is named', (call, message) => {
    expect(() => call(corridor('.P G'))).toThrow(message)
  })
})

describe("a ghost's bot", () => {
  const steering = { by: 'bot' }

  test('is asked on a tile with two ways or more, and obeyed in that round', () => {
    const game = start(['%%%%%%%', '%.oP  %', '%    G%', '%%%%%%%'], { steering })
    expect([game.choiceOf(0), game.choiceOf(1)]).toEqual([
      { ghost: 0, at: { x: 5, y: 2 }, exits: ['up', 'left'] },
      undefined,
    ])
    game.step(['left', 'left'])
    expect([placeOf(ghostOf(game)), game.choiceOf(0)]).toEqual([[4.5, 2], undefined])
    game.step('stay')
    game.step(['stay', 'up'])
    expect(placeOf(ghostOf(game))).toEqual([4, 1.5])
  })

  test('does not steer a ghost from its start with an answer for the tile that it was eaten on', () => {
    const ways = Array.from({ length: 20 }, (_, seed) => {
      const first = start(['%%%%%%%', '%     %', '%Po G %', '%.    %', '%%%%%%%'], { steering, seed })
      const game = after(first, '0 right', '1 left', '1 left')
      expect(game.step(['right', 'down'])[0].type).toBe('ghost-eaten')
      return ghostOf(game).direction
    })
    expect(new Set(ways).size).toBeGreaterThan(1)
  })
})

test('a level is picked by its number or its name, and is the whole game', () => {
  const byName = createGame({ game: 'berkeley', level: 'tiny' })
  expect(byName.view()).toEqual(createGame({ game: 'berkeley', level: 3 }).view())
  const game = createGame({ game: 'berkeley', levels: [layout('%P.%'), layout('%P..%')] })
  game.step('right')
  expect(game.phase).toBe('won')
  expect(() => createGame({ game: 'berkeley', level: 'huge' })).toThrow('choose from medium, small, tiny, maze')
})
