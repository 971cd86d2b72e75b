import { clockOf } from '../../core/text.ts'
import type { Intent } from '../input/intents.ts'
import { nameOfPlayer } from '../picture/line-up.ts'
import type { Playthrough } from '../play/playthrough.ts'
import { Stage } from '../play/stage.ts'
import { type Context, POP, push, type Scene, type Transition } from '../scene.ts'
import { Menu, type MenuEntry, sidewaysOf } from '../scenes/menu.ts'
import { hasCleared, ticksIn } from './escapes.ts'
import { type DeathReview, findDeaths, reviewDeath } from './review.ts'
import type { Film, ReviewScreen } from './screen.ts'
import { TryAgainScene } from './try-again.ts'
import { PROOF_MS } from './way-out.ts'
import { VERDICTS } from './words.ts'
import { type Work, workFor } from './work.ts'

/** How long a frame may work. */
const SLICE_MS = 20
/** A film begins this long before the moment of the mistake. */
const RUN_UP_MS = 1500
/** It stands still for this long at its end. */
const LAST_FRAME_MS = 600

/** Goes through a game's deaths. They are found, and each is worked out, a slice at a time. */
export class ReviewScene implements Scene {
  readonly ignoresHeldKeys = true
  private readonly context: Context
  private readonly playthrough: Playthrough
  private readonly menu = new Menu(() => this.entries())
  private readonly deaths: number[] = []
  private readonly scan: Work<void>
  private readonly reviews = new Map<number, DeathReview>()
  /** For each death that was tried again, whether the last try got away. */
  private readonly tries = new Map<number, boolean>()
  private readonly startsAfter: number
  /** The tick of the death that is asked for, and the work on it. */
  private death: number | undefined
  private search: Work<void> | undefined
  private stage: Stage
  private film: { readonly kind: Film; readonly end: number; restMs: number } | undefined

  /** It opens on the first death that is not over by `tick`, or else on the last. */
  constructor(context: Context, playthrough: Playthrough, tick = 0) {
    this.context = context
    this.playthrough = playthrough.branch(0, playthrough.inputs.length)
    this.scan = findDeaths(this.playthrough, this.deaths)
    this.startsAfter = tick - ticksIn(PROOF_MS, playthrough.definition)
    this.stage = this.stageAt(this.playthrough.branch(0))
    this.work()
  }

  get msUntilTick(): number | undefined {
    if (this.film) return this.stage.msUntilTick
    return this.search || !this.playthrough.isAtEnd ? 0 : undefined
  }

  private get review(): DeathReview | undefined {
    return this.death === undefined ? undefined : this.reviews.get(this.death)
  }

  screen(): ReviewScreen {
    const { stage, film, review } = this
    const picture = stage.picture(film !== undefined && this.context.platform.isSmooth)
    return {
      kind: 'review',
      ...this.words(),
      setup: this.playthrough.setup,
      picture: film ? picture : { ...picture, banner: null, tags: [], routes: review?.routes },
      playing: film?.kind ?? null,
      ...this.menu.show(),
    }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    if (this.film && (intent.type === 'back' || intent.type === 'suspend')) return this.showMoment()
    if (intent.type === 'back') return POP
    const by = intent.type === 'skip' && intent.to === 'death' ? intent.by : sidewaysOf(intent)
    return by === 0 ? this.menu.handle(intent) : this.turnPage(by)
  }

  update(elapsedMs: number): Transition {
    const { film, stage } = this
    if (!film) return this.work()
    const { game } = stage.playthrough
    const isOver = (): boolean => stage.playthrough.isAtEnd || game.tick >= film.end || hasCleared(game)
    stage.advance(elapsedMs, () => (isOver() ? null : stage.playthrough.follow()))
    if (isOver() && !stage.isHolding) film.restMs += elapsedMs
    return film.restMs >= LAST_FRAME_MS ? this.showMoment() : undefined
  }

