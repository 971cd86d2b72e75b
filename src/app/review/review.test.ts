import { describe, expect, test } from 'vitest'
import { runs } from '../../../test/fuzz.ts'
import { levelOf, record } from '../../../test/games.ts'
import { CASES, playedBy } from '../../../test/losers.ts'
import { legalMoves, mazeDistance, tileAfter } from '../../bots/navigation.ts'
import { isOver } from '../../core/game.ts'
import { startGame } from '../../games/setup.ts'
import { Playthrough } from '../play/playthrough.ts'
import { reviewsOf } from './review.ts'

const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1)
/** A seed on which that rare thing happens, in the arcade. */
const GHOST_TURNS_BACK = 41
const OPPOSITES = { up: 'down', down: 'up', left: 'right', right: 'left' }

const reviewed = (replay) => [...reviewsOf(Playthrough.of(replay))]
const isOn = (a, b) => a.x === b.x && a.y === b.y
const placeOf = ({ x, y, offsetX, offsetY }) => `${x + offsetX},${y + offsetY}`
const hasCleared = ({ phase }) => phase === 'cleared' || phase === 'won'

/** Played from the very start, with nothing of Review's. */
function gameAt({ setup, inputs }, tick) {
  const game = startGame(setup)
  while (game.tick < tick) game.step(inputs.at(game.tick))
  return game
}

/** The views and events from a game on, until he is caught or through. */
function playOn(start, inputAt, until) {
  const game = start.clone()
  const [views, events] = [[game.view()], []]
  while (game.tick < until && game.deaths === start.deaths && game.phase !== 'lost' && !hasCleared(game)) {
    events.push(...game.step(inputAt(game.tick)))
    views.push(game.view())
  }
  return { game, views, events, isAlive: game.deaths === start.deaths && game.phase !== 'lost' }
}

/** Where he is at his next turn. */
function nextPlace(start, inputAt, turns = 1) {
  const game = start.clone()
  do game.step(inputAt(game.tick))
  while (!game.isTurn && game.deaths === start.deaths && !hasCleared(game))
  return turns > 1 ? nextPlace(game, inputAt, turns - 1) : game.view().pacman
}

function* deathsOf(options) {
  const seeds = Array.from({ length: runs(options.steering ? 12 : 24) }, (_, index) => FIRST_SEED + index)
  for (const seed of [...seeds, GHOST_TURNS_BACK]) {
    const replay = playedBy({ ...options, seed }, 6000)
    const reviews = reviewed(replay)
    const { tickMs } = Playthrough.of(replay).definition
    expect(reviews.length).toBe(replay.result.deaths)
    for (const review of reviews) {
      const start = gameAt(replay, review.from)
      const given = (tick) => replay.inputs.at(tick)
      const instead = (tick) => review.escape?.inputs[tick - review.from] ?? null
      const real = playOn(start, given, review.tick)
      const fled = playOn(start, instead, review.tick + Math.ceil(3000 / tickMs - 1e-9))
      const [shown] = real.views
      const lately = real.views.slice(-1 - Math.ceil(500 / tickMs - 1e-9))
      // The last life of `screen` sends him home at once, so the place is the event's.
      const place = real.events.find(({ type }) => type === 'death')
      const ghostIn = (view) => view.ghosts[review.story.ghost]
      const label = `${options.game} (${CASES.indexOf(options)}) seed ${seed} tick ${review.tick}: ${review.cause} ${review.advice}`
      yield { ...review, tickMs, start, given, instead, real, fled, shown, lately, place, ghostIn, label }
    }
  }
}

const deaths = new Map(CASES.map((options) => [options, undefined]))
const deathsIn = (options) => deaths.get(options) ?? deaths.set(options, [...deathsOf(options)]).get(options)

test.each(CASES)('in $game (%#) every escape survives when it is played, and leaves time to react', (options) => {
  const escaped = deathsIn(options).filter(({ escape }) => escape)
  for (const { escape, tick, tickMs, from, real, fled, label } of escaped) {
    expect([real.isAlive, real.game.tick, fled.isAlive, escape.tick], label).toEqual([false, tick, true, from])
    expect((tick - escape.tick) * tickMs, label).toBeGreaterThan(499.99)
  }
  expect(escaped.length).toBeGreaterThan(0.9 * deathsIn(options).length)
  expect(escaped.length).toBeGreaterThan(5)
})

/** Every sequence of moves, with nothing left out for being alike. */
function canLive(game, until, moves) {
  if (game.tick >= until || hasCleared(game)) return true
  return moves(game).some((move) => {
    const next = game.clone()
    next.step(move)
    return next.deaths === game.deaths && canLive(next, until, moves)
  })
}

