// One property for all that can be copied or put back: it goes on as the original would, and neither touches the other.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Playthrough } from '../src/app/play/playthrough.ts'
import { Episode } from '../src/batch/episode.ts'
import { Task } from '../src/batch/task.ts'
import { moveTowards, nearestTile } from '../src/bots/navigation.ts'
import { Board } from '../src/core/board.ts'
import { Dice } from '../src/core/dice.ts'
import { MOVES } from '../src/core/direction.ts'
import { Receiver, Sender } from '../src/core/transfer.ts'
import { definitionOf, GAMES } from '../src/games/catalogue.ts'
import { ALONE } from '../src/games/modes.ts'
import { createGame, resolveSetup } from '../src/games/setup.ts'
import { ROOT } from './command.ts'
import { runs } from './fuzz.ts'
import { levelOf, stepUntil } from './games.ts'
import { Maker, ROOM } from './maker.ts'

/** `act` does something that the dice choose, and returns all that can then be seen. */
interface Subject {
  start: (seed: number) => unknown
  act: (thing, dice: Dice) => unknown
  /** Each way to get a second one that stands where this one does. */
  copies: Record<string, (thing) => unknown>
  steps: number
}

const anyMove = (dice, oneIn = 5) => (dice.below(oneIn) === 0 ? MOVES[dice.below(4)] : null)

/** Pac-Man mostly eats, so that a game gets somewhere, and the ghosts do anything. */
function anyInputs(game, dice) {
  const eats = game.isTurn && dice.chance(7, 8)
  const pacman = eats ? moveTowards(game.view(), nearestTile(game.view())) : anyMove(dice, 40)
  return [pacman, anyMove(dice), anyMove(dice), anyMove(dice), anyMove(dice)]
}

function actOnGame(game, dice) {
  const events = game.step(anyInputs(game, dice))
  return [events, game.view(), game.deaths, [0, 1, 2, 3, 4].map((seat) => game.questionFor(seat))]
}

const TINY = [
  levelOf('#######', '#@.o..#', '#.###.#', '#..1.2#', '#######'),
  levelOf('#####', '#@..#', '##1##', '#####'),
]
const SETUPS = GAMES.flatMap(({ id, modes = [], builtInLevels, ownLevels, options }) => [
  ...[ALONE, ...modes].map(({ steering }) => ({ game: id, steering })),
  ...(builtInLevels
    ? [{ game: id, ...(ownLevels ? { level: builtInLevels().length } : { levels: TINY }) }]
    : [{ game: id, config: { levels: Array(3).fill({ width: 5, height: 5 }) } }]),
  { game: id, secret: 'hush' },
  ...options.map(({ key, choices }) => ({ game: id, [key]: choices.at(-1).value })),
])
const nameOf = (options) => JSON.stringify(options, (key, value) => (key === 'levels' ? 'small' : value))
const ticksFor = ({ game }) => Math.round(30_000 / definitionOf(game).tickMs)

const taskOf = (game) => new Task({ game, sticky: 0.5 })

const SUBJECTS: Record<string, Subject> = {
  ...Object.fromEntries(
    SETUPS.map((options) => [
      nameOf(options),
      {
        start: (seed) => createGame({ ...options, seed }),
        act: actOnGame,
        copies: { clone: (game) => game.clone() },
        steps: ticksFor(options),
      },
    ]),
  ),
  ...Object.fromEntries(
    ['arcade', 'course'].map((game) => [
      `an episode of ${game}`,
      {
        start: (seed) => Episode.first(taskOf(game), seed),
        act(episode, dice) {
          if (dice.chance(1, 30)) episode.reseed(dice.below(9))
          return [episode.isOver || episode.step(dice.below(5)), episode.game.view(), episode.state, episode.isOver]
        },
        copies: { clone: (episode) => episode.clone(), 'its state': ({ state }) => Episode.of(taskOf(game), state) },
        steps: 60,
      },
    ]),
  ),
  'a playthrough': {
    start: (seed) => new Playthrough(resolveSetup({ seed, steering: { by: 'people', players: 2 } })),
    act(playthrough, dice) {
      const inputs = anyInputs(playthrough.game, dice)
      playthrough.game.step(inputs)
      playthrough.add(inputs)
      return [playthrough.game.view(), playthrough.inputs.length]
    },
    copies: {
      'its replay': (playthrough) => at(Playthrough.of(playthrough.toReplay()), playthrough.game.tick),
      'a rewind': (playthrough) => {
        const copy = at(Playthrough.of(playthrough.toReplay()), playthrough.game.tick)
        wander(SUBJECTS['a playthrough'], copy, 3, 90)
        return at(copy, playthrough.game.tick)
      },
    },
    steps: 900,
  },
  'a sketch in the editor': {
    start: () => Maker.editing('a.txt', ROOM).app.scenes.at(-1).session,
    act(session, dice) {
      session.change({ ...session.sketch, name: `${session.sketch.name.slice(-3)}${dice.below(9)}!` })
      const ways = Array.from({ length: dice.below(4) }, () => (dice.chance(1, 2) ? 'undo' : 'redo'))
      return ways.map((way) => (session.step(way), session.sketch.name))
    },
    copies: {
      'an edit that is undone': (session) => {
        const copy = SUBJECTS['a sketch in the editor'].start(0)
        Object.assign(copy, { sketch: session.sketch, past: [...session.past], future: [...session.future] })
        copy.change({ ...copy.sketch, name: 'taken back' })
        copy.step('undo')
        return copy
      },
    },
    steps: 12,
  },
  dice: {
    start: (seed) => Dice.real(seed),
    act: (dice) => dice.below(1000),
    copies: { clone: (dice) => dice.clone() },
    steps: 9,
  },
}

