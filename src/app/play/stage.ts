import type { Point } from '../../core/direction.ts'
import type { Events, GameEvent } from '../../core/events.ts'
import { isOver } from '../../core/game.ts'
import type { View } from '../../core/view.ts'
import { type Picture, type Popup, pictureOf } from '../picture/picture.ts'
import { memberFor } from '../picture/team-picture.ts'
import type { Playthrough } from './playthrough.ts'

const LONGEST_FRAME_MS = 250
const LEAD_IN_MS = 1500
const INTERMISSION_MS = 6000
const ENDING_MS = 2000
const POPUP_MS = { ghost: 1000, fruit: 2000 }
const SPEEDS = [0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64]

/** Plays one tick and returns its events, or returns null if there is none to play yet. */
export type TickSource = () => Events | null

/** Time in which the game stands still for something that its rules know nothing of. */
interface Hold {
  readonly kind: 'lead-in' | 'intermission' | 'last-death' | 'last-flash' | 'ending' | 'rest'
  readonly ms: number
  readonly act?: number
  goneMs: number
}

/** Runs a playthrough in real time, by fixed steps, and keeps what is needed to show it. */
export class Stage {
  readonly playthrough: Playthrough
  speed: number
  private readonly onEvents: (events: Events) => void
  private view: View
  private previous: View
  private earlier: View | null = null
  /** The seat whose team's sight is shown, if it is not the whole game. */
  private seat: number | undefined
  /** Where agents move one at a time: the views of the last round, oldest first. */
  private round: View[] = []
  private clockMs = 0
  private sinceTickMs = 0
  private isStalled = false
  private holds: Hold[] = []
  private popups: (Omit<Popup, 'age'> & { readonly bornMs: number })[] = []
  private caughtAt: Point | null = null
  private eatenGhost: number | null = null

  constructor(playthrough: Playthrough, onEvents: (events: Events) => void = () => {}, speed = 1) {
    this.playthrough = playthrough
    this.onEvents = onEvents
    this.speed = speed
    this.view = playthrough.game.view()
    this.previous = this.view
    if (this.view.phase === 'playing') this.leadIn()
  }

  /** The game as of its latest tick. */
  get latest(): View {
    return this.view
  }

  get sight(): number | undefined {
    return this.seat
  }

  set sight(seat: number | undefined) {
    this.seat = seat
    this.view = this.previous = this.playthrough.game.view(seat)
    this.round = []
  }

  get isHolding(): boolean {
    return this.holds.length > 0
  }

  /** Whether the game is over and its last moments have been shown. */
  get isFinished(): boolean {
    return isOver(this.view) && !this.isHolding
  }

  get msUntilTick(): number {
    return this.isHolding || this.isStalled ? 0 : (this.playthrough.definition.tickMs - this.sinceTickMs) / this.speed
  }

  advance(elapsedMs: number, source: TickSource): void {
    const { tickMs } = this.playthrough.definition
    const ms = Math.min(elapsedMs, LONGEST_FRAME_MS) * this.speed
    this.clockMs += ms
    this.sinceTickMs += ms
    if (this.isHolding) {
      this.sinceTickMs = Math.min(this.sinceTickMs, tickMs)
      this.holds[0].goneMs += ms
      if (this.holds[0].goneMs >= this.holds[0].ms) this.holds.shift()
      return
    }
    this.isStalled = false
    while (this.sinceTickMs >= tickMs && !this.isHolding && !this.isStalled) {
      const events = isOver(this.view) ? null : source()
      if (events) this.afterTick(events)
      else this.isStalled = true
      // Time spent waiting for an input is not caught up later.
      this.sinceTickMs = events ? this.sinceTickMs - tickMs : tickMs
    }
  }

  changeSpeed(to: 'slower' | 'faster'): void {
    const { speed } = this
    this.speed = (to === 'faster' ? SPEEDS.find((it) => it > speed) : SPEEDS.findLast((it) => it < speed)) ?? speed
  }

  rest(ms: number): void {
    this.hold('rest', ms * this.speed)
  }

  /** Cuts an intermission or an ending short. */
  skip(): void {
    this.holds = this.holds.filter(({ kind }) => kind === 'lead-in' || kind === 'rest')
  }

  skipLeadIn(): void {
    this.holds = this.holds.filter(({ kind }) => kind !== 'lead-in')
  }

