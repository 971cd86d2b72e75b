import { isOver } from '../../core/game.ts'
import type { Result } from '../../core/result.ts'
import type { Team } from '../../core/seats.ts'
import { type Replay } from '../../formats/replay/replay.ts'
import { describeEnding, describeVerdict, type Verdict, verifyReplay } from '../../formats/replay/replay-verdict.ts'
import { definitionOf } from '../../games/catalogue.ts'
import { offeredModesOf } from '../../games/setup.ts'
import type { Intent } from '../input/intents.ts'
import type { KeyMode } from '../input/keys.ts'
import { hudOf } from '../picture/hud.ts'
import { thoughtsOfAgent } from '../picture/team-thoughts.ts'
import { Observer, type ToldThoughts } from '../picture/thinking.ts'
import { Attempt } from '../play/attempt.ts'
import { gameScreenOf } from '../play/game-screen.ts'
import { fatalTurnsOf, turnFrom } from '../play/landmarks.ts'
import { Playthrough } from '../play/playthrough.ts'
import { Stage } from '../play/stage.ts'
import { openReview } from '../review/opening.ts'
import { type Context, POP, replace, type Scene, type Transition } from '../scene.ts'
import type { GameScreen } from '../screens.ts'
import { tableOf } from '../storage/tables.ts'
import { cycle } from './menu.ts'
import { PlayScene } from './play.ts'

const SEEK_MS = 5000
const BETWEEN_GAMES_MS = 3000

/** Something to watch. A live game is one whose playthrough's inputs grow. */
export interface Watchable {
  readonly playthrough: Playthrough
  readonly badge: string | readonly string[]
  /** Whether it can be played differently, by the player or by Review. */
  readonly canTakeOver: boolean
  /** What to say once the inputs have run out. */
  epilogue(): string | null
}

export function epilogueOf(result: Result, game: string): string {
  return `${describeEnding(result, definitionOf(game))} ${result.reason ?? ''}`
}

export function watchableOf(replay: Replay): Watchable {
  let verdict: Verdict | undefined
  return {
    playthrough: Playthrough.of(replay),
    badge: 'REPLAY',
    canTakeOver: true,
    epilogue: () => describeVerdict((verdict ??= verifyReplay(replay)), definitionOf(replay.setup.game)),
  }
}

export class WatchScene implements Scene {
  /** Space pauses, which leaves Enter to take over. */
  readonly keyMode: KeyMode = { ' ': 'stay' }
  readonly ignoresDoublePress = true
  private readonly context: Context
  private readonly watchables: readonly Watchable[]
  private readonly next: Scene | undefined
  private readonly stage: Stage
  private readonly observer: Observer
  private isPaused = false
  private msAtEnd = 0

  /** Shows them in turn, and then the next scene if there is one. */
  constructor(context: Context, watchables: readonly Watchable[], next?: Scene) {
    this.context = context
    this.watchables = watchables
    this.next = next
    this.observer = new Observer(watchables[0].playthrough.definition, context.platform.dangerMap)
    this.stage = new Stage(watchables[0].playthrough, (events) => context.announce(events), context.platform.speed)
  }

  get msUntilTick(): number | undefined {
    return this.isPaused ? undefined : this.stage.msUntilTick
  }

  /** The team whose sight is shown, if it is not the whole game. */
  private get seer(): Team | undefined {
    return this.stage.playthrough.definition.teams.find(({ seats }) => seats[0] === this.stage.sight)
  }

  /** Review goes through Pac-Man's deaths, and a team has none. */
  private get canReview(): boolean {
    return this.watchables[0].canTakeOver && !this.stage.playthrough.definition.field
  }

