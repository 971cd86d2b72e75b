import { Driver } from '../../bots/driver.ts'
import { Referee } from '../../bots/referee.ts'
import { InputError } from '../../core/errors.ts'
import { resultOf } from '../../core/game.ts'
import { makeReplay, Recorder } from '../../formats/replay.ts'
import { startGame } from '../../games/setup.ts'
import { openBot } from '../bots/open.ts'
import { saveText } from '../saving.ts'
import { type News, nthSetup, type Shift } from './plan.ts'
import { replayFileOf } from './replay-folders.ts'

const isStopped = ({ stopped }: Shift): boolean => Atomics.load(stopped, 0) !== 0

export default async function workShift(shift: Shift): Promise<void> {
  const { plan, port } = shift
  const { stopRules } = plan
  const tell = (news: News): void => port.postMessage(news)
  const onOutput = (line: string): void => tell({ type: 'output', line })
  const bot = openBot(plan.bots[shift.bot], { ...plan.settings, stopRules, onOutput })
  const folder = plan.replayFolders?.[shift.bot]
  port.once('message', () => void bot.close())
  try {
    while (!isStopped(shift)) {
      const index = Atomics.add(shift.taken, shift.bot, 1)
      if (index >= plan.games) break
      const setup = nthSetup(plan.setup, index)
      const game = startGame(setup)
      const pilot = bot.pilot(setup)
      const referee = new Referee(stopRules, game)
      const recorder = folder === undefined ? undefined : new Recorder(setup)
      const stop = await new Driver(pilot, referee, recorder).playOut(game, { isCancelled: () => isStopped(shift) })
      const result = resultOf(game, setup.seed, stop)
      pilot.end?.(result)
      if (isStopped(shift)) break
      tell({ type: 'result', index, result })
      if (folder === undefined || !recorder) continue
      saveText(replayFileOf(folder, setup.seed), makeReplay(recorder.toReplay(game, stop)))
    }
  } catch (error) {
    // Its class would not survive the trip between threads.
    if (!(error instanceof InputError)) throw error
    tell({ type: 'refused', message: error.message })
  } finally {
    await bot.close()
    port.close()
  }
}
