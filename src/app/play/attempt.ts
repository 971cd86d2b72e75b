import { messageOf } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Ending } from '../../core/result.ts'
import { FIRST_SEAT } from '../../core/seats.ts'
import type { Table } from '../../formats/highscores/highscore-table.ts'
import { type Highscore, placeOf, tidyName, withEntry } from '../../formats/highscores/highscore-table.ts'
import { type Contest, DAILY_TICKS } from '../../formats/replay/contest.ts'
import type { Replay } from '../../formats/replay/replay.ts'
import type { Help, Save } from '../../formats/replay/save.ts'
import { isRanked } from '../../games/modes.ts'
import { Goes } from '../daily/goes.ts'
import type { Device } from '../input/intents.ts'
import { type Context, namedBotsOf } from '../scene.ts'
import { bestScoreIn, keepIfBest } from '../storage/bests.ts'
import { newId } from '../storage/ids.ts'
import type { EnteredScores } from '../storage/store.ts'
import { needsLabel } from '../storage/tables.ts'
import { Playthrough } from './playthrough.ts'

const NO_NAME = 'Player'

/** Undefined until the player has typed one. */
export const givenNameOf = ({ settings }: Context): string | undefined => tidyName(settings.name).trim() || undefined

/** The name under which a score is entered if none is typed. */
export const lastNameOf = (context: Context): string => givenNameOf(context) ?? NO_NAME

function enter(context: Context, { id, table }: Pick<Save, 'id' | 'table'>, entry: Highscore): Promise<EnteredScores> {
  if (needsLabel(table) && table.subtitle) context.changeSettings({ tables: { [table.name]: table.subtitle } })
  return context.platform.storage.addScore(table, entry, id)
}

/** One go at a game, from its start until its score is entered, across rewinds and sittings. It sees that nothing is lost. */
export class Attempt {
  readonly id: string
  readonly playthrough: Playthrough
  readonly table: Table
  readonly contest: Contest
  /** Its table, as last read. */
  entries: readonly Highscore[] = []
  help: Help | undefined
  /** In versus, what each player steers with, so that each gets their own points back. */
  devices: readonly Device[] | undefined
  /** False if it could not be continued against the same opponent. */
  canBeSaved = true
  /** Whether it has ended for good, and its score has been dealt with. */
  isClosed = false
  private readonly context: Context
  /** Who has given it an input. A game that nobody steered is not worth keeping. */
  private steeredBy: 'nobody' | 'bot' | 'person'

  /** `saved` has an id only for a game that is continued. */
  constructor(context: Context, playthrough: Playthrough, table: Table, saved: Partial<Save> = {}) {
    this.context = context
    this.playthrough = playthrough
    this.table = table
    this.id = saved.id ?? `${playthrough.setup.game}-${newId()}`
    this.help = saved.help
    // One that this release does not know is never pressed, and leaves its seat free.
    this.devices = saved.devices as readonly Device[] | undefined
    this.contest = { day: saved.day, rival: saved.rival }
    this.steeredBy = saved.id === undefined ? 'nobody' : 'person'
    this.readTable('open')
  }

  static async continue(context: Context, id: string): Promise<Attempt> {
    const save = await context.platform.storage.saves.take(id)
    const playthrough = Playthrough.of(save.replay)
    playthrough.seek(save.replay.inputs.length)
    return new Attempt(context, playthrough, save.table, save)
  }

  /** The score that counts. */
  get earned(): number {
    return (this.help ?? this.playthrough.game).score
  }

  /** The place in its table, from 0, or -1. */
  get place(): number {
    return this.earned > 0 && this.hasHighscores ? placeOf(this.entries, this.earned) : -1
  }

  /** For a ghost, the bot that plays Pac-Man is the opponent, and no help. */
  get hadHelp(): boolean {
    const isOpponent = this.help?.kind === 'bot' && this.playthrough.mode.pilots[FIRST_SEAT] === 'autopilot'
    return this.help !== undefined && !isOpponent
  }

  /** A daily maze has its list of days instead. */
  get hasHighscores(): boolean {
    return isRanked(this.playthrough) && !this.contest.day
  }

  /** The tick at which it is stopped. */
  get lastTick(): number {
    return this.contest.day ? DAILY_TICKS : LIMITS.ticks
  }

  /** Every go at a daily maze, as stored just now. */
  get goes(): Goes {
    return new Goes(this.context.platform.storage.store)
  }

  /** Whether a person has steered, or has called the autopilot. */
  private get isPlayersOwn(): boolean {
    const [named] = namedBotsOf(this.context.platform, this.playthrough.definition)
    return this.steeredBy === 'person' || (this.steeredBy === 'bot' && !named)
  }

