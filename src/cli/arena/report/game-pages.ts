import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fixtureOf, isSuite, sidesOf } from '../../../host/arena/plan.ts'
import type { Played } from '../../../host/arena/shift.ts'
import { readSpooled, type SpooledGame } from '../../../host/arena/spool.ts'
import type { Side } from '../../../host/bots/spec.ts'
import { pageWith, siteFolder } from '../../../host/web/site.ts'
import { PARTS } from './folder.ts'
import { type Field, type Findings, playerOf } from './model.ts'

/** What the leaderboard and each bot's page are made from. */
export interface PageProps extends Findings {
  readonly field: Field
  readonly games: GamePages
}

/** The games that a report shows. Each is the game's own page with a replay inside. */
export class GamePages {
  private readonly folder: string
  private readonly findings: Findings
  private readonly field: Field
  private readonly linked = new Map<string, Played>()

  constructor(reportFolder: string, findings: Findings, field: Field) {
    this.folder = join(reportFolder, PARTS.games)
    this.findings = findings
    this.field = field
  }

  /** From the report's top. */
  linkTo(played: Played): string {
    const { plan } = this.findings
    const { result, game } = played
    // No slug has a tilde in it.
    const players = sidesOf(plan)
      .map((side) => playerOf(plan, this.field, side, played)?.slug)
      .join('~')
    const name = `${players}-${result.seed}${isSuite(plan) ? `_${fixtureOf(plan, game).venue + 1}` : ''}`
    this.linked.set(name, played)
    return `${PARTS.games}/${encodeURIComponent(name)}.html`
  }

  /** Writes those that have been linked to. */
  write(): void {
    cpSync(siteFolder(), this.folder, { recursive: true })
    for (const [name, played] of this.linked) {
      // Its result as it is published.
      const text = JSON.stringify({ ...JSON.parse(this.spooled(played).replay), result: played.result })
      writeFileSync(join(this.folder, `${name}.html`), pageWith({ replay: { name: `${name}.replay`, text } }))
    }
  }

  outputOf(side: Side, played: Played): readonly string[] {
    return this.spooled(played).output[side]
  }

  private spooled({ details }: Played): SpooledGame {
    if (!details) throw new Error('the game was not kept')
    return readSpooled(this.findings.spoolFolder, details.place)
  }
}
