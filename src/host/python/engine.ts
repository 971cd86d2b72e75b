// The process that Python's batches talk to. It ends when its input closes, so it cannot outlive them.
// python/pacgum/_engine.py is the other end.

import { setFlagsFromString } from 'node:v8'
import type { EpisodeState } from '../../batch/episode.ts'
import { PLANES } from '../../batch/planes.ts'
import { SparseBatch } from '../../batch/sparse-batch.ts'
import { InputError } from '../../core/errors.ts'
import { makeReplay } from '../../formats/replay/replay.ts'
import { definitionOf } from '../../games/catalogue.ts'
import { saveFile } from '../saving.ts'
import { type GivenOptions, readOptions } from './options.ts'
import { Pipe } from './pipe.ts'

type Request =
  | { readonly do: 'reset'; readonly starts: (number | boolean)[] }
  | { readonly do: 'restore'; readonly states: (EpisodeState | null)[]; readonly seeds: (number | null)[] }
  | { readonly do: 'show' }
  | { readonly do: 'clone'; readonly index: number }
  | { readonly do: 'view'; readonly index: number }
  | { readonly do: 'save'; readonly source: number | EpisodeState; readonly file: string }

// A step is many small calls, and is about a tenth faster if more of them are inlined.
setFlagsFromString('--max-inlined-bytecode-size=1000 --max-inlined-bytecode-size-cumulative=3000')

const pipe = new Pipe()

function serve(batch: SparseBatch, request: Request | Uint8Array): void {
  if (request instanceof Uint8Array) batch.step(request)
  else if (request.do === 'reset') batch.reset(request.starts)
  else if (request.do === 'restore') batch.restoreStates(request.states, request.seeds)
  else if (request.do === 'show') batch.showAll()
  else if (request.do === 'clone') return pipe.sendJson(batch.cloneState(request.index))
  else if (request.do === 'view') return pipe.sendJson(batch.view(request.index))
  else {
    saveFile(request.file, makeReplay(batch.replay(request.source)))
    return pipe.sendJson(null)
  }
  pipe.sendFrame(batch)
}

function refuse(error: unknown): void {
  if (error instanceof InputError) return pipe.sendRefusal(error.message)
  // Node's own report would quote the line that threw, which is the whole bundle.
  console.error(error)
  process.exit(1)
}

async function main(): Promise<void> {
  const { options, notices } = await readOptions(pipe.receive() as GivenOptions)
  const batch = new SparseBatch(options)
  const { task } = batch
  const turnMs = definitionOf(task.game).tickMs * task.ticksPerTile
  pipe.sendJson({ options, notices, shape: [PLANES.length, ...task.size], turnMs })
  for (;;) {
    try {
      serve(batch, pipe.receive() as Request | Uint8Array)
    } catch (error) {
      refuse(error)
    }
  }
}

void main().catch(refuse)
