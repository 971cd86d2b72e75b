import { FIRST_SEAT } from '../../core/seats.ts'
import type { Replay } from '../../formats/replay/replay.ts'
import type { Intent } from '../input/intents.ts'
import type { Attempt } from '../play/attempt.ts'
import { Playthrough } from '../play/playthrough.ts'
import { openReview } from '../review/opening.ts'
import { type Context, POP, push, replace, type Scene, type Transition } from '../scene.ts'
import type { GameScreen, Screen } from '../screens.ts'
import { endWordsOf } from './end-words.ts'
import { Menu, type MenuEntry } from './menu.ts'
import { NameEntryScene } from './name-entry.ts'
import { ScoresScene } from './scores.ts'

export interface AfterGame {
  readonly replay: Replay
  readonly backdrop: GameScreen
  readonly playAgain: () => Promise<Transition>
  readonly rewind?: () => Transition
}

/** Every way out of it enters the score, but for Rewind, which keeps it for later. Entering a name leads back here. */
export class EndScene implements Scene {
  readonly ignoresHeldKeys = true
  readonly ignoresDoublePress = true
  private readonly context: Context
  private readonly attempt: Attempt
  private readonly after: AfterGame
  private readonly menu = new Menu(() => this.entries())

  constructor(context: Context, attempt: Attempt, after: AfterGame) {
    this.context = context
    this.attempt = attempt
    this.after = after
    attempt.saveProgress()
    attempt.readTable()
  }

  screen(): Screen {
    const { replay, backdrop } = this.after
    const { result } = replay
    return { kind: 'end', ...endWordsOf(result, this.attempt, backdrop), result, backdrop, ...this.menu.show() }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    if (intent.type !== 'back') return this.menu.handle(intent)
    return this.wantsName ? replace(this.nameEntry()) : this.leave()
  }

  interrupt(): void {
    this.attempt.close()
  }

  replay(): Replay {
    return this.after.replay
  }

  private get wantsName(): boolean {
    return this.attempt.place >= 0 && !this.attempt.isClosed
  }

  private nameEntry(): Scene {
    return new NameEntryScene(this.context, this.attempt)
  }

  private leave(): Transition {
    this.attempt.close()
    return POP
  }

  private async watch(): Promise<Transition> {
    // A replay can lead into play, and so back here.
    const { WatchScene, watchableOf } = await import('./watch.ts')
    return push(new WatchScene(this.context, [{ ...watchableOf(this.after.replay), canTakeOver: false }]))
  }

  private challengeEntries(): MenuEntry[] {
    const { context, attempt } = this
    const { outlet } = context.platform
    const { replay } = this.after
    if (!outlet || replay.result.ticks === 0 || attempt.playthrough.definition.field) return []
    const { rival } = attempt.contest
    const choose = async (): Promise<Transition> => {
      const { offerChallenge } = await import('../race/sending.ts')
      return push(await offerChallenge(context, outlet, attempt, replay))
    }
    return [{ id: 'challenge', label: rival && !rival.isOwn ? 'Send your answer' : 'Challenge a friend', choose }]
  }

  private entries(): MenuEntry[] {
    const { context, attempt, wantsName } = this
    const { playAgain, rewind, replay } = this.after
    const wasCaught = replay.result.deaths > 0 && attempt.playthrough.mode.pilots[FIRST_SEAT] !== 'autopilot'
    const review = (): Promise<Transition> => openReview(context, Playthrough.of(replay))
    const showScores = (): Transition => push(new ScoresScene(context, [attempt.table]))
    return [
      ...(wantsName ? [{ id: 'name', label: 'Enter your name', choose: () => push(this.nameEntry()) }] : []),
      { id: 'again', label: 'Play again', choose: playAgain },
      ...this.challengeEntries(),
      ...(wasCaught
        ? [{ id: 'review', label: 'Review', hint: 'See why you were caught, and try again', choose: review }]
        : []),
      ...(attempt.playthrough.definition.field
        ? [
            {
              id: 'watch',
              label: 'Watch it',
              hint: 'See the whole game, or what either team saw',
              choose: () => this.watch(),
            },
          ]
        : []),
      ...(rewind && !attempt.isClosed
        ? [{ id: 'rewind', label: 'Rewind', hint: 'Go on from just before, as practice', choose: rewind }]
        : []),
      ...(wantsName || !attempt.hasHighscores ? [] : [{ id: 'scores', label: 'Highscores', choose: showScores }]),
      { id: 'menu', label: 'Menu', choose: () => this.leave() },
    ]
  }
}