  /** The same game on other dice, unless it is a contest, whose dice are the same for everybody. */
  another(): Attempt {
    const { context, contest } = this
    const { setup, definition } = this.playthrough
    const fresh = { ...setup, rulesVersion: definition.rulesVersion, seed: context.platform.randomSeed() }
    return new Attempt(context, new Playthrough(contest.day || contest.rival ? setup : fresh), this.table, contest)
  }

  /** Call this before the help changes the score. */
  noteHelp(kind: Help['kind'], score = this.playthrough.game.score): void {
    this.help ??= { kind, score }
  }

  noteSteering(who: 'bot' | 'person'): void {
    if (this.steeredBy === 'person' || this.steeredBy === who) return
    this.steeredBy = who
    this.saveProgress()
  }

  /** Another window may have added to it. */
  readTable(how: 'read' | 'open' = 'read'): void {
    const { context } = this
    if (!isRanked(this.playthrough)) return
    if (this.contest.day) {
      this.entries = [{ name: NO_NAME, score: bestScoreIn(context.platform.storage.store, this.table.name) }]
      return
    }
    const read = async (): Promise<void> => {
      const { entries, notices } = await context.platform.storage.readScores(this.table, how)
      this.entries = entries
      if (how === 'open') for (const notice of notices) context.notify(notice)
    }
    context.track('Could not read the highscores', read())
  }

  /** So that a crash would lose no more than what comes after this. */
  saveProgress(): void {
    if (this.canBeSaved && this.isPlayersOwn && !this.isClosed)
      this.context.track('Could not save the game', this.save('playing'))
  }

  /** Saves it to be continued, and says if it did. A game that a command gave to a bot is saved only on request. */
  async leave(isRequested = false): Promise<boolean> {
    const isWanted = this.isPlayersOwn || (isRequested && this.steeredBy === 'bot')
    if (!this.canBeSaved || !isWanted) return false
    await this.save('left')
    return true
  }

  /** Play has stopped, however that came about. */
  report(ending?: Ending): Replay {
    const { platform } = this.context
    const replay = this.playthrough.toReplay(ending)
    if (this.steeredBy !== 'nobody')
      this.context.track('Could not keep the game', platform.storage.writeLastReplay(replay))
    if (this.steeredBy === 'person' && !this.help && isRanked(this.playthrough))
      this.context.track('Could not keep your best run', keepIfBest(platform.storage.store, this.table.name, replay))
    if (this.isPlayersOwn) this.noteGo()
    platform.onGameEnd?.(replay, this.id)
    return replay
  }

  /** Enters its score under this name. If that fails, the player is told and the game stays saved. */
  async enterAs(name: string): Promise<EnteredScores> {
    const entry = { name, score: this.earned }
    this.isClosed = true
    return enter(this.context, this, entry).catch((error) => {
      this.context.notify(`Could not save ${name}'s score of ${entry.score}: ${messageOf(error)}`)
      this.context.track('Could not save the game', this.leave())
      return { entries: withEntry(this.entries, entry), place: this.place, notices: ['This score is not saved.'] }
    })
  }

  /** Ends it for good, with no questions. A score that makes the table goes there. */
  close(name = lastNameOf(this.context)): void {
    if (this.isClosed) return
    const { context, earned } = this
    const tell = ({ place, notices }: EnteredScores): void => {
      if (notices.length > 0) context.notify(notices.join(' '))
      else if (place >= 0) context.showToast(`Your ${earned} points are entered as ${name}.`)
    }
    const remove = async (): Promise<void> => context.platform.storage.saves.remove(this.id)
    const work = this.place >= 0 ? this.enterAs(name).then(tell) : remove()
    this.isClosed = true
    context.track('Could not end the game', work)
  }

  /** From its first move on, so that no way of leaving it gives a second first go. */
  private noteGo(): void {
    const { day } = this.contest
    const write = async (): Promise<void> => day && this.goes.write(day, this.id, this.earned)
    if (day) this.context.track("Could not keep the day's result", write())
  }

  private save(state: 'playing' | 'left'): Promise<void> {
    const { id, table, help, contest } = this
    const devices = this.devices?.length ? this.devices : undefined
    this.noteGo()
    // The autopilot's thoughts would take most of the room that a browser has.
    const replay = { ...this.playthrough.toReplay(), thoughts: undefined }
    return this.context.platform.storage.saves.write({ id, table, help, devices, replay, ...contest }, state)
  }
}