function at(playthrough, tick) {
  playthrough.seek(tick)
  return playthrough
}

/** What is seen on the way, as text. */
function wander({ act }: Subject, thing, seed: number, steps: number) {
  const dice = Dice.simulated(seed)
  return Array.from({ length: steps }, () => JSON.stringify(act(thing, dice)))
}

function expectSame(found: string[], expected: string[]) {
  const first = expected.findIndex((text, step) => text !== found[step])
  if (first >= 0) expect(JSON.parse(found[first])).toEqual(JSON.parse(expected[first]))
}

describe.each(Object.entries(SUBJECTS))('%s', (_, subject) => {
  const { start, copies, steps } = subject
  test.each(Object.entries(copies))('goes on alike from %s, which is taken at any moment', (_, copyOf) => {
    const property = fc.property(fc.nat(), fc.nat(steps), (seed, before) => {
      const [original, untouched] = [start(seed), start(seed)]
      for (const thing of [original, untouched]) wander(subject, thing, seed, before)
      const expected = wander(subject, untouched, 1, steps >> 1)
      const [idle, busy] = [copyOf(original), copyOf(original)]
      expectSame(wander(subject, busy, 1, steps >> 1), expected)
      expectSame(wander(subject, original, 1, steps >> 1), expected)
      expectSame(wander(subject, idle, 1, steps >> 1), expected)
    })
    fc.assert(property, { numRuns: runs(steps > 100 ? 2 : 20), endOnFailure: true })
  })
})

/** Each object that a value holds, however deep. */
function partsOf(value, parts = new Set()) {
  if (typeof value !== 'object' || value === null || parts.has(value) || value instanceof Board) return parts
  parts.add(value)
  for (const part of Object.values(value)) partsOf(part, parts)
  return parts
}

describe.each(SETUPS.map((options) => [nameOf(options), options]))('%s', (name, options) => {
  const subject = SUBJECTS[name]

  test("a bot's copy is the same whether it is made here or from a transferred position, and has none of the real dice", () => {
    const game = subject.start(7)
    const mirror = subject.start(0)
    const [sender, receiver] = [new Sender(), new Receiver()]
    const dice = Dice.simulated(1)
    for (let turn = 0; turn < 40; turn++) {
      for (let tick = dice.below(subject.steps / 8); tick > 0; tick--) game.step(anyInputs(game, dice))
      receiver.apply(JSON.parse(JSON.stringify(sender.changesIn(game))), mirror)
      expect(mirror.view()).toEqual(game.view())
      expect(mirror.clone(1).key()).toBe(game.clone(2).key())
      const ticks = subject.steps / (turn % 10 === 0 ? 2 : 60)
      expectSame(wander(subject, mirror.clone(turn), 2, ticks), wander(subject, game.clone(turn), 2, ticks))
    }
    const diceIn = (copy) =>
      [...partsOf(copy)].filter((part) => part instanceof Dice).map((each) => JSON.stringify(each))
    expect(new Set(diceIn(game.clone(5)))).toEqual(new Set([JSON.stringify(Dice.simulated(5))]))
  })

  test.skipIf(!options.steering || options.game !== 'arcade')(
    'a life begins the same whatever was asked for as the last one ended',
    () => {
      const game = subject.start(7)
      stepUntil(game, () => game.phase === 'dying')
      const asked = game.clone()
      asked.step([null, 'down', 'down', 'down', 'down'])
      game.step(null)
      const lives = [game, asked].map((each) => {
        stepUntil(each, () => each.phase !== 'dying')
        // In versus the same player's next life comes after the others'.
        return Array.from(
          { length: 1500 * (each.scores?.length ?? 1) },
          () => (each.step(null), JSON.stringify(each.view().ghosts)),
        )
      })
      expectSame(lives[1], lives[0])
    },
  )
})

test('every class that can be cloned is, or is part of, one of these', () => {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file))
  const cloneable = sources.flatMap((file) => {
    const classes = readFileSync(join(ROOT, 'src', file), 'utf8')
      .split(/^(?:export )?class /m)
      .slice(1)
    return classes.filter((text) => /^ {2}(override )?clone\(.*\{$/m.test(text)).map((text) => /\w+/.exec(text)[0])
  })
  const tested = Object.values(SUBJECTS).flatMap(({ start }) =>
    [...partsOf(start(1))].map((part) => part.constructor.name),
  )
  // It reads a recording from where it stands, and has its own tests.
  expect(cloneable.filter((name) => !tested.includes(name))).toEqual(['RecordedChance'])
})