  screen(): GameScreen {
    const { stage, isPaused } = this
    const [watched] = this.watchables
    const { game, inputs, isAtEnd, definition } = watched.playthrough
    const seer = this.seer?.name
    return gameScreenOf(this.context, stage, {
      role: 'watch',
      hud: hudOf(stage, [watched.badge, seer ? `AS ${seer.toUpperCase()} SAW IT` : []].flat()),
      thinking: this.observer.thinking(game, stage.latest, () => this.telling()),
      timeline: {
        tick: game.tick,
        length: inputs.length,
        isPaused,
        canTakeOver: this.canTakeOver(),
        canReview: this.canReview,
        sight: definition.field && (seer ?? 'whole'),
      },
      caption: isAtEnd ? watched.epilogue() : null,
    })
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    const { stage, context } = this
    const { game, definition } = stage.playthrough
    const action = intent.type === 'direction' ? intent.direction : intent.type
    if (action === 'back') return this.next ? replace(this.next) : POP
    if (action === 'select') return this.canTakeOver() ? this.takeOver() : this.goOn()
    if (action === 'review' && this.canReview) {
      this.isPaused = true
      return openReview(context, stage.playthrough, game.tick)
    }
    if (action === 'pause' || action === 'stay') this.isPaused = !this.isPaused
    if (action === 'sight' && definition.field)
      stage.sight = cycle([undefined, ...definition.teams], this.seer, 1)?.seats[0]
    if (action === 'suspend') this.isPaused = true
    if (action === 'thoughts' || action === 'figures') this.observer.toggle(action)
    if (action === 'up' || action === 'faster') stage.changeSpeed('faster')
    if (action === 'down' || action === 'slower') stage.changeSpeed('slower')
    if (action === 'left' || action === 'right') {
      const ticks = (SEEK_MS * Math.max(1, stage.speed)) / definition.tickMs
      stage.seek(game.tick + (action === 'left' ? -ticks : ticks))
    }
    if (intent.type === 'skip') this.skip(intent.to, intent.by)
    if (intent.type === 'seek') stage.seek(intent.tick)
    if (intent.type === 'rewind') stage.seek(game.tick - Math.ceil(intent.ms / definition.tickMs))
    return undefined
  }

  update(elapsedMs: number): Transition {
    if (this.isPaused) return undefined
    const { stage } = this
    const { playthrough } = stage
    stage.advance(elapsedMs, () => (playthrough.isAtEnd ? null : playthrough.follow()))
    this.msAtEnd = playthrough.isAtEnd && !stage.isHolding ? this.msAtEnd + elapsedMs : 0
    return this.msAtEnd > BETWEEN_GAMES_MS ? this.goOn() : undefined
  }

  /** Of a team, it is one agent's thoughts that show, so that they can be read. In a pause it is the one whose turn it is. */
  private telling(): ToldThoughts {
    const { playthrough, latest } = this.stage
    const { mover } = latest
    if (mover === undefined) return { name: 'as recorded', thoughts: playthrough.thoughts }
    const isOwn = this.seer?.seats.includes(mover) ?? true
    const seats = this.isPaused && isOwn ? [mover] : (this.seer ?? playthrough.definition.teams[0]).seats
    const told = seats.map((seat) => thoughtsOfAgent(playthrough, seat, 'as recorded'))
    return told.find(({ thoughts }) => thoughts) ?? told[0]
  }

  private skip(to: 'turn' | 'death', by: 1 | -1): void {
    const { playthrough } = this.stage
    const now = playthrough.game.tick
    const deaths = to === 'death' ? fatalTurnsOf(playthrough) : []
    const death = by > 0 ? deaths.find((tick) => tick > now) : deaths.findLast((tick) => tick < now)
    const tick = to === 'turn' ? turnFrom(playthrough, by) : death
    const noun = playthrough.definition.field ? 'catch' : 'death'
    if (tick === undefined) return this.context.showToast(`There is no ${by > 0 ? 'later' : 'earlier'} ${noun}.`)
    if (to === 'death')
      this.context.showToast(`The last move before ${noun} ${deaths.indexOf(tick) + 1} of ${deaths.length}.`)
    this.isPaused = true
    this.stage.seek(tick)
  }

  private canTakeOver(): boolean {
    const { definition, mode } = this.stage.playthrough
    const isOffered = offeredModesOf(definition, this.context.platform.mostPlayers).includes(mode)
    return this.watchables[0].canTakeOver && isOffered && !isOver(this.stage.latest)
  }

  private takeOver(): Transition {
    const { playthrough } = this.stage
    const attempt = new Attempt(this.context, playthrough, tableOf(playthrough.setup))
    attempt.noteHelp('replay', 0)
    return replace(new PlayScene(this.context, attempt))
  }

  private goOn(): Transition {
    if (this.watchables.length === 1) return this.next && replace(this.next)
    const scene = new WatchScene(this.context, this.watchables.slice(1), this.next)
    scene.stage.speed = this.stage.speed
    return replace(scene)
  }
}
