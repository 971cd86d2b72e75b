import { Driver } from '../../bots/driver.ts'
import { Referee } from '../../bots/referee.ts'
import { dailySetup } from '../../formats/daily.ts'
import { DAILY_TICKS, type Day } from '../../formats/replay/contest.ts'
import { startGame } from '../../games/setup.ts'
import { builtInBot } from '../input/stand-ins.ts'

/** The autopilot hardly ever dies, so a person is asked for this share of its score. */
const SHARE = 0.5
const ROUNDING = 100
/** About one maze of dots, for a day on which the autopilot does badly. */
const LEAST_PAR = 3000

/** Its par comes from playing it, so it suits that maze. */
export function dayOf(date: string): Day {
  const setup = dailySetup(date)
  const game = startGame(setup)
  const driver = new Driver(builtInBot('danger', {}).pilot(setup), new Referee({ maxTicks: DAILY_TICKS }, game))
  while (driver.step(game));
  return { date, par: Math.max(LEAST_PAR, Math.round((game.score * SHARE) / ROUNDING) * ROUNDING) }
}
