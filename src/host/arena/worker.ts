// A thread that plays the arena's games, one at a time.

import { createHash } from 'node:crypto'
import { parentPort, workerData } from 'node:worker_threads'
import { Driver, seated } from '../../bots/driver.ts'
import type { Pilot } from '../../bots/pilot.ts'
import { Referee } from '../../bots/referee.ts'
import { isMove } from '../../core/direction.ts'
import { InputError } from '../../core/errors.ts'
import { type Game, resultOf } from '../../core/game.ts'
import { choiceAt } from '../../core/seats.ts'
import { makeReplay } from '../../formats/replay.ts'
import { startGame } from '../../games/setup.ts'
import type { Side } from '../bots/spec.ts'
import { saveFile } from '../saving.ts'
import { withForfeit } from './blame.ts'
import { fixtureOf, pairOf, setupOfGame, sidesOf } from './plan.ts'
import { replayFileOf } from './replay-folders.ts'
import { Roster } from './roster.ts'
import { gamesOf } from './schedule.ts'
import { Scorer } from './scorer.ts'
import type { News, Played, Shift } from './shift.ts'
import { Spool } from './spool.ts'

const shift = workerData as Shift
const { plan } = shift
const spool = shift.spoolFolder === undefined ? undefined : new Spool(shift.spoolFolder, shift.worker)
const isRecording = spool !== undefined || plan.replayFolders !== undefined
const rosters = sidesOf(plan).map(newRoster)
const toldWalls = new Set<string>()
let current: { readonly pair: number; readonly scorer?: Scorer } | undefined

const tell = (news: News): void => parentPort?.postMessage(news)
const isStopped = (): boolean => Atomics.load(shift.stopped, 0) !== 0
const closeAll = (): Promise<unknown> => Promise.all(rosters.map((roster) => roster.close()))

function wallsOf(game: Game): string {
  const rows = game.view().tiles.map((row) => row.replace(/[.o]/g, ' '))
  const key = createHash('sha1').update(rows.join()).digest('base64').slice(0, 12)
  if (!toldWalls.has(key)) tell({ type: 'walls', key, rows })
  toldWalls.add(key)
  return key
}

function newRoster(side: Side): Roster {
  return new Roster(shift, side, {
    // A replay keeps only Pac-Man's.
    wantsThoughts: isRecording && side === 'pacman',
    onNotice: (bot, line) => tell({ type: 'output', side, bot, line }),
    onOutput(bot, line) {
      if (!spool) tell({ type: 'output', side, bot, line })
      else if (current && pairOf(plan, current.pair)[side] === bot) current.scorer?.printouts[side].add(line)
    },
  })
}

/** A move that is no exit is allowed, so only a count can show a bot that never steers. */
function counting(pilot: Pilot, answers: { all: number; astray: number }): Pilot {
  return {
    ...pilot,
    next(game, seat) {
      const input = pilot.next(game, seat)
      if (!isMove(input)) return input
      answers.all++
      if (!choiceAt(game, seat)?.exits.some((exit) => exit === input)) answers.astray++
      return input
    },
  }
}

function detailsOf({ deaths, printouts }: Scorer, replay: string): Played['details'] {
  const output = { pacman: printouts.pacman.lines, ghosts: printouts.ghosts.lines }
  const printers = sidesOf(plan).filter((side) => output[side].length > 0)
  return spool && { deaths, printers, place: spool.add({ replay, output }) }
}

async function play(pair: number, number: number): Promise<void> {
  await Promise.all(rosters.map((roster) => roster.call(pairOf(plan, pair)[roster.side])))
  if (isStopped()) return
  const { venue } = fixtureOf(plan, number)
  const setup = setupOfGame(plan, pair, number)
  const game = startGame(setup)
  const scorer = isRecording ? new Scorer(setup, spool && wallsOf) : undefined
  current = { pair, scorer }

  const pilots = rosters.map((roster) => roster.pilot(setup, number))
  const ghostAnswers = pilots.length > 1 ? { all: 0, astray: 0 } : undefined
  const seats = seated(pilots[0], ghostAnswers && counting(pilots[1], ghostAnswers))
  const driver = new Driver(seats, new Referee(plan.venues[venue].stopRules, game), scorer)
  const stop = await driver.playOut(game, { isCancelled: isStopped })
  const result = resultOf(game, setup.seed, stop)
  for (const pilot of pilots) pilot.end?.(result)
  if (isStopped()) return
  await Promise.all(rosters.map((roster) => roster.finish(number, result)))

  const replay = scorer && makeReplay(scorer.recorder.toReplay(game, stop))
  const details = replay ? detailsOf(scorer, replay) : undefined
  const times = Object.fromEntries(rosters.map((roster) => [roster.side, roster.times]))
  tell({
    type: 'played',
    played: { pair, game: number, result: withForfeit(setup, result), times, ghostAnswers, details },
  })
  const folder = plan.replayFolders?.[pair][venue]
  if (folder !== undefined && replay) saveFile(replayFileOf(folder, setup.seed), replay)
}

parentPort?.once('message', () => void closeAll())
try {
  for (const { pair, game } of gamesOf(shift)) {
    if (isStopped()) break
    await play(pair, game)
  }
} catch (error) {
  // Its class would not survive the trip between threads.
  if (!(error instanceof InputError)) throw error
  tell({ type: 'refused', message: error.message })
} finally {
  await closeAll()
  parentPort?.close()
}
