import { STAND_INS } from '../../bots/built-in.ts'
import { Driver } from '../../bots/driver.ts'
import { Referee } from '../../bots/referee.ts'
import { messageOf } from '../../core/errors.ts'
import type { Events } from '../../core/events.ts'
import { isOver } from '../../core/game.ts'
import { FIRST_SEAT } from '../../core/seats.ts'
import type { Replay } from '../../formats/replay/replay.ts'
import { hasFixedSpeed, needsUserBot } from '../../games/modes.ts'
import { Controls } from '../input/controls.ts'
import { guideOf, labelOfDevice } from '../input/guide.ts'
import type { Intent } from '../input/intents.ts'
import { FIRST_REPEAT_MS, type KeyMode } from '../input/keys.ts'
import { builtInBot } from '../input/stand-ins.ts'
import { hudOf } from '../picture/hud.ts'
import { thoughtsOfAgent } from '../picture/team-thoughts.ts'
import { Observer, type ToldThoughts } from '../picture/thinking.ts'
import type { Attempt } from '../play/attempt.ts'
import { ContestView } from '../play/contest-view.ts'
import { gameScreenOf } from '../play/game-screen.ts'
import { Stage } from '../play/stage.ts'
import {
  type BotChoice,
  type Context,
  HOME,
  namedBotsOf,
  push,
  replace,
  type Scene,
  type Transition,
} from '../scene.ts'
import type { GameScreen } from '../screens.ts'
import { autopilotOf } from './autopilot.ts'
import { EndScene } from './end.ts'
import { type PausedGame, PauseScene } from './pause.ts'

/** How much play the end screen's Rewind takes back. */
const SECOND_CHANCE_MS = 3000

const GHOSTS_ON_THEIR_OWN = 'The ghost bot has failed, so the ghosts now choose for themselves.'

/** Begins the next game, for Restart and Play again. */
type NewAttempt = () => Promise<Attempt>

export class PlayScene implements Scene, PausedGame {
  readonly keyMode: KeyMode
  /** The bot that the autopilot key calls. */
  autopilot: string
  private readonly context: Context
  private readonly attempt: Attempt
  private readonly newAttempt: NewAttempt
  private readonly stage: Stage
  private readonly controls: Controls
  private readonly driver: Driver
  private readonly contestView: ContestView
  private readonly observer: Observer
  /** Rewinding that does not yet add up to a tick. */
  private rewindMs = 0

  constructor(context: Context, attempt: Attempt, newAttempt: NewAttempt = async () => attempt.another()) {
    const { platform } = context
    const { playthrough } = attempt
    const { definition, mode, game } = playthrough
    const first = mode.pilots[FIRST_SEAT]
    const [bot] = namedBotsOf(platform, definition)
    this.context = context
    this.attempt = attempt
    this.newAttempt = newAttempt
    this.autopilot = bot?.isBuiltIn ? bot.name : definition.field ? STAND_INS.team : autopilotOf(context)
    this.keyMode = definition.keys
    this.observer = new Observer(definition, platform.dangerMap)
    this.stage = new Stage(playthrough, (events) => this.onEvents(events), platform.speed)
    this.contestView = new ContestView(attempt)
    this.controls = new Controls(playthrough, () => this.stage.latest, platform, attempt.devices)
    const { named, people, seats } = this.controls
    this.driver = new Driver(seats, new Referee({ maxTicks: attempt.lastTick }, game), playthrough)
    if (named || first === 'autopilot') this.controls.handTo(named ?? this.autopilotBot)
    // Two people share one screen, and between them they see everybody.
    else if (definition.field && first === 'player') this.stage.sight = FIRST_SEAT
    attempt.devices = people?.owned
    attempt.canBeSaved = this.canLeave
  }

  get msUntilTick(): number {
    return this.stage.msUntilTick
  }

  get canLeave(): boolean {
    return !this.controls.isLocked
  }

  private get autopilotBot(): BotChoice {
    return builtInBot(this.autopilot, this.context.platform, this.stage.playthrough.definition.teams[0])
  }

  /** Whether the rules have taken over from a bot that failed. */
  private get isPlayingOn(): boolean {
    return this.driver.failures.some(({ team }) => team.playsByItself)
  }

  screen(): GameScreen {
    const { stage, controls, context, attempt } = this
    const hud = hudOf(
      stage,
      this.badges(),
      Math.max(attempt.entries.at(0)?.score ?? 0, attempt.earned),
      controls.people?.devices.map((device) => device && labelOfDevice(device, context)),
    )
    const player = controls.bot || controls.people ? undefined : FIRST_SEAT
    const screen = gameScreenOf(context, stage, {
      role: 'play',
      picture: stage.picture(context.platform.isSmooth, controls.prompt, player),
      hud,
      guide: controls.people && guideOf(controls.people, hud.players, stage.latest, context),
      thinking: this.observer.thinking(stage.playthrough.game, stage.latest, () => this.telling()),
      isAutopilot: controls.bot !== null,
      refusesHelp: controls.refusesHelp,
    })
    return this.contestView.addTo(screen)
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    const { stage, controls, context } = this
    const { definition } = stage.playthrough
    switch (intent.type) {
      case 'direction':
      case 'stay':
        if (controls.prompt) stage.skipLeadIn()
        if (intent.type === 'direction') controls.press(intent.direction, !stage.isHolding, intent.device)
        else controls.press('stay', !stage.isHolding)
        break
      case 'select':
        stage.skip()
        break
      case 'pause':
      case 'back':
      case 'suspend':
      case 'ask-to-quit':
        this.attempt.saveProgress()
        return push(new PauseScene(context, this, intent.type === 'ask-to-quit'))
      case 'cheat':
        controls.useCheat(intent.cheat)
        break
      case 'end':
        return this.showEnd()
      case 'leave':
        return isOver(stage.latest) ? this.showEnd() : this.leave()
      case 'restart':
        return this.playAgain(() => this.stop())
      case 'autopilot':
        if (controls.refusesHelp) break
        controls.handTo(controls.bot ? null : this.autopilotBot)
        if (definition.field && !controls.bot) stage.sight = FIRST_SEAT
        break
      case 'thoughts':
      case 'figures':
        this.observer.toggle(intent.type)
        break
      case 'slower':
      case 'faster':
        if (!hasFixedSpeed(stage.playthrough.mode)) stage.changeSpeed(intent.type)
        break
      case 'rewind':
        if (!controls.refusesHelp) this.rewind(intent.ms)
    }
    return undefined
  }

