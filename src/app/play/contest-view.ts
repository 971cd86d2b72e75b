import { clockFor } from '../picture/hud.ts'
import { Rival } from '../race/rival.ts'
import type { GameScreen } from '../screens.ts'
import type { Attempt } from './attempt.ts'

/** Adds to a game's screen what it is played against: a daily maze's clock and par, and a race's rival and lead. */
export class ContestView {
  private readonly attempt: Attempt
  private readonly rival: Rival | undefined
  private readonly badges: readonly string[]

  constructor(attempt: Attempt) {
    const { day, rival } = attempt.contest
    const go = day ? attempt.goes.numberOf(day.date, attempt.id) : 1
    this.attempt = attempt
    this.rival = rival && new Rival(attempt.playthrough.setup, rival)
    this.badges = [...(day ? [`PAR ${day.par}`] : []), ...(go > 1 ? [`GO ${go}`] : [])]
  }

  addTo(screen: GameScreen): GameScreen {
    const { rival, attempt } = this
    const { picture, hud } = screen
    if (!rival && !attempt.contest.day) return screen
    const clock = attempt.contest.day && clockFor(attempt.lastTick - picture.view.tick, picture.definition.tickMs)
    return {
      ...screen,
      picture: rival?.addTo(picture) ?? picture,
      hud: { ...hud, ...clock, lead: rival?.leadAt(picture), badges: [...hud.badges, ...this.badges] },
    }
  }
}
