import { levelsOf, samplesOf } from '../../batch/size.ts'
import type { SparseBatch } from '../../batch/sparse-batch.ts'
import { StateFormat } from '../../batch/state-painter.ts'
import type { Task } from '../../batch/task.ts'
import type { Team } from '../../core/seats.ts'

/** Those that take actions, with as many ghosts as the fullest level has. */
function agentsOf({ sides, setups }: Task): object[] {
  const agentsIn = ({ name, role, seats, sign }: Team): { name: string; seat: number; sign: number }[] => {
    if (role !== 'ghosts') return seats.map((seat) => ({ name: `${name}_${seat}`, seat, sign }))
    const ghosts = Math.max(...Array.from(samplesOf(setups[0], levelsOf(setups)), ({ ghostCount }) => ghostCount))
    return seats.slice(0, ghosts).map((seat, ghost) => ({ name: `ghost_${ghost}`, seat, sign }))
  }
  return sides.flatMap(({ teams }) => teams.flatMap(agentsIn)).sort((a, b) => a.seat - b.seat)
}

/** What Python must know of a batch to read its frames. */
export function factsOf({ task, observer: { format, size } }: SparseBatch): object {
  const { shape, cells, figures, CellType } = format
  return {
    shape,
    size,
    cells,
    figures,
    cellType: CellType.name.replace('Array', '').toLowerCase(),
    agents: agentsOf(task),
    pairs: task.mazes.pairCount,
    turnMs: task.definition.tickMs * task.ticksPerTile,
  }
}

/** These may be long, so they are sent only when they are asked for. */
export function namesOf({ task, observer: { format } }: SparseBatch): object {
  return { mazes: task.mazes.names, state: format instanceof StateFormat ? format.names : [] }
}
