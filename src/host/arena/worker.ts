// A thread that plays the arena's games, one at a time.
import { createHash } from 'node:crypto'
import { parentPort, workerData } from 'node:worker_threads'
import { BotFailure } from '../../bots/bot.ts'
import { Driver } from '../../bots/driver.ts'
import type { Pilot } from '../../bots/pilot.ts'
import { Referee } from '../../bots/referee.ts'
import { InputError } from '../../core/errors.ts'
import { type Game, resultOf } from '../../core/game.ts'
import { makeReplay } from '../../formats/replay.ts'
import { startGame } from '../../games/setup.ts'
import { type BotHandle, failingPilot, openBot } from '../bots/open.ts'
import { firstAnswerLimit, isStartTimeout, loadLimit } from '../bots/time-limits.ts'
import { saveText } from '../saving.ts'
import { fixtureOf, nthSetup } from './plan.ts'
import { replayFileOf } from './replay-folders.ts'
import { gamesOf, keepsBotsReady } from './schedule.ts'
import { Scorer } from './scorer.ts'
import type { News, Shift } from './shift.ts'
import { Spool } from './spool.ts'

/** A program that never flushes would otherwise cost the whole start timeout on every seed. */
const FALSE_STARTS_ALLOWED = 5

const shift = workerData as Shift
const { plan } = shift
const spool = shift.spoolFolder === undefined ? undefined : new Spool(shift.spoolFolder, shift.worker)
const isRecording = spool !== undefined || plan.replayFolders !== undefined
const handles = new Map<number, BotHandle>()
const toldWalls = new Set<string>()
let current: { readonly bot: number; readonly scorer?: Scorer } | undefined
let times = { timedMoves: 0, totalMs: 0, mostMs: 0 }

const tell = (news: News): void => parentPort?.postMessage(news)
const isStopped = (): boolean => Atomics.load(shift.stopped, 0) !== 0
const closeAll = (): Promise<unknown> => Promise.all(Array.from(handles.values(), (handle) => handle.close()))

function wallsOf(game: Game): string {
  const rows = game.view().tiles.map((row) => row.replace(/[.o]/g, ' '))
  const key = createHash('sha1').update(rows.join()).digest('base64').slice(0, 12)
  if (!toldWalls.has(key)) tell({ type: 'walls', key, rows })
  toldWalls.add(key)
  return key
}

function newHandle(bot: number): BotHandle {
  return openBot(plan.bots[bot], {
    ...plan.settings,
    skipsThoughts: !isRecording,
    onOutput(line) {
      if (!spool) tell({ type: 'output', bot, line })
      else if (current?.bot === bot) current.scorer?.addOutput(line)
    },
    onMove(ms) {
      times.timedMoves++
      times.totalMs += ms
      times.mostMs = Math.max(times.mostMs, ms)
    },
  })
}

async function handleOf(bot: number): Promise<BotHandle> {
  const handle = handles.get(bot) ?? newHandle(bot)
  handles.set(bot, handle)
  if (current && current.bot !== bot && !keepsBotsReady(plan)) await handles.get(current.bot)?.close()
  return handle
}

/** Ends a game as the bot's first ones ended, without the wait. */
function forfeitingPilot(bot: number): Pilot {
  const limitOf = plan.bots[bot].kind === 'module' ? loadLimit : firstAnswerLimit
  return failingPilot(new BotFailure('timeout', limitOf(plan.settings).reason))
}

async function play(bot: number, number: number): Promise<void> {
  const handle = await handleOf(bot)
  if (isStopped()) return
  const { venue, seedIndex } = fixtureOf(plan, number)
  const { setup: first, stopRules } = plan.venues[venue]
  const setup = nthSetup(first, seedIndex)
  const game = startGame(setup)
  const scorer = isRecording ? new Scorer(setup, spool && wallsOf) : undefined
  current = { bot, scorer }
  times = { timedMoves: 0, totalMs: 0, mostMs: 0 }

  const counter = bot * plan.venues.length + venue
  const forfeits = Atomics.load(shift.falseStarts, counter) === FALSE_STARTS_ALLOWED
  const pilot = forfeits ? forfeitingPilot(bot) : handle.pilot(setup, stopRules)
  const stop = await new Driver(pilot, new Referee(stopRules, game), scorer).playOut(game, { isCancelled: isStopped })
  const result = resultOf(game, setup.seed, stop)
  pilot.end?.(result)
  if (isStopped()) return
  if (seedIndex < FALSE_STARTS_ALLOWED && isStartTimeout(result)) {
    const isLast = Atomics.add(shift.falseStarts, counter, 1) + 1 === FALSE_STARTS_ALLOWED
    const line = `(it did not start on any of the first ${FALSE_STARTS_ALLOWED} seeds, so the rest count as timeouts unplayed)`
    if (isLast && plan.seeds > FALSE_STARTS_ALLOWED) tell({ type: 'output', bot, line })
  }
  await handle.settle()

  const replay = scorer && makeReplay(scorer.recorder.toReplay(game, stop))
  const place = replay && spool?.add({ replay, output: scorer.output })
  const details = place ? { deaths: scorer.deaths, hasOutput: scorer.output.length > 0, place } : undefined
  tell({ type: 'played', bot, played: { game: number, result, ...times, details } })
  const folder = plan.replayFolders?.[bot][venue]
  if (folder !== undefined && replay) saveText(replayFileOf(folder, setup.seed), replay)
}

parentPort?.once('message', () => void closeAll())
try {
  for (const { bot, game } of gamesOf(shift)) {
    if (isStopped()) break
    await play(bot, game)
  }
} catch (error) {
  // Its class would not survive the trip between threads.
  if (!(error instanceof InputError)) throw error
  tell({ type: 'refused', message: error.message })
} finally {
  await closeAll()
  parentPort?.close()
}
