import fc from 'fast-check'
import { expect, test } from 'vitest'
import { runs } from '../../../test/fuzz.ts'
import { randomInputs, ticksOf } from '../../../test/games.ts'
import { GHOST_TEAM, PACMAN_TEAM } from '../../core/seats.ts'
import { SOLO_GAMES } from '../../games/catalogue.ts'
import { createGame } from '../../games/setup.ts'
import { summaryOf } from './summary.ts'

const CRASH = { outcome: 'crashed', reason: 'oops' }
const won = (score, more = {}) => ({ outcome: 'won', score, ...more })
const lost = (score, more = {}) => ({ outcome: 'lost', score, ...more })

/** From each Pac-Man bot's results against each ghost bot, seed by seed. */
function standings(results: Record<string, Record<string, object[]>>, pacmanTeam = PACMAN_TEAM) {
  const entrantsOf = (team, named) => Object.keys(named).map((name) => ({ team, bot: { name, kind: 'program' } }))
  const entrants = [...entrantsOf(pacmanTeam, results), ...entrantsOf(GHOST_TEAM, Object.values(results)[0])]
  const lineups = Object.values(results).flatMap((row) => Object.values(row))
  const finishedOf = ({ ghostFailure, ...result }) => {
    const own = ghostFailure ?? { outcome: { won: 'lost', unfinished: 'unfinished' }[result.outcome] ?? 'won' }
    return { result, stops: [result, own], moves: Array(2).fill({ timed: 0 }) }
  }
  const plan = { entrants, venues: [{ setup: { seed: 1 } }], seeds: lineups[0].length }
  const [pacman, ghosts] = summaryOf(
    plan,
    lineups.map((games) => games.map(finishedOf)),
  ).rankings
  return { pacman, ghosts }
}

const ranks = (ranking) => ranking.map(({ rank, bot }) => `${rank} ${bot.name}`)

test('ghost bots are ranked by wins, then by how little they concede', () => {
  const { ghosts } = standings({ p: { soft: [won(90)], tight: [won(50)], twin: [won(50)], deadly: [lost(99)] } })
  expect(ranks(ghosts)).toEqual(['1 deadly', '2 tight', '2 twin', '4 soft'])
})

test('a bot that fails before any move ranks below one that plays, however badly', () => {
  const { pacman } = standings({ idle: { g: [{ ...CRASH, score: 0 }] }, poor: { g: [lost(-900)] } })
  expect(ranks(pacman)).toEqual(['1 poor', '2 idle'])
})

test("a ghost bot that crashes gains nothing from what the game's own ghosts then do", () => {
  const { ghosts } = standings({ p: { quitter: [lost(5, { ghostFailure: CRASH })], hopeless: [won(900)] } })
  expect(ranks(ghosts)).toEqual(['1 hopeless', '2 quitter'])
  expect(ghosts[0].againstNext.verdict).toBe('fails less')
})

test('a bot that did not build wins no game, even where its opponent fails first', () => {
  const bots = [
    { name: 'a', kind: 'program' },
    { name: 'b', kind: 'broken', reason: 'did not build' },
  ]
  const entrants = bots.map((bot) => ({ team: PACMAN_TEAM, bot }))
  const plan = { entrants, sides: [PACMAN_TEAM, GHOST_TEAM], venues: [{ setup: { seed: 1 } }], seeds: 1 }
  const game = { result: { ...CRASH, score: 0 }, stops: [CRASH, won(0)], moves: Array(2).fill({ timed: 0 }) }
  const [[, broken]] = summaryOf(plan, [[game], [game]]).rankings
  expect(broken).toMatchObject({ bot: bots[1], failures: 2, tally: { wins: 0 } })
})

test('where points are never lost, one failure costs a good bot no more than that game', () => {
  const { pacman } = standings({ good: { g: [lost(900), { ...CRASH, score: 0 }] }, poor: { g: [lost(9), lost(9)] } })
  expect(ranks(pacman)).toEqual(['1 good', '2 poor'])
})

test("no bot gains by failing, and none loses by its opponent's failure", () => {
  const score = fc.integer({ min: -3, max: 3 })
  const game = fc.record(
    { outcome: fc.constantFrom('won', 'lost', 'unfinished', 'crashed'), score, ghostFailure: fc.constant(CRASH) },
    { requiredKeys: ['outcome', 'score'] },
  )
  const games = fc.array(game, { minLength: 2, maxLength: 2 })
  const row = fc.record({ g: games, h: games, i: games })
  const property = fc.property(
    fc.record({ p: row, q: row, r: row }),
    fc.record({ outcome: fc.constantFrom('won', 'lost', 'unfinished'), score }),
    game,
    fc.boolean(),
    fc.boolean(),
    (table, playedOut, then, isGhostsFault, scoreCanWorsen) => {
      const ranksWith = (result) => {
        const results = { ...table, p: { ...table.p, g: [result, table.p.g[1]] } }
        const { pacman, ghosts } = standings(results, { ...PACMAN_TEAM, scoreCanWorsen })
        return ['p', 'g'].map((name) => [...pacman, ...ghosts].find(({ bot }) => bot.name === name).rank)
      }
      const soFar = scoreCanWorsen ? then.score : Math.min(then.score, playedOut.score)
      const failed = isGhostsFault ? { ...then, ghostFailure: CRASH } : { ...CRASH, score: soFar }
      const [before, after] = [playedOut, failed].map(ranksWith)
      const [culprit, opponent] = isGhostsFault ? [1, 0] : [0, 1]
      expect(after[culprit]).toBeGreaterThanOrEqual(before[culprit])
      expect(after[opponent]).toBeLessThanOrEqual(before[opponent])
    },
  )
  fc.assert(property, { numRuns: runs(2000) })
})

test.each(SOLO_GAMES)("$id says truly whether Pac-Man's score can fall", ({ id, teams }) => {
  const falls = [1, 2, 3].some((seed) =>
    Array.from(ticksOf(createGame({ game: id, seed }), randomInputs(seed), 3000)).some(
      ({ before, after }) => after.score < before.score,
    ),
  )
  expect(teams[0].scoreCanWorsen).toBe(falls)
})

test('copies of an opponent add no certainty', () => {
  const against = (copies) => {
    const row = (games) => Object.fromEntries(Array.from({ length: copies }, (_, copy) => [`g${copy}`, games]))
    const [{ tally, againstNext }] = standings({
      a: row([won(30), won(20), lost(5)]),
      b: row([lost(10), lost(25), lost(1)]),
    }).pacman
    return [...tally.winRateInterval, againstNext.winsP, againstNext.scoreP, againstNext.scoreLead]
  }
  expect(against(20)).toEqual(against(1).map((figure) => expect.closeTo(figure, 9)))
})
