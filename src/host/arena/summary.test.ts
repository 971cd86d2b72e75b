import { expect, test } from 'vitest'
import { GHOST_TEAM, PACMAN_TEAM } from '../../core/seats.ts'
import { summaryOf } from './summary.ts'

const CRASH = { outcome: 'crashed', reason: 'oops' }
const won = (score, more = {}) => ({ outcome: 'won', score, ...more })
const lost = (score, more = {}) => ({ outcome: 'lost', score, ...more })

/** From each Pac-Man bot's results against each ghost bot, seed by seed. */
function standings(results: Record<string, Record<string, object[]>>) {
  const entrantsOf = (team, named) => Object.keys(named).map((name) => ({ team, bot: { name, kind: 'program' } }))
  const entrants = [...entrantsOf(PACMAN_TEAM, results), ...entrantsOf(GHOST_TEAM, Object.values(results)[0])]
  const lineups = Object.values(results).flatMap((row) => Object.values(row))
  const finishedOf = ({ ghostFailure, ...result }) => {
    const own = ghostFailure ?? { outcome: result.outcome === 'won' ? 'lost' : 'won' }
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
  expect(ghosts[1]).toMatchObject({ failures: 1, tally: { wins: 0, meanScore: 900 }, ranked: [{ result: CRASH }] })
})

test("a ghost bot's crash costs the Pac-Man bot that met it no rank, and is not its failure", () => {
  const { pacman } = standings({
    met: { flaky: [lost(0, { ghostFailure: CRASH }), won(20)] },
    spared: { flaky: [won(500), won(10)] },
  })
  expect(ranks(pacman)).toEqual(['1 met', '2 spared'])
  expect(pacman).toMatchObject(Array(2).fill({ failures: 0, tally: { games: 1 } }))
})

test("a Pac-Man bot's crash is no gift to the ghost bot that met it", () => {
  const { pacman, ghosts } = standings({ p: { lucky: [{ ...CRASH, score: 0 }, won(90)], better: [won(9), won(50)] } })
  expect(ranks(ghosts)).toEqual(['1 better', '2 lucky'])
  expect([pacman[0].failures, ghosts[1].failures]).toEqual([1, 0])
})

test('where the opponent always fails, bots are ranked only if it failed against all alike', () => {
  const failed = { ghostFailure: CRASH }
  expect(ranks(standings({ a: { g: [lost(0, failed)] }, b: { g: [won(9, failed)] } }).pacman)).toEqual(['1 b', '2 a'])
  const { pacman } = standings({ a: { g: [lost(0, failed)] }, b: { g: [won(9)] } })
  expect(pacman).toMatchObject(Array(2).fill({ rank: 1, againstNext: undefined }))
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