  private words(): Pick<ReviewScreen, 'title' | 'tone' | 'subtitle' | 'lines'> {
    const { review, playthrough } = this
    if (!review) {
      const isEmpty = playthrough.isAtEnd && this.deaths.length === 0
      const share = Math.floor((100 * playthrough.game.tick) / playthrough.inputs.length)
      const looking = this.search ? 'Looking for a way out...' : `Looking for a death... ${share}%`
      return { title: 'Review', tone: 'plain', subtitle: '', lines: [isEmpty ? 'Pac-Man was never caught.' : looking] }
    }
    const { level, versus } = this.stage.latest
    const when = `At ${clockOf(review.tick * playthrough.definition.tickMs)}, on level ${level}`
    const hasEscaped = this.tries.get(review.tick)
    return {
      title: hasEscaped === undefined ? VERDICTS[review.verdict] : hasEscaped ? 'You escaped!' : 'Caught again',
      tone: hasEscaped === undefined ? 'plain' : hasEscaped ? 'good' : 'bad',
      subtitle: versus ? `${when}, for ${nameOfPlayer(versus.pacman)}` : when,
      lines: [review.cause, review.advice],
    }
  }

  /** Those of a death stay while it is worked out, so that the focus does too. */
  private entries(): MenuEntry[] {
    const { review, deaths, death } = this
    const back = { id: 'back', label: 'Back', choose: () => POP }
    if (this.playthrough.isAtEnd && deaths.length === 0) return [back]
    const count = `${deaths.indexOf(death ?? -1) + 1} of ${deaths.length}${this.playthrough.isAtEnd ? '' : '+'}`
    const waysOut = [
      { id: 'try', label: 'Try again', choose: () => review && this.tryAgain(review) },
      { id: 'escape', label: 'See the way out', choose: () => review && this.play('escape', review) },
    ]
    return [
      ...(review?.escape === null ? [] : waysOut),
      { id: 'caught', label: 'See the death', choose: () => review && this.play('caught', review) },
      { id: 'death', label: 'Death', value: count, adjust: (by) => this.turnPage(by) },
      back,
    ]
  }

  private work(): undefined {
    const { deaths, playthrough } = this
    if (!this.search && !playthrough.isAtEnd) workFor(this.scan, SLICE_MS)
    if (this.death === undefined) {
      const first = deaths.find((tick) => tick >= this.startsAfter) ?? (playthrough.isAtEnd ? deaths.at(-1) : undefined)
      if (first !== undefined) this.turnTo(first)
    }
    if (this.search) workFor(this.search, SLICE_MS)
  }

  private turnPage(by: 1 | -1): undefined {
    const { deaths, death } = this
    if (death !== undefined) this.turnTo(deaths.at((deaths.indexOf(death) + by) % deaths.length) as number)
    this.work()
  }

  private turnTo(death: number): void {
    this.death = death
    this.film = undefined
    this.search = this.workOut(death)
  }

  private *workOut(death: number): Work<void> {
    if (!this.reviews.has(death)) this.reviews.set(death, yield* reviewDeath(this.playthrough, death))
    this.search = undefined
    this.showMoment()
  }

  private stageAt(branch: Playthrough): Stage {
    const stage = new Stage(branch, (events) => this.context.announce(events), this.context.platform.speed)
    stage.skipLeadIn()
    return stage
  }

  private showMoment(): undefined {
    this.film = undefined
    if (this.review) this.stage = this.stageAt(this.playthrough.branch(this.review.from))
  }

  private play(kind: Film, { tick, from, escape }: DeathReview): undefined {
    const { definition, inputs } = this.playthrough
    const end = tick + ticksIn(PROOF_MS, definition)
    const branch = this.playthrough.branch(this.runUpTo(from), kind === 'escape' ? from : Math.min(end, inputs.length))
    if (kind === 'escape') for (let at = from; at < end; at++) branch.inputs.push(escape?.inputs[at - from] ?? null)
    this.stage = this.stageAt(branch)
    this.film = { kind, end: kind === 'escape' ? end : this.endOfDying(tick, end), restMs: 0 }
  }

  /** No earlier than the start of that life. */
  private runUpTo(from: number): number {
    let start = Math.max(0, from - ticksIn(RUN_UP_MS, this.playthrough.definition))
    for (const { tick, phase } of this.playthrough.momentsFrom(start)) {
      if (tick >= from) break
      if (phase !== 'playing' && phase !== 'frozen') start = tick + 1
    }
    return start
  }

  /** Before the next life begins. */
  private endOfDying(death: number, latest: number): number {
    const [game] = this.playthrough.momentsFrom(death)
    return Math.min(latest, death + Math.max(0, game.view().phaseLength - 1))
  }

  private tryAgain(review: DeathReview): Transition {
    this.showMoment()
    const onEnd = (hasEscaped: boolean): void => void this.tries.set(review.tick, hasEscaped)
    return push(new TryAgainScene(this.context, this.playthrough.branch(review.from), review, onEnd))
  }
}
