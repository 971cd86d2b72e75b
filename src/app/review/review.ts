import { NONE, type Point } from '../../core/direction.ts'
import { listExits } from '../../core/exits.ts'
import type { Game } from '../../core/game.ts'
import type { Inputs } from '../../core/seats.ts'
import type { View } from '../../core/view.ts'
import type { Replay } from '../../formats/replay/replay.ts'
import type { Routes } from '../picture/picture.ts'
import { trailOf } from '../picture/trail.ts'
import { Playthrough } from '../play/playthrough.ts'
import { hasCleared, isThrough, ticksIn } from './escapes.ts'
import { riskOf } from './odds.ts'
import { deathViewOf, type Story, storyOf } from './story.ts'
import { closeCallOf, PROOF_MS, type WayOut, WayOutSearch, waveringOf } from './way-out.ts'
import { type Advice, adviceOf, causeOf, isLuck } from './words.ts'
import { finish, type Work } from './work.ts'

const DICE = 200
/** How long before a death with no way out its story begins. */
const LEAD_MS = 1000
const TICKS_AT_A_TIME = 16

/** The game as it was after `tick` ticks survives if it is given these inputs, one a tick, and then none. */
export interface Escape {
  readonly tick: number
  readonly inputs: readonly Inputs[]
}

export interface DeathReview {
  /** The tick in which he was caught. */
  readonly tick: number
  /** The moment that is shown: that of the escape, if there is one. */
  readonly from: number
  readonly verdict: 'mistake' | 'luck' | 'no-way-out'
  readonly story: Story
  /** In words: why he was caught, and what he could have done. */
  readonly cause: string
  readonly advice: string
  readonly escape: Escape | null
  readonly routes: Routes
}

/** Plays a playthrough on to its end, and adds the tick of each death to the list as it comes to it. */
export function* findDeaths(playthrough: Playthrough, ticks: number[]): Work<void> {
  while (!playthrough.isAtEnd) {
    const { deaths } = playthrough.game
    playthrough.follow()
    if (playthrough.game.deaths > deaths) ticks.push(playthrough.game.tick)
    if (playthrough.game.tick % TICKS_AT_A_TIME === 0) yield
  }
}

/** What really happened in this life, from a tick to the death. */
function* lastMoments(playthrough: Playthrough, from: number, death: number): Work<[View[], Set<number>]> {
  const [game] = playthrough.momentsFrom(Math.max(0, from))
  const eaten = new Set<number>()
  let views = [game.view()]
  while (game.tick < death) {
    const before = views[views.length - 1]
    const events = game.step(playthrough.inputs.at(game.tick))
    const place = events.find((event) => event.type === 'death')
    for (const event of events) if (event.type === 'ghost-eaten') eaten.add(event.ghost)
    if (game.tick === death && place) views.push(deathViewOf(before, game.view(), place))
    else if (before.phase === 'dying' || before.phase === 'cleared') views = [game.view()]
    else views.push(game.view())
    yield
  }
  return [views, eaten]
}

/** Where an escape leads, and what is worth saying of that. */
function followEscape(
  start: Game,
  inputs: readonly Inputs[],
  until: number,
): Pick<Advice, 'sequel'> & { route: Point[] } {
  const game = start.clone()
  const places = [game.board.pointOf(game.pacmanTile)]
  let hasPellet = false
  while (!isThrough(game, until)) {
    hasPellet = game.step(inputs[game.tick - start.tick] ?? null).some(({ type }) => type === 'pellet') || hasPellet
    places.push(game.board.pointOf(game.pacmanTile))
  }
  const route = trailOf(places)
  const hasTunnel = route.slice(1).some(({ x, y }, index) => Math.abs(x - route[index].x + y - route[index].y) > 1)
  return { route, sequel: hasCleared(game) ? 'level' : hasPellet ? 'pellet' : hasTunnel ? 'tunnel' : undefined }
}

function* risksOf(
  playthrough: Playthrough,
  { moment: { game }, inputs }: WayOut,
  death: number,
): Work<Advice['risks']> {
  const until = closeCallOf(death, playthrough)
  const given = Array.from({ length: death - game.tick }, (_, index) => playthrough.inputs.at(game.tick + index))
  const taken = yield* riskOf(game, given, until, DICE)
  const escape = yield* riskOf(game, inputs, until, DICE)
  return taken === undefined && escape === undefined ? undefined : { taken: taken ?? 1, escape: escape ?? 0 }
}

/** The playthrough must have been played past this death. It is left as it is. */
export function* reviewDeath(playthrough: Playthrough, tick: number): Work<DeathReview> {
  const { definition } = playthrough
  const found = yield* new WayOutSearch(playthrough, tick).find()
  const start = typeof found === 'string' ? tick - ticksIn(LEAD_MS, definition) : found.moment.game.tick
  const [views, eaten] = yield* lastMoments(playthrough, start, tick)
  const [shown] = views
  const story = storyOf(views, eaten, definition)
  const facts = {
    tick,
    from: shown.tick,
    story,
    cause: causeOf(story, { view: shown, definition, mode: playthrough.mode }),
  }
  const routes = {
    taken: trailOf(views.map(({ pacman }) => pacman)),
    ghost: trailOf(views.map(({ ghosts }) => ghosts[story.ghost])),
    killer: story.ghost,
    escape: [],
  }
  const proofTicks = ticksIn(PROOF_MS, definition)
  if (typeof found === 'string') {
    const isTimeUp = (views[views.length - 1].timeLeft ?? Number.POSITIVE_INFINITY) <= proofTicks
    return { ...facts, verdict: 'no-way-out', advice: adviceOf(isTimeUp ? 'clock' : found), escape: null, routes }
  }

  const { moment, presses, inputs } = found
  const { board, pacmanTile } = moment.game
  const { route, sequel } = followEscape(moment.game, inputs, tick + proofTicks)
  const isOpposed = shown.ghosts.some(({ steered }) => steered)
  const advice: Advice = {
    taken:
      listExits(board.exits[pacmanTile]).find((way) => board.step(pacmanTile, way) === moment.nextTiles[0]) ?? NONE,
    wavering: waveringOf(moment),
    presses,
    sequel: found.isCornered ? 'cornered' : sequel,
    // To other dice, what a pilot does is chance too.
    risks: isOpposed ? undefined : yield* risksOf(playthrough, found, tick),
    isOpposed,
  }
  return {
    ...facts,
    verdict: isLuck(advice) ? 'luck' : 'mistake',
    advice: adviceOf(advice),
    escape: { tick: shown.tick, inputs },
    routes: { ...routes, escape: route },
  }
}

/** Every death of a playthrough that is at its start, one at a time. */
export function* reviewsOf(playthrough: Playthrough): Generator<DeathReview> {
  const ticks: number[] = []
  finish(findDeaths(playthrough, ticks))
  for (const tick of ticks) yield finish(reviewDeath(playthrough, tick))
}

/** A death as the command's JSON gives it. */
export interface ReviewedDeath extends Pick<DeathReview, 'tick' | 'cause' | 'advice' | 'verdict' | 'escape'> {
  /** The index of the ghost that caught him. */
  readonly ghost: number
}

export function reviewReplay(replay: Replay): ReviewedDeath[] {
  return Array.from(
    reviewsOf(Playthrough.of(replay)),
    ({ tick, cause, advice, verdict, story: { ghost }, escape }) => ({ tick, cause, advice, verdict, ghost, escape }),
  )
}
