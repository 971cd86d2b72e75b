import { InputError, messageOf } from '../../core/errors.ts'
import type { Table } from '../../formats/highscores/highscore-table.ts'
import type { Day } from '../../formats/replay/contest.ts'
import type { Replay } from '../../formats/replay/replay.ts'
import { Attempt } from '../play/attempt.ts'
import { Playthrough } from '../play/playthrough.ts'
import { type Context, push, type Transition } from '../scene.ts'
import type { MenuEntry } from '../scenes/menu.ts'
import { PlayScene } from '../scenes/play.ts'
import { bestScoreIn } from '../storage/bests.ts'
import type { Store } from '../storage/store.ts'

async function readBest(store: Store, { name }: Table): Promise<Replay> {
  const { parseReplay } = await import('../../formats/replay/replay-parser.ts')
  const { verifyReplay } = await import('../../formats/replay/replay-verdict.ts')
  const text = store.read(`best/${name}`) ?? ''
  try {
    const replay = parseReplay(text)
    const { difference } = verifyReplay(replay)
    if (difference !== undefined) throw new InputError(difference)
    return replay
  } catch (error) {
    throw new InputError(`your best run is kept as ${store.setAside(`best/${name}`)}: ${messageOf(error)}`)
  }
}

/** None until the table has a run. It reads the storage, so it is not for every frame. */
export function raceBestEntries(context: Context, table: Table, day?: Day): MenuEntry[] {
  const { store } = context.platform.storage
  const score = bestScoreIn(store, table.name)
  const choose = async (): Promise<Transition> => {
    const { setup, inputs, result } = await readBest(store, table)
    const rival = { isOwn: true, isPractice: false, score: result.score, inputs }
    return push(new PlayScene(context, new Attempt(context, new Playthrough(setup), table, { day, rival })))
  }
  return score > 0 ? [{ id: 'race', label: `Race your best: ${score}`, choose }] : []
}
