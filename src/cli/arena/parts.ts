// A command's games, played in parts on several machines. A part only keeps its results, so that the parts and the
// whole can have one command line.
import type { Shard } from '../../host/arena/kept/ledger.ts'
import { warn } from '../output.ts'
import type { Planning } from './planning.ts'
import { missingCounterOf, playPlan } from './playing.ts'
import { playOnSlurm } from './slurm.ts'
import type { Workbench } from './workbench.ts'

export async function playPart(plannings: readonly Planning[], shard: Shard, bench: Workbench): Promise<void> {
  for (const { plan, ledger } of plannings) {
    const { refusal } = await playPlan({ ...plan, replayFolder: undefined }, bench, { ledger, shard, isQuiet: true })
    if (refusal) throw refusal
    if (bench.signal.aborted) return
  }
  warn(`Part ${shard.join(' of ')} is kept. Without --shard, this command gives the results.`)
}

export async function playPartsOnSlurm(plannings: readonly Planning[], bench: Workbench): Promise<void> {
  const ledgers = plannings.flatMap(({ ledger }) => ledger ?? [])
  const counters: (() => number)[] = []
  for (const ledger of ledgers) counters.push(await missingCounterOf(ledger, bench))
  await playOnSlurm(ledgers[0].folder.path, () => counters.reduce((sum, count) => sum + count(), 0), bench.signal)
}
