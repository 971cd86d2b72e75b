import { dailySetup } from '../../formats/daily.ts'
import type { Day } from '../../formats/replay/contest.ts'
import type { Setup } from '../../games/definition.ts'
import type { Intent } from '../input/intents.ts'
import { Attempt } from '../play/attempt.ts'
import { Playthrough } from '../play/playthrough.ts'
import { raceBestEntries } from '../race/own-best.ts'
import { type Context, POP, push, type Scene, type Transition } from '../scene.ts'
import { storedList } from '../scenes/list.ts'
import { Menu, type MenuEntry } from '../scenes/menu.ts'
import { PlayScene } from '../scenes/play.ts'
import { continueEntry } from '../scenes/saved-games.ts'
import type { MenuScreen, Screen } from '../screens.ts'
import { dailyTableOf } from '../storage/bests.ts'
import { addDays, describeDate, today } from './calendar.ts'
import { Goes } from './goes.ts'
import { dayOf } from './par.ts'
import { describeGo, describeStreak } from './words.ts'

/** These are listed even if they were not played. */
const RECENT_DAYS = 7
const MOST_LISTED_DAYS = 366

interface DailyMaze {
  readonly day: Day
  readonly setup: Setup
}

const mazeOf = (date: string): DailyMaze => ({ day: dayOf(date), setup: dailySetup(date) })

function pastDays(context: Context): Scene {
  return storedList('Past days', () => {
    const goes = new Goes(context.platform.storage.store)
    const recent = Array.from({ length: RECENT_DAYS }, (_, ago) => addDays(today(), -1 - ago))
    const older = goes.dates.filter((date) => date < recent[RECENT_DAYS - 1])
    return [...recent, ...older].slice(0, MOST_LISTED_DAYS).map((date) => {
      const first = goes.firstOn(date)
      const choose = (): Transition => push(new DailyMenuScene(context, date))
      return { id: date, label: describeDate(date), detail: first ? describeGo(first) : 'Not played', choose }
    })
  })
}

/** One date's maze. With none named it is today's, and moves on at midnight. */
export class DailyMenuScene implements Scene {
  private readonly context: Context
  private readonly date: string | undefined
  private readonly menu = new Menu(() => this.entries)
  private maze: DailyMaze
  private lines: MenuScreen['lines'] = []
  private entries: MenuEntry[] = []

  constructor(context: Context, date?: string) {
    this.context = context
    this.date = date
    this.maze = mazeOf(date ?? today())
    this.refresh()
  }

  screen(): Screen {
    const { lines, maze } = this
    return {
      kind: 'menu',
      role: 'game',
      title: 'Daily maze',
      lines,
      notices: [],
      setup: maze.setup,
      ...this.menu.show(),
    }
  }

  handle(intent: Intent): Transition | Promise<Transition> {
    return intent.type === 'back' ? POP : this.menu.handle(intent)
  }

  update(): Transition {
    if (this.maze.day.date !== (this.date ?? today())) this.refresh()
    return undefined
  }

  refresh(): void {
    const { context } = this
    const { store, saves } = context.platform.storage
    const date = this.date ?? today()
    if (this.maze.day.date !== date) this.maze = mazeOf(date)
    const { day } = this.maze
    const goes = new Goes(store)
    const first = goes.firstOn(date)
    const unfinished = first && saves.list().find(({ id }) => id === first.attemptId)
    const rule = date < today() ? 'Its day is over, so it adds nothing to your streak.' : 'Your first go counts.'
    this.lines = [
      `${describeDate(date)}: three minutes, the same for everybody.`,
      `Par: ${day.par}. ${describeStreak(goes)}`,
      first ? `Your first go${unfinished ? ', so far' : ''}: ${describeGo(first)}.` : rule,
    ]
    this.entries = [
      ...(unfinished
        ? [{ ...continueEntry(context, unfinished), label: 'Continue your first go', hint: undefined }]
        : []),
      {
        id: 'play',
        label: first ? `Play again (go ${goes.countOn(date) + 1})` : 'Play',
        choose: () => push(this.begin()),
      },
      ...raceBestEntries(context, dailyTableOf(date), day),
      ...(this.date === undefined ? [{ id: 'past', label: 'Past days', choose: () => push(pastDays(context)) }] : []),
      { id: 'back', label: 'Back', choose: () => POP },
    ]
  }

  /** This menu, with the first go over it if that is still to be had. */
  startAtOnce(): Scene[] {
    const hasPlayed = new Goes(this.context.platform.storage.store).countOn(this.maze.day.date) > 0
    return hasPlayed ? [this] : [this, this.begin()]
  }

  private begin(): Scene {
    const { context } = this
    const { day, setup } = this.maze
    return new PlayScene(context, new Attempt(context, new Playthrough(setup), dailyTableOf(day.date), { day }))
  }
}