test('no escape begins later than the one that is shown', () => {
  const moves = (game) => game.legalMoves(0)
  let ruledOut = 0
  for (let seed = 1; seed <= 150; seed++) {
    const replay = playedBy({ game: 'berkeley', ghosts: 'directional', seed }, 500)
    for (const { tick, from } of reviewed(replay)) {
      for (let later = from + 1; later <= tick - 3; later++, ruledOut++) {
        const game = gameAt(replay, later)
        const taken = gameAt(replay, later + 1).view().pacman
        const others = (now) => moves(now).filter((move) => now !== game || !isOn(tileAfter(game.view(), move), taken))
        expect(canLive(game, tick + 15, others), `seed ${seed}, tick ${later}`).toBe(false)
      }
    }
  }
  expect(ruledOut).toBeGreaterThan(5)
})

const directionsOf = (actors) => actors.map(({ direction }) => direction)
const turnsBack = (directions) => directions.some((direction, index) => OPPOSITES[direction] === directions[index + 1])
const leadsTo = ({ shown }, move, place) => isOn(tileAfter(shown, move), place)

/** The tiles from which the two came to where they met, as steps from there. */
function sidesOf({ real, place, ghostIn, shown }) {
  const views = isOn(real.views.at(-1).pacman, place) ? real.views : real.views.slice(0, -1)
  return [views.map(({ pacman }) => pacman), views.map(ghostIn)].map((states) => {
    const from = states.findLast((state) => !isOn(state, place))
    return from && legalMoves(shown, place).find((move) => isOn(tileAfter(shown, move, place), from))
  })
}

/** Where they touch across two tiles, or one never moved, only their headings tell. */
function isFacing(death) {
  const [his, its] = sidesOf(death)
  const { pacman } = death.real.views.at(-1)
  const ghost = death.ghostIn(death.real.views.at(-1))
  const isBetweenTiles = death.shown.game === 'maze' && OPPOSITES[pacman.direction] === ghost.direction
  return OPPOSITES[his] === its || !his || !its || isBetweenTiles
}

function survivalsOf({ start, tick, tickMs }, inputAt) {
  const seeds = Array.from({ length: 300 }, (_, index) => 1000 + index)
  const until = tick + Math.ceil(600 / tickMs - 1e-9)
  const survives = (game) => {
    while (game.tick < until && game.deaths === start.deaths && !isOver(game)) game.step(inputAt(game.tick))
    return game.deaths === start.deaths
  }
  return seeds.filter((seed) => survives(start.clone(seed))).length / seeds.length
}
const survivalsAsPlayed = (death) => survivalsOf(death, (tick) => (tick < death.tick ? death.given(tick) : null))

