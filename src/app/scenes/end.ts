import type { Result } from '../../core/game.ts'
import { counted } from '../../core/text.ts'
import type { View } from '../../core/view.ts'
import type { Replay } from '../../formats/replay.ts'
import type { Help } from '../../formats/save.ts'
import type { Attempt } from '../attempt.ts'
import type { Intent } from '../intents.ts'
import { type Context, POP, push, replace, type Scene, type Transition } from '../scene.ts'
import type { GameScreen, Screen } from '../screens.ts'
import { Menu, type MenuEntry } from './menu.ts'
import { NameEntryScene } from './name-entry.ts'
import { ScoresScene } from './scores.ts'

export interface Ending {
  readonly replay: Replay
  readonly backdrop: GameScreen
  readonly playAgain: () => Promise<Transition>
  readonly rewind?: () => Transition
}

const HELP_WORDS: Readonly<Record<Help['kind'], string>> = {
  rewind: 'the game was rewound',
  bot: 'a bot played',
  speed: 'the speed was changed',
  replay: 'it was taken over from a replay',
}

function explain({ outcome, reason }: Result, view: View, levelCount: number): string {
  if (outcome === 'won')
    return levelCount > 1 ? `You cleared the last of ${counted(levelCount, 'level')}.` : 'You cleared the maze.'
  if (outcome === 'lost') return view.lives > 0 ? 'The time ran out.' : 'The ghosts got you.'
  return outcome === 'unfinished' ? (reason ?? 'You ended the game.') : `The bot failed (${outcome}): ${reason}`
}

function standingOf({ help, earned, place }: Attempt): string[] {
  if (earned <= 0 && help) return [`Not entered in the highscores: ${HELP_WORDS[help.kind]}.`]
  if (earned <= 0) return earned < 0 ? ['Only a score above 0 makes the top ten.'] : []
  const standing = place >= 0 ? 'You made the top ten!' : 'Not enough for the top ten.'
  return help ? [`What counts is the ${earned} from before ${HELP_WORDS[help.kind]}.`, standing] : [standing]
}

/** Every way out of it enters the score, but for Rewind, which keeps it for later. */
export class EndScene implements Scene {
  readonly ignoresHeldKeys = true
  private readonly context: Context
  private readonly attempt: Attempt
  private readonly ending: Ending
  private readonly menu = new Menu(() => this.entries())

  constructor(context: Context, attempt: Attempt, ending: Ending) {
    this.context = context
    this.attempt = attempt
    this.ending = ending
    attempt.saveProgress()
    attempt.readTable()
  }

  screen(): Screen {
    const { replay, backdrop } = this.ending
    const { result } = replay
    const isVictory = result.outcome === 'won'
    return {
      kind: 'end',
      isVictory,
      title: isVictory ? 'Victory!' : 'Game over',
      lines: [explain(result, backdrop.picture.view, backdrop.hud.levelCount), ...standingOf(this.attempt)],
      result,
      backdrop,
      ...this.menu.show(),
    }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    if (intent.type !== 'back') return this.menu.handle(intent)
    return this.attempt.place >= 0 ? this.enterName() : this.leave()
  }

  interrupt(): void {
    this.attempt.close()
  }

  replay(): Replay {
    return this.ending.replay
  }

  private enterName(): Transition {
    return replace(new NameEntryScene(this.context, this.attempt))
  }

  private leave(): Transition {
    this.attempt.close()
    return POP
  }

  private entries(): MenuEntry[] {
    const { context, attempt } = this
    const { playAgain, rewind } = this.ending
    const isInTopTen = attempt.place >= 0
    const showScores = (): Transition => push(new ScoresScene(context, [attempt.table]))
    return [
      ...(isInTopTen ? [{ id: 'name', label: 'Enter your name', choose: () => this.enterName() }] : []),
      { id: 'again', label: 'Play again', choose: playAgain },
      ...(rewind
        ? [{ id: 'rewind', label: 'Rewind', hint: 'Go on from just before, as practice', choose: rewind }]
        : []),
      ...(isInTopTen ? [] : [{ id: 'scores', label: 'Highscores', choose: showScores }]),
      { id: 'menu', label: 'Menu', choose: () => this.leave() },
    ]
  }
}
