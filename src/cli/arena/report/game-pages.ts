import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fixtureOf, isSuite } from '../../../host/arena/plan.ts'
import type { Played } from '../../../host/arena/shift.ts'
import { readSpooled, type SpooledGame } from '../../../host/arena/spool.ts'
import { pageWith, siteFolder } from '../../../host/web/site.ts'
import { PARTS } from './folder.ts'
import type { Entrant, Findings } from './model.ts'

/** The games that a report shows. Each is the game's own page with a replay inside, written when it is first linked to. */
export class GamePages {
  private readonly folder: string
  private readonly findings: Findings
  private readonly written = new Set<string>()

  constructor(reportFolder: string, findings: Findings) {
    this.folder = join(reportFolder, PARTS.games)
    this.findings = findings
    cpSync(siteFolder(), this.folder, { recursive: true })
  }

  /** From the report's top. */
  linkTo({ slug }: Entrant, played: Played): string {
    const { plan } = this.findings
    const { result, game } = played
    const name = `${slug}-${result.seed}${isSuite(plan) ? `_${fixtureOf(plan, game).venue + 1}` : ''}`
    if (!this.written.has(name)) {
      // Its result as it is published.
      const text = JSON.stringify({ ...JSON.parse(this.spooled(played).replay), result })
      writeFileSync(join(this.folder, `${name}.html`), pageWith({ replay: { name: `${name}.replay`, text } }))
      this.written.add(name)
    }
    return `${PARTS.games}/${encodeURIComponent(name)}.html`
  }

  outputOf(played: Played): readonly string[] {
    return this.spooled(played).output
  }

  private spooled({ details }: Played): SpooledGame {
    if (!details) throw new Error('the game was not kept')
    return readSpooled(this.findings.spoolFolder, details.place)
  }
}
