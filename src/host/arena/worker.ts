// A thread that plays the arena's games, one at a time.

import { createHash } from 'node:crypto'
import { parentPort, workerData } from 'node:worker_threads'
import { Driver } from '../../bots/driver.ts'
import { Referee } from '../../bots/referee.ts'
import { InputError } from '../../core/errors.ts'
import type { Game } from '../../core/game.ts'
import { resultOf, stopFor } from '../../core/result.ts'
import { makeReplay } from '../../formats/replay/replay.ts'
import { startGame } from '../../games/setup.ts'
import { saveFile } from '../saving.ts'
import { GameArchive } from './game-archive.ts'
import { GameLog } from './game-log.ts'
import { fixturesOf, lineupsOf, setupOfGame, sidesOf } from './plan.ts'
import { EntrantPlayer } from './player.ts'
import { replayFilesOf } from './replay-folders.ts'
import { type Slot, slotsOf } from './schedule.ts'
import type { FinishedGame, WorkerData, WorkerMessage } from './worker-messages.ts'

const data = workerData as WorkerData
const { plan } = data
const lineups = lineupsOf(plan)
const fixtures = fixturesOf(plan)
const replayFileOf = replayFilesOf(plan)
const archive = data.archiveFolder === undefined ? undefined : new GameArchive(data.archiveFolder)
const isRecording = archive !== undefined || plan.replayFolder !== undefined
const toldWalls = new Set<string>()

const tell = (message: WorkerMessage): void => parentPort?.postMessage(message)
const isStopped = (): boolean => Atomics.load(data.stopped, 0) !== 0
const closeAll = (): Promise<unknown> => Promise.all(everyPlayer.map(({ handle }) => handle.close()))

const everyPlayer = plan.entrants.map((entrant, index) => {
  // A replay keeps none of the ghosts'.
  const wantsThoughts = isRecording && !entrant.team.playsByItself
  return new EntrantPlayer(data, entrant, wantsThoughts, (line) => tell({ type: 'output', entrant: index, line }))
})

function wallsOf(game: Game): string {
  const rows = game.view().tiles.map((row) => row.replace(/[.o]/g, ' '))
  const key = createHash('sha1').update(rows.join()).digest('base64').slice(0, 12)
  if (!toldWalls.has(key)) tell({ type: 'walls', key, rows })
  toldWalls.add(key)
  return key
}

function detailsOf({ deaths }: GameLog, players: readonly EntrantPlayer[], replay: string): FinishedGame['details'] {
  const output = players.map(({ printout }) => printout.lines)
  return (
    archive && { deaths, hasPrinted: output.map((lines) => lines.length > 0), place: archive.add({ replay, output }) }
  )
}

async function play(slot: Slot): Promise<void> {
  const lineup = lineups[slot.lineup]
  const fixture = fixtures[slot.fixture]
  const players = lineup.map((entrant) => everyPlayer[plan.entrants.indexOf(entrant)])
  const setup = setupOfGame(lineup, fixture)
  const game = startGame(setup)
  const log = isRecording ? new GameLog(setup, archive && wallsOf) : undefined

  const sides = sidesOf(plan, lineup)
  const seats = players.flatMap((player, place) => player.seats(setup, fixture, sides[place]))
  const driver = new Driver(seats, new Referee(fixture.venue.stopRules, game), log)
  const ending = await driver.playOut(game, { isCancelled: isStopped })
  const result = resultOf(game, setup.seed, ending)
  driver.end(result)
  if (isStopped()) return
  const stops = sides.map((team) => stopFor(team, game, ending))
  await Promise.all(players.map((player, place) => player.finish(fixture, stops[place])))

  const replay = log && makeReplay(log.recorder.toReplay(game, ending))
  const details = replay ? detailsOf(log, players, replay) : undefined
  const moves = players.map((player) => player.moves)
  tell({ type: 'finished', ...slot, game: { result, stops, moves, details } })
  const file = replayFileOf(lineup, fixture)
  if (file !== undefined && replay) saveFile(file, replay)
}

parentPort?.once('message', () => void closeAll())
try {
  for (const slot of slotsOf(data)) {
    if (isStopped()) break
    await play(slot)
  }
} catch (error) {
  // Its class would not survive the trip between threads.
  if (!(error instanceof InputError)) throw error
  tell({ type: 'refused', message: error.message })
} finally {
  await closeAll()
  parentPort?.close()
}