  update(elapsedMs: number): Transition {
    this.stage.advance(elapsedMs, () => this.playTick())
    return this.driver.stop || this.stage.isFinished ? this.showEnd() : undefined
  }

  interrupt(): void {
    this.stop()
    if (isOver(this.stage.latest)) return this.attempt.close()
    const tell = (isSaved: boolean): void => {
      if (isSaved) this.context.notify('The game is saved, and the main menu offers to continue it.')
    }
    this.context.track('Could not save the game', this.attempt.leave().then(tell))
  }

  chooseAutopilot(name: string): void {
    const { controls } = this
    this.autopilot = name
    if (controls.bot?.isBuiltIn) controls.handTo(this.autopilotBot)
  }

  replay(): Replay {
    return this.stage.playthrough.toReplay(this.driver.ending)
  }

  private badges(): string[] {
    const { controls, attempt } = this
    const { platform, settings } = this.context
    const { definition, mode } = attempt.playthrough
    const teams = controls.teamNames?.map(
      (name, team) => name && `${definition.teams[team].name.toUpperCase()} ${name}`,
    )
    return [
      attempt.help && !controls.refusesHelp && !definition.field && 'PRACTICE',
      ...(teams ?? [controls.bot && (platform.bot ? `BOT ${controls.bot.name}` : 'AUTOPILOT')]),
      needsUserBot(mode) && !this.isPlayingOn && platform.ghostBot && `GHOSTS ${platform.ghostBot.name}`,
      settings.muted && 'MUTED',
    ].filter((badge) => typeof badge === 'string')
  }

  /** A person's partner has nothing to tell that their team does not know. */
  private telling(): ToldThoughts | undefined {
    const { controls, stage } = this
    const { field, teams } = stage.playthrough.definition
    if (!field) return controls.telling
    return thoughtsOfAgent(stage.playthrough, teams[0].seats[controls.bot ? 0 : 1], controls.bot?.name ?? 'partner')
  }

  private playTick(): Events | null {
    const { stage, controls, attempt } = this
    const { game, inputs } = stage.playthrough
    const { score } = game
    const { isPlayingOn } = this
    const events = this.driver.step(game)
    if (this.isPlayingOn !== isPlayingOn) this.context.showToast(GHOSTS_ON_THEIR_OWN)
    if (!events) return null
    if (controls.bot || stage.speed !== 1) attempt.noteHelp(controls.bot ? 'bot' : 'speed', score)
    const giver = controls.giverOf(inputs.at(game.tick - 1))
    if (giver) attempt.noteSteering(giver)
    return events
  }

  private onEvents(events: Events): void {
    const { context, attempt } = this
    const has = (...types: string[]): boolean => events.some(({ type }) => types.includes(type))
    context.announce(events)
    if (has('level-cleared')) context.platform.onLevelCleared?.(this.replay())
    if (has('level-cleared', 'death', 'caught')) attempt.saveProgress()
    if (has('won', 'lost')) attempt.readTable()
  }

  private rewind(ms: number): void {
    const { stage, controls } = this
    const { game, definition } = stage.playthrough
    if (game.tick === 0) return
    this.rewindMs += ms
    const ticks = Math.round(this.rewindMs / definition.tickMs)
    this.rewindMs -= ticks * definition.tickMs
    this.attempt.noteHelp('rewind')
    stage.seek(game.tick - ticks)
    // Or a held key would let the game run on before its first repeat.
    stage.rest(FIRST_REPEAT_MS)
    controls.forgetFuture()
  }

  private stop(): Replay {
    const replay = this.attempt.report(this.driver.ending)
    this.driver.end(replay.result)
    return replay
  }

  /** A game that cannot be saved stays in play. */
  private async leave(): Promise<Transition> {
    try {
      const isSaved = await this.attempt.leave(true)
      if (!isSaved && this.canLeave) this.context.showToast('Nobody had moved yet, so there was nothing to save.')
    } catch (error) {
      this.context.notify(`Could not save the game: ${messageOf(error)}`)
      return push(new PauseScene(this.context, this))
    }
    this.stop()
    return HOME
  }

  /** This game goes only once the next has started, which a broken file can prevent. */
  private async playAgain(stop?: () => void): Promise<Transition> {
    const next = await this.newAttempt()
    stop?.()
    this.attempt.close()
    next.readTable()
    return replace(new PlayScene(this.context, next, this.newAttempt))
  }

  private secondChance(): Transition {
    const { attempt } = this
    attempt.noteHelp('rewind')
    attempt.playthrough.takeBack(SECOND_CHANCE_MS)
    return replace(new PlayScene(this.context, attempt, this.newAttempt))
  }

  private showEnd(): Transition {
    const replay = this.stop()
    const canRewind = !this.controls.refusesHelp && replay.result.ticks > 0
    const ways = { playAgain: () => this.playAgain(), rewind: canRewind ? () => this.secondChance() : undefined }
    return replace(new EndScene(this.context, this.attempt, { replay, backdrop: this.screen(), ...ways }))
  }
}
