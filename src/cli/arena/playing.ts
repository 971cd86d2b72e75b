import { counted } from '../../core/text.ts'
import { type ArenaResults, runArena } from '../../host/arena/arena.ts'
import { readArchived } from '../../host/arena/game-archive.ts'
import type { Ledger, Shard } from '../../host/arena/kept/ledger.ts'
import { type ArenaPlan, fixturesOf, lineupsOf } from '../../host/arena/plan.ts'
import { replayFilesOf } from '../../host/arena/replay-folders.ts'
import type { Slot } from '../../host/arena/schedule.ts'
import type { FinishedGame } from '../../host/arena/worker-messages.ts'
import type { BotSpec } from '../../host/bots/spec.ts'
import { saveFile } from '../../host/saving.ts'
import { warn } from '../output.ts'
import { startProgress } from './progress.ts'
import type { Workbench } from './workbench.ts'

export interface Playing {
  /** Present if results are kept. */
  readonly ledger?: Ledger
  /** Present if only this part of the games is to be played. */
  readonly shard?: Shard
  /** Present if other machines are to play. It is given what counts the games that are still missing. */
  readonly playElsewhere?: (countMissing: () => number) => Promise<void>
  /** Whether replays and what the bots print are kept for a report. */
  readonly isReported?: boolean
  /** Whether what the bots print is not passed on. */
  readonly isQuiet?: boolean
}

export interface Played extends ArenaResults {
  readonly plan: ArenaPlan
  readonly archiveFolder?: string
}

function missingFrom(kept: readonly (readonly FinishedGame[])[]): Slot[] {
  return kept.flatMap((games, lineup) => games.flatMap((game, fixture) => (game ? [] : { lineup, fixture })))
}

/** A shard has no need of the bots that it has no game of. */
async function buildFor(plan: ArenaPlan<BotSpec>, bench: Workbench, only?: readonly Slot[]): Promise<ArenaPlan> {
  const lineups = lineupsOf(plan)
  const needed = only && new Set(only.flatMap(({ lineup }) => lineups[lineup]))
  const specs = plan.entrants.map((entrant): BotSpec => {
    const isNeeded = needed?.has(entrant) ?? true
    return isNeeded ? entrant.bot : { kind: 'broken', name: entrant.bot.name, reason: 'it has no game here', log: [] }
  })
  const bots = await bench.build(specs)
  return { ...plan, entrants: plan.entrants.map((entrant, index) => ({ ...entrant, bot: bots[index] })) }
}

function recordKept(plan: ArenaPlan, kept: readonly (readonly FinishedGame[])[], archiveFolder: string): void {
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
  const { ledger, shard, playElsewhere, isReported, isQuiet = isReported } = playing
  const inShard = ledger && shard && missingFrom(ledger.read()).filter((game) => ledger.isIn(shard, game))
  const plan = await buildFor(unbuilt, bench, inShard)
  // A bot that did not build costs no time, and may build tomorrow, so its games are never kept.
  const isKeepable = lineupsOf(plan).map((lineup) => lineup.every(({ bot }) => bot.kind !== 'broken'))
  const read = (): FinishedGame[][] | undefined =>
    ledger?.read().map((games, lineup) => (isKeepable[lineup] ? games : Array(games.length).fill(undefined)))
  const keepable = (games: readonly Slot[]): Slot[] => games.filter(({ lineup }) => isKeepable[lineup])
  await playElsewhere?.(() => keepable(missingFrom(read() ?? [])).length)

  const kept = read()
  const only = inShard ? keepable(inShard) : kept && missingFrom(kept)
  const all = plan.seeds * plan.venues.length * isKeepable.length
  if (only && only.length < all && !playElsewhere)
    warn(`Playing ${only.length} of ${counted(all, 'game')}. The others are kept${shard ? ', or in other parts' : ''}.`)
  const archiveFolder = ledger?.folder.archiveFolder ?? (isReported ? bench.scratch.newFolder() : undefined)
  if (kept && archiveFolder && plan.replayFolder !== undefined) recordKept(plan, kept, archiveFolder)

  const progress = startProgress(only?.length ?? all, 'games')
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
