import { cpSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Handout } from '../../../app/server-api.ts'
import type { Replay } from '../../../formats/replay/replay.ts'
import { parseReplay } from '../../../formats/replay/replay-parser.ts'
import { reworded } from '../../../formats/replay/thought-log.ts'
import { type ArchivedGame, readArchived } from '../../../host/arena/game-archive.ts'
import { isSuite } from '../../../host/arena/plan.ts'
import type { Appearance, GameRecord } from '../../../host/arena/records.ts'
import { siteFolder } from '../../../host/web/site.ts'
import { PARTS } from './folder.ts'
import { packedPageWith, UNPACKER } from './packed-page.ts'
import type { Publication, ReportInput } from './publishing.ts'

/** What the leaderboard and each bot's page are made from. */
export interface PageProps extends Pick<ReportInput, 'walls'> {
  readonly summary: Publication
  readonly games: GamePages
}

/** The games that a report shows. Each is the game's own page with a replay inside. */
export class GamePages {
  private readonly folder: string
  private readonly archiveFolder: string
  private readonly summary: Publication
  private readonly linked = new Map<string, GameRecord>()

  constructor(reportFolder: string, archiveFolder: string, summary: Publication) {
    this.folder = join(reportFolder, PARTS.games)
    this.archiveFolder = archiveFolder
    this.summary = summary
  }

  /** From the report's top. */
  linkTo({ game }: Appearance): string {
    const { summary } = this
    const { seed, venue } = game.fixture
    // No slug has a tilde in it.
    const players = game.appearances.map(({ entrant }) => summary.slugOf(entrant)).join('~')
    const level = isSuite(summary.plan) ? `_${summary.plan.venues.indexOf(venue) + 1}` : ''
    let name = `${players}-${seed}${level}`
    while (existsSync(join(this.folder, `${name}.html`))) name += '~'
    this.linked.set(name, game)
    return `${PARTS.games}/${encodeURIComponent(name)}.html`
  }

  /** Writes those that have been linked to. */
  write(): void {
    cpSync(siteFolder(), this.folder, { recursive: true })
    writeFileSync(join(this.folder, UNPACKER.name), UNPACKER.text)
    for (const [name, game] of this.linked) {
      const handout = {
        replay: { name: `${name}.replay`, text: this.publishedReplay(game) },
        fromReport: this.captionOf(game),
      }
      writeFileSync(join(this.folder, `${name}.html`), packedPageWith(handout))
    }
  }

  replayOf({ game }: Appearance): Replay {
    return parseReplay(this.archived(game).replay)
  }

  outputOf(own: Appearance): string[] {
    const lines = this.archived(own.game).output[own.game.appearances.indexOf(own)]
    return lines.map((line) => this.summary.publish(own.entrant, line))
  }

  private captionOf({ appearances, fixture }: GameRecord): Handout['fromReport'] {
    const names = appearances.map(({ entrant }) => entrant.bot.name).join(' v ')
    const page = `../${PARTS.bots}/${encodeURIComponent(this.summary.slugOf(appearances[0].entrant))}.html`
    return { title: `${names}, seed ${fixture.seed}`, page }
  }

  /** A bot's thoughts have its own words in them. */
  private publishedReplay(game: GameRecord): string {
    const { thoughts, ...replay } = JSON.parse(this.archived(game).replay)
    const publish = (words: string): string => this.summary.publish(game.appearances[0].entrant, words)
    const told = thoughts && !this.summary.isAnonymous ? reworded(thoughts, publish) : undefined
    return JSON.stringify({ ...replay, result: game.result, thoughts: told })
  }

  private archived({ details }: GameRecord): ArchivedGame {
    if (!details) throw new Error('the game was not kept')
    return readArchived(this.archiveFolder, details.place)
  }
}
