import { Driver } from '../../bots/driver.ts'
import type { Events } from '../../core/events.ts'
import type { Game } from '../../core/game.ts'
import { FIRST_SEAT, GHOST_TEAM, PACMAN_TEAM } from '../../core/seats.ts'
import type { Intent } from '../input/intents.ts'
import { KeyboardPilot } from '../input/keyboard-pilot.ts'
import type { KeyMode } from '../input/keys.ts'
import { hudOf } from '../picture/hud.ts'
import { type Banner, MOVE_TO_START } from '../picture/picture.ts'
import { Observer } from '../picture/thinking.ts'
import { gameScreenOf } from '../play/game-screen.ts'
import type { Playthrough } from '../play/playthrough.ts'
import { Stage } from '../play/stage.ts'
import { type Context, POP, type Scene, type Transition } from '../scene.ts'
import type { GameScreen } from '../screens.ts'
import { isAlive, isThrough, ticksIn } from './escapes.ts'
import type { DeathReview } from './review.ts'
import { PROOF_MS, standInsOf } from './way-out.ts'

/** How long the outcome shows, which also lets the player take their hands off the keys. */
const OUTCOME_MS = 1400

/** The moment of a mistake, to be played again. Nothing of it is saved or ranked. */
export class TryAgainScene implements Scene {
  readonly keyMode: KeyMode
  readonly ignoresHeldKeys = true
  private readonly context: Context
  private readonly review: DeathReview
  private readonly onEnd: (hasEscaped: boolean) => void
  private readonly stage: Stage
  private readonly keyboard: KeyboardPilot
  private readonly driver: Driver
  private readonly start: Game
  private readonly until: number
  private readonly observer: Observer
  private isWaiting = true
  private outcome: { readonly hasEscaped: boolean; ms: number } | undefined

  /** The playthrough stands at the moment, and is played on. */
  constructor(context: Context, playthrough: Playthrough, review: DeathReview, onEnd: (hasEscaped: boolean) => void) {
    const { definition, game } = playthrough
    this.context = context
    this.review = review
    this.onEnd = onEnd
    this.keyMode = definition.keys
    this.start = game.clone()
    this.until = review.tick + ticksIn(PROOF_MS, definition)
    this.observer = new Observer(definition, context.platform.dangerMap)
    this.keyboard = new KeyboardPilot(definition)
    this.stage = new Stage(playthrough, (events) => context.announce(events), context.platform.speed)
    this.stage.skipLeadIn()
    const ghosts = standInsOf(playthrough)
    const seats = [
      { seat: FIRST_SEAT, team: PACMAN_TEAM, pilot: { next: () => this.keyboard.next(this.stage.latest) } },
      ...(ghosts?.seats.map((seat) => ({ seat, team: GHOST_TEAM, pilot: ghosts.pilot })) ?? []),
    ]
    this.driver = new Driver(seats, undefined, playthrough)
  }

  get msUntilTick(): number | undefined {
    return this.isWaiting ? undefined : this.stage.msUntilTick
  }

  screen(): GameScreen {
    const { stage, context } = this
    const { game, definition } = stage.playthrough
    const secondsLeft = Math.ceil(((this.until - game.tick) * definition.tickMs) / 1000)
    const routes = this.isAtStart ? this.review.routes : undefined
    return gameScreenOf(context, stage, {
      role: 'play',
      picture: { ...stage.picture(context.platform.isSmooth), banner: this.banner(), tags: [], routes },
      hud: hudOf(stage, [this.outcome ? 'PRACTICE' : `SURVIVE ${secondsLeft} S`]),
      thinking: this.observer.thinking(game, stage.latest),
      refusesHelp: true,
    })
  }

  handle(intent: Intent): Transition {
    const { type } = intent
    if (type === 'back' || type === 'ask-to-quit' || type === 'leave') return POP
    if (type === 'pause' || type === 'suspend')
      this.isWaiting = !this.outcome && (type === 'suspend' || !this.isWaiting || this.isAtStart)
    if (type === 'thoughts' || type === 'figures') this.observer.toggle(type)
    if (type === 'slower' || type === 'faster') this.stage.changeSpeed(type)
    if (type === 'direction' || type === 'stay') {
      this.keyboard.press(type === 'stay' ? type : intent.direction, !this.isWaiting)
      this.isWaiting = false
    }
    return undefined
  }

  update(elapsedMs: number): Transition {
    if (this.isWaiting) return undefined
    this.stage.advance(elapsedMs, () => this.playTick())
    if (this.outcome) this.outcome.ms += elapsedMs
    return this.outcome && this.outcome.ms >= OUTCOME_MS ? POP : undefined
  }

  private get isAtStart(): boolean {
    return this.stage.latest.tick === this.start.tick
  }

  private banner(): Banner | null {
    if (this.outcome)
      return this.outcome.hasEscaped ? { text: 'YOU ESCAPED!', tone: 'good' } : { text: 'CAUGHT AGAIN', tone: 'bad' }
    return this.isWaiting ? { text: MOVE_TO_START, tone: 'ready' } : null
  }

  private playTick(): Events | null {
    if (this.outcome) return null
    const { game } = this.stage.playthrough
    const events = this.driver.step(game)
    const hasEscaped = isAlive(game, this.start)
    if (!hasEscaped || isThrough(game, this.until)) {
      this.outcome = { hasEscaped, ms: 0 }
      this.onEnd(hasEscaped)
    }
    return events
  }
}