/** What must hold of a death for each thing that can be said of it. What a ghost aims at is tested with the tactics. */
const TRUTHS = {
  '^((?:A )?\\w+) ': (death, [, name]) => {
    const touches = (view) =>
      Math.hypot(death.ghostIn(view).x - death.place.x, death.ghostIn(view).y - death.place.y) <= 1
    return (
      death.real.views.slice(-2).some(touches) &&
      name.toLowerCase().includes(death.ghostIn(death.shown).name.toLowerCase())
    )
  },
  'stopped being blue': ({ real, ghostIn }) =>
    real.views.some((view) => ghostIn(view).frightenedTicks > 0) && ghostIn(real.views.at(-1)).frightenedTicks === 0,
  'came back to life': ({ real, ghostIn, story }) =>
    real.views.some((view) => ghostIn(view).mode === 'dead') || real.events.some(({ ghost }) => ghost === story.ghost),
  'caught you standing still': ({ lately }) =>
    new Set(lately.slice(0, -1).map(({ pacman }) => placeOf(pacman))).size === 1,
  'you turned back right into it': (death) =>
    isFacing(death) &&
    (turnsBack(directionsOf(death.lately.map(({ pacman }) => pacman))) ||
      death.lately.slice(-3).some(({ pacman }) => isOn(pacman, death.place))),
  'suddenly turned back into you': (death) =>
    isFacing(death) && turnsBack(directionsOf(death.lately.map(death.ghostIn))),
  'came round the corner': (death) =>
    isFacing(death) && new Set(directionsOf(death.lately.map(death.ghostIn))).size > 1,
  'met you head-on': (death) => isFacing(death),
  'you ran into it': ({ lately }) => new Set(lately.map(({ pacman }) => placeOf(pacman))).size > 1,
  'caught up with you': (death) => {
    const [his, its] = sidesOf(death)
    return his === its || !his || !its
  },
  'cut you off from the side': (death) => {
    const [his, its] = sidesOf(death)
    const last = death.real.views.at(-1)
    const isAcross = (a, b) => a !== b && OPPOSITES[a] !== b
    const isBetweenTiles = last.game === 'maze' && isAcross(last.pacman.direction, death.ghostIn(last).direction)
    return !his || !its || isAcross(his, its) || isBetweenTiles
  },
  '(\\w+) blocked the other way': ({ real, story, place }, [, name]) => {
    const other = real.views.at(-2).ghosts[story.trap]
    return (
      other.name.toLowerCase() === name.toLowerCase() &&
      story.trap !== story.ghost &&
      mazeDistance(real.views[0], place, other) <= 10
    )
  },
  'was a dead end': ({ shown, place }) =>
    shown.tiles.some((row, y) =>
      [...row].some((_, x) => legalMoves(shown, { x, y }).length === 1 && mazeDistance(shown, place, { x, y }) <= 10),
    ),
  'You went (\\w+)': (death, [, move]) => leadsTo(death, move, nextPlace(death.start, death.given)),
  'and stopped': ({ start, given }) => isOn(nextPlace(start, given), nextPlace(start, given, 2)),
  'and turned back\\.': ({ start, given, shown }) => isOn(shown.pacman, nextPlace(start, given, 2)),
  'arrying on (\\w+)': (death, [, move]) =>
    [death.given, death.instead].every((inputs) => leadsTo(death, move, nextPlace(death.start, inputs))),
  'You waited': (death) => isOn(death.shown.pacman, nextPlace(death.start, death.given)),
  '(?:\\. G|with g)oing (\\w+)': (death, [, move]) =>
    leadsTo(death, move, nextPlace(death.start, death.instead)) &&
    !leadsTo(death, move, nextPlace(death.start, death.given)),
  '(?:\\. S|with s)tanding still': (death) => isOn(death.shown.pacman, nextPlace(death.start, death.instead)),
  ', then (?:back |going )?(up|down|left|right)': ({ fled }, [, move]) =>
    fled.views.some(({ pacman }) => pacman.direction === move),
  'was safe': (death) => survivalsOf(death, death.instead) > 0.96,
  'only for a few seconds': ({ fled: { game }, tickMs }) =>
    !playOn(game, () => null, game.tick + 1500 / tickMs).isAlive,
  'led to a pellet': ({ fled }) => fled.events.some(({ type }) => type === 'pellet'),
  'through the tunnel': ({ fled: { views } }) =>
    views
      .slice(1)
      .some(({ pacman: { x, y } }, index) => Math.hypot(x - views[index].pacman.x, y - views[index].pacman.y) > 2),
  'works about (\\d+) times in 10': (death, [, count]) =>
    death.verdict === 'luck' && Math.abs(survivalsAsPlayed(death) - count / 10) < 0.2,
  'down to luck': (death) => survivalsOf(death, death.instead) - survivalsAsPlayed(death) < 0.35,
  // This is how a mistake is told, so it must not have been luck.
  'You (went|waited)': (death) => death.shown.ghosts.some(({ steered }) => steered) || survivalsAsPlayed(death) < 0.5,
  might: ({ shown }) => shown.ghosts.some(({ steered }) => steered),
}

test.each(Object.keys(TRUTHS))('wherever Review says /%s/, that is true', { timeout: 120_000 }, (words) => {
  const said = CASES.flatMap(deathsIn).flatMap((death) => {
    const match = new RegExp(words).exec(`${death.cause} ${death.advice}`)
    return match ? [{ death, match }] : []
  })
  const untrue = said.filter(({ death, match }) => !TRUTHS[words](death, match))
  expect(untrue.map(({ death }) => death.label)).toEqual([])
  expect(said.length).toBeGreaterThan(0)
})

describe('on a small level', () => {
  const wordsOf = (options, input, ...rows) =>
    reviewed(record({ ...options, levels: [levelOf(...rows)] }, input, 200)).map(({ cause, advice, escape }) => ({
      cause,
      advice,
      escape,
    }))
  const HUNTED = { game: 'screen', difficulty: 'expert' }

  test('with no way out, it says so', () => {
    expect(wordsOf(HUNTED, () => 'left', '#########', '#@    1.#', '#########')[0]).toEqual({
      cause: 'A ghost was taking the shortest way to you, and caught you standing still. The other way was a dead end.',
      advice: 'There was no way out, right from the start.',
      escape: null,
    })
  })

  test('a death at once is not a mistake', () => {
    const [{ advice }] = wordsOf({ game: 'ascii' }, () => 'right', '######', '#.@1.#', '######')
    expect(advice).toBe('There was no way out: it was over before anyone could react.')
  })

  test('clearing the level is an escape', () => {
    const [{ advice }] = wordsOf(HUNTED, () => 'right', '##########', '#.@     1#', '##########')
    expect(advice).toBe('You went right. Going left was safe: it cleared the level.')
  })

  test('a ghost that has not set out is not said to have come', () => {
    const [{ cause }] = wordsOf({ game: 'course' }, () => 'right', '##########', '#.@     1#', '##########')
    expect(cause).toContain('A Jitterer was dangerous even while waiting, and you ran into it.')
  })
})
