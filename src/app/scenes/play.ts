import { Driver } from '../../bots/driver.ts'
import { Referee } from '../../bots/referee.ts'
import type { Events } from '../../core/events.ts'
import { isOver, type Result } from '../../core/game.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Highscore } from '../../formats/highscore-table.ts'
import { builtInBot, Controls } from '../controls.ts'
import { hudOf } from '../hud.ts'
import type { Intent } from '../intents.ts'
import { FIRST_REPEAT_MS, type KeyMode } from '../keys.ts'
import type { Playthrough } from '../playthrough.ts'
import { type Context, POP, push, replace, type Scene, type Transition, type Unsaved } from '../scene.ts'
import type { GameScreen } from '../screens.ts'
import { nextSpeed, Stage } from '../stage.ts'
import type { Table } from '../tables.ts'
import { Observer } from '../thinking.ts'
import { autopilotOf } from './common-entries.ts'
import { EndScene } from './end.ts'
import { PauseScene } from './pause.ts'

const BOT_PLAYED = 'a bot played'

export interface PlayOptions {
  readonly table: Table
  /** Why the game is not to be entered in the table, if that is known from the start. */
  readonly exclusion?: string
}

export class PlayScene implements Scene {
  readonly keyMode: KeyMode
  private readonly context: Context
  private readonly stage: Stage
  private readonly controls: Controls
  private readonly driver: Driver
  private readonly table: Table
  private entries: readonly Highscore[] = []
  private exclusion: string | undefined
  private observer: Observer | null = null
  /** Rewinding that does not yet add up to a tick. */
  private rewindMs = 0

  constructor(context: Context, playthrough: Playthrough, { table, exclusion }: PlayOptions) {
    const { bot, speed = 1 } = context.platform
    this.context = context
    this.keyMode = playthrough.definition.keys
    this.table = table
    this.exclusion = exclusion
    this.stage = new Stage(playthrough, (events) => this.onEvents(events))
    this.stage.speed = speed
    this.controls = new Controls(playthrough.setup, () => this.stage.latest)
    this.driver = new Driver(this.controls, new Referee({ maxTicks: LIMITS.ticks }, playthrough.game), playthrough)
    if (bot && playthrough.game.tick === 0) this.controls.handTo(bot)
    context.track('Could not read the highscores', this.readScores())
  }

  get msUntilTick(): number {
    return this.stage.msUntilTick
  }

  screen(): GameScreen {
    const { stage, controls, context } = this
    const { game, setup } = stage.playthrough
    const badges = [...(controls.bot ? [`BOT ${controls.bot.name}`] : []), ...(context.settings.muted ? ['MUTED'] : [])]
    return {
      kind: 'game',
      role: 'play',
      setup,
      picture: stage.picture(context.platform.isSmooth),
      hud: hudOf(stage, this.entries.at(0)?.score ?? 0, badges),
      thinking: this.observer?.thinking(game, stage.latest, controls.pilot) ?? null,
      timeline: null,
      speed: stage.speed,
      isAutopilot: controls.bot !== null,
      caption: null,
    }
  }

  handle(intent: Intent): Transition {
    const { stage, controls, context } = this
    switch (intent.type) {
      case 'direction':
      case 'stay':
        controls.press(intent.type === 'direction' ? intent.direction : 'stay', !stage.isHolding)
        break
      case 'select':
        stage.skip()
        break
      case 'pause':
      case 'back':
      case 'suspend':
        return push(new PauseScene(context, () => this.screen()))
      case 'cheat':
        controls.useCheat(intent.cheat)
        break
      case 'quit':
        return this.showEnd()
      case 'end':
        if (isOver(stage.latest)) return this.showEnd()
        this.finish()
        return POP
      case 'autopilot':
        if (controls.isLocked) break
        controls.handTo(controls.bot ? null : builtInBot(autopilotOf(context), context.platform))
        break
      case 'thoughts':
        this.observer = this.observer ? null : new Observer(context.platform.dangerMap)
        break
      case 'slower':
      case 'faster':
        stage.speed = nextSpeed(stage.speed, intent.type === 'faster' ? 1 : -1)
        break
      case 'rewind':
        if (!controls.isLocked) this.rewind(intent.ms)
    }
    return undefined
  }

  update(elapsedMs: number): Transition {
    this.stage.advance(elapsedMs, () => this.playTick())
    return this.driver.stop || this.stage.isFinished ? this.showEnd() : undefined
  }

  interrupt(): void {
    const result = this.finish()
    if (isOver(this.stage.latest)) this.endScene(result).interrupt()
  }

  unsaved(): Unsaved {
    const { playthrough, latest } = this.stage
    if (latest.tick === 0) return {}
    const replay = playthrough.toReplay(this.driver.stop)
    return { replay, ...(isOver(latest) && this.endScene(replay.result).unsaved()) }
  }

  private async readScores(): Promise<void> {
    const { entries, notices } = await this.context.platform.storage.readScores(this.table)
    this.entries = entries
    for (const notice of notices) this.context.notify(notice)
  }

  private playTick(): Events | null {
    const { stage, controls } = this
    const { game } = stage.playthrough
    this.observer?.watch(game)
    const events = this.driver.step(game)
    if (events && controls.bot) this.exclusion = BOT_PLAYED
    if (events && stage.speed !== 1) this.exclusion ??= 'the speed was changed'
    return events
  }

  private onEvents(events: Events): void {
    const { context, stage } = this
    context.announce(events)
    if (events.some(({ type }) => type === 'level-cleared'))
      context.platform.onLevelCleared?.(stage.playthrough.toReplay())
  }

  private rewind(ms: number): void {
    const { stage, controls } = this
    const { game, definition } = stage.playthrough
    if (game.tick === 0) return
    this.rewindMs += ms
    const ticks = Math.round(this.rewindMs / definition.tickMs)
    this.rewindMs -= ticks * definition.tickMs
    this.exclusion ??= 'the game was rewound'
    stage.seek(game.tick - ticks)
    // Or a held key would let the game run on before its first repeat.
    stage.rest(FIRST_REPEAT_MS)
    controls.handTo(controls.bot)
  }

  /** Keeps the game, however it ended. */
  private finish(): Result {
    const { platform } = this.context
    const replay = this.stage.playthrough.toReplay(this.driver.stop)
    this.controls.end(replay.result)
    if (replay.result.ticks > 0) this.context.track('Could not keep the game', platform.storage.writeLastReplay(replay))
    platform.onGameEnd?.(replay)
    return replay.result
  }

  private endScene(result: Result): EndScene {
    const { context, table, entries } = this
    const exclusion = this.controls.isLocked
      ? BOT_PLAYED
      : (this.exclusion ?? (result.score < 0 ? 'the score is negative' : undefined))
    return new EndScene(context, { result, backdrop: this.screen(), table, entries, exclusion })
  }

  private showEnd(): Transition {
    return replace(this.endScene(this.finish()))
  }
}
