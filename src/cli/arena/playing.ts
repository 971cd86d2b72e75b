import { counted } from '../../core/text.ts'
import { type ArenaResults, type Kept, runArena } from '../../host/arena/arena.ts'
import { readArchived } from '../../host/arena/game-archive.ts'
import type { Ledger, Shard } from '../../host/arena/kept/ledger.ts'
import { isTentative } from '../../host/arena/kept/results-folder.ts'
import { type ArenaPlan, fixturesOf, lineupsOf } from '../../host/arena/plan.ts'
import { replayFilesOf } from '../../host/arena/replay-folders.ts'
import type { Slot } from '../../host/arena/schedule.ts'
import type { BotSpec } from '../../host/bots/spec.ts'
import { brokenBot } from '../../host/bots/spec.ts'
import { saveFile } from '../../host/saving.ts'
import { warn } from '../output.ts'
import { startProgress } from './progress.ts'
import type { Workbench } from './workbench.ts'

export interface Playing {
  /** Present if results are kept. */
  readonly ledger?: Ledger
  /** Present if only this part of the games is to be played. */
  readonly shard?: Shard
  /** Whether replays and what the bots print are kept for a report. */
  readonly isReported?: boolean
  /** Whether what the bots print is not passed on. */
  readonly isQuiet?: boolean
}

export interface Played extends ArenaResults {
  readonly plan: ArenaPlan
  readonly archiveFolder?: string
}

function missingFrom(kept: Kept): Slot[] {
  return kept.flatMap((games, lineup) => games.flatMap((game, fixture) => (game ? [] : { lineup, fixture })))
}

/** A bot that did not build costs no time, and may build tomorrow, so its games are never kept. */
const keepableIn = (plan: ArenaPlan<BotSpec>): boolean[] =>
  lineupsOf(plan).map((lineup) => lineup.every(({ bot }) => bot.kind !== 'broken'))

/** Those that need not be played again. */
function settledIn(ledger: Ledger, plan: ArenaPlan<BotSpec>): Kept {
  const isKeepable = keepableIn(plan)
  return ledger
    .read()
    .map((games, lineup) => games.map((game) => (isKeepable[lineup] && game && !isTentative(game) ? game : undefined)))
}

/** A shard has no need of the bots that it has no game of. */
async function buildFor(plan: ArenaPlan<BotSpec>, bench: Workbench, only?: readonly Slot[]): Promise<ArenaPlan> {
  const lineups = lineupsOf(plan)
  const needed = only && new Set(only.flatMap(({ lineup }) => lineups[lineup]))
  const specs = plan.entrants.map((entrant) =>
    needed?.has(entrant) === false ? brokenBot(entrant.bot, 'it has no game here') : entrant.bot,
  )
  const bots = await bench.build(specs)
  return { ...plan, entrants: plan.entrants.map((entrant, index) => ({ ...entrant, bot: bots[index] })) }
}

function recordKept(plan: ArenaPlan, kept: Kept, archiveFolder: string): void {
  const [fileOf, fixtures] = [replayFilesOf(plan), fixturesOf(plan)]
  for (const [index, lineup] of lineupsOf(plan).entries()) {
    for (const [fixture, game] of kept[index].entries()) {
      const file = game?.details && fileOf(lineup, fixtures[fixture])
      if (file && game.details) saveFile(file, readArchived(archiveFolder, game.details.place).replay)
    }
  }
}

/** Builds the bots, and plays all the games that are not kept. */
export async function playPlan(unbuilt: ArenaPlan<BotSpec>, bench: Workbench, playing: Playing): Promise<Played> {
  const { ledger, shard, isReported, isQuiet = isReported } = playing
  const inShard = ledger && shard && missingFrom(settledIn(ledger, unbuilt)).filter((game) => ledger.isIn(shard, game))
  const plan = await buildFor(unbuilt, bench, inShard)
  const isKeepable = keepableIn(plan)
  const kept = ledger && settledIn(ledger, plan)
  const only = inShard?.filter(({ lineup }) => isKeepable[lineup]) ?? (kept && missingFrom(kept))
  const playable = plan.seeds * plan.venues.length * isKeepable.filter(Boolean).length
  const left = only?.filter(({ lineup }) => isKeepable[lineup]).length ?? playable
  if (left < playable)
    warn(`Playing ${left} of ${counted(playable, 'game')}. The others are kept${shard ? ', or in other parts' : ''}.`)
  const archiveFolder = ledger?.folder.archiveFolder ?? (isReported ? bench.scratch.newFolder() : undefined)
  if (kept && archiveFolder && plan.replayFolder !== undefined) recordKept(plan, kept, archiveFolder)

  const progress = startProgress(only?.length ?? plan.seeds * plan.venues.length * isKeepable.length, 'games')
  const isAlone = plan.entrants.length === 1
  try {
    const results = await runArena(plan, {
      jobs: bench.jobs,
      signal: bench.signal,
      archiveFolder,
      kept,
      only,
      onResult(slot, game) {
        if (isKeepable[slot.lineup]) ledger?.keep(slot, game)
        progress.advance()
      },
      onWalls: (key, rows) => ledger?.folder.add({ key, rows }),
      onOutput: isQuiet ? undefined : ({ bot }, line) => progress.print(isAlone ? line : `[${bot.name}] ${line}`),
    })
    if (!bench.signal.aborted && !results.refusal) ledger?.keepKilled()
    return {
      ...results,
      plan,
      archiveFolder,
      walls: new Map([...(ledger?.folder.read().walls ?? []), ...results.walls]),
    }
  } finally {
    progress.stop()
  }
}

/** Builds the bots. What it returns counts the games that no other machine has played since, and that are not settled. */
export async function missingCounterOf(ledger: Ledger, bench: Workbench): Promise<() => number> {
  const isKeepable = keepableIn(await buildFor(ledger.plan, bench))
  const stale = new Set(ledger.read().flatMap((games) => games.filter((game) => game && isTentative(game))))
  return () =>
    ledger.read().flatMap((games, lineup) => games.filter((game) => isKeepable[lineup] && (!game || stale.has(game))))
      .length
}