  seek(tick: number): void {
    this.playthrough.seek(tick)
    this.view = this.playthrough.game.view(this.seat)
    this.previous = this.view
    this.earlier = null
    this.round = []
    this.holds = []
    this.popups = []
    this.caughtAt = null
    this.eatenGhost = null
  }

  /** With `isSmooth`, actors glide from the tick before, and so are shown up to a tick late. */
  picture(isSmooth: boolean, prompt?: string, player?: number): Picture {
    const { view, previous, clockMs } = this
    const { definition, mode } = this.playthrough
    const hold = this.holds.at(0)
    const tickShare = Math.min(this.sinceTickMs / definition.tickMs, 1)
    const progressOf = (phase: View['phase'], kind: Hold['kind'], isPast: boolean): number | null => {
      if (hold?.kind === kind) return hold.goneMs / hold.ms
      if (view.phase === phase) return (view.phaseTick + tickShare) / view.phaseLength
      return isPast ? 1 : null
    }
    return pictureOf({
      definition,
      mode,
      view,
      previous,
      earlier: isSmooth ? this.earlier : null,
      blend: isSmooth ? tickShare : 1,
      clockMs,
      prompt,
      player,
      sight: this.seat,
      roundAgo: isSmooth ? this.round.at(0) : undefined,
      isLeadIn: hold?.kind === 'lead-in',
      death: progressOf('dying', 'last-death', view.lives === 0),
      cleared: progressOf('cleared', 'last-flash', view.phase === 'won'),
      caughtAt: this.caughtAt,
      eatenGhost: view.phase === 'frozen' ? this.eatenGhost : null,
      popups: this.popups
        .map(({ bornMs, ...popup }) => ({ ...popup, age: (clockMs - bornMs) / POPUP_MS[popup.kind] }))
        .filter(({ age }) => age < 1),
      intermission: hold?.act === undefined ? null : { act: hold.act, progress: hold.goneMs / hold.ms },
    })
  }

  /** Shows READY for a moment, in a game that would otherwise start without warning. */
  private leadIn(): void {
    this.hold('lead-in', LEAD_IN_MS)
  }

  private hold(kind: Hold['kind'], ms: number, act?: number): void {
    this.holds.push({ kind, ms, act, goneMs: 0 })
  }

  private afterTick(events: Events): void {
    this.earlier = this.previous
    this.previous = this.view
    this.view = this.playthrough.game.view(this.seat)
    if (this.view.agents) this.round = [...this.round, this.previous].slice(-this.view.agents.length)
    if (this.previous.phase === 'cleared' && this.view.phase === 'playing') this.leadIn()
    for (const event of events) this.show(event)
    if (events.length > 0) this.onEvents(events)
  }

  private show(event: GameEvent): void {
    const { view, previous } = this
    if (event.type === 'ghost-eaten' || event.type === 'fruit-eaten') {
      const { x, y, points } = event
      const kind = event.type === 'ghost-eaten' ? 'ghost' : 'fruit'
      if (event.type === 'ghost-eaten') this.eatenGhost = event.ghost
      if (points > 0) this.popUp({ x, y, kind, text: `${points}` })
    } else if (event.type === 'caught' || event.type === 'returned') this.showForTeam(event)
    else if (event.type === 'intermission') this.hold('intermission', INTERMISSION_MS, event.act)
    else if (event.type === 'death' && view.phase === 'lost') {
      this.caughtAt = { x: event.x, y: event.y }
      this.hold('last-death', ENDING_MS)
    } else if (event.type === 'won' && previous.phase !== 'cleared' && !view.agents) this.hold('last-flash', ENDING_MS)
    else if (event.type === 'won' || event.type === 'lost' || event.type === 'drawn') this.hold('ending', ENDING_MS)
  }

  private showForTeam({ type, x, y, dots, agent }: GameEvent & { readonly type: 'caught' | 'returned' }): void {
    const member = this.view.agents?.[agent]
    // It would give away where an opponent is.
    if (!member || (type === 'returned' && member.x === null)) return
    const { colour } = memberFor(this.playthrough.definition, member)
    // Beneath the agent, since its tag is above it.
    this.popUp({
      x,
      y: Math.min(y + 1, this.view.tiles.length - 1),
      kind: 'ghost',
      colour,
      text: type === 'caught' ? 'CAUGHT' : `+${dots}`,
    })
  }

  private popUp(popup: Omit<Popup, 'age'>): void {
    this.popups = [...this.popups.slice(-7), { ...popup, bornMs: this.clockMs }]
  }
}
