// The process that Python's batches talk to. It ends when its input closes, so it cannot outlive them.
// python/pacgum/_engine.py is the other end.

import { setFlagsFromString } from 'node:v8'
import type { EpisodeState } from '../../batch/episode.ts'
import type { Pick } from '../../batch/mazes.ts'
import { SparseBatch } from '../../batch/sparse-batch.ts'
import { InputError } from '../../core/errors.ts'
import { makeReplay } from '../../formats/replay/replay.ts'
import { saveFile } from '../saving.ts'
import { factsOf, namesOf } from './batch-facts.ts'
import { type GivenOptions, readOptions } from './options.ts'
import { Pipe } from './pipe.ts'

type Request =
  | { readonly do: 'reset'; readonly starts: (number | boolean)[]; readonly picks: (Pick | null)[] }
  | { readonly do: 'restore'; readonly states: (EpisodeState | null)[]; readonly seeds: (number | null)[] }
  | { readonly do: 'show'; readonly seat?: number }
  | { readonly do: 'names' }
  | { readonly do: 'planes'; readonly index: number }
  | { readonly do: 'clone'; readonly index: number }
  | { readonly do: 'view'; readonly index: number }
  | { readonly do: 'save'; readonly source: number | EpisodeState; readonly file: string }

// A step is many small calls, and is about a tenth faster if more of them are inlined. Peeled loops only slow the compiler.
setFlagsFromString(
  '--max-inlined-bytecode-size=1000 --max-inlined-bytecode-size-cumulative=3000 --no-turbo-loop-peeling',
)

const pipe = new Pipe()

function step(batch: SparseBatch, actions: Uint8Array, restartsAtOnce: boolean): void {
  batch.step(actions)
  if (restartsAtOnce && batch.hasEnded) {
    pipe.sendFrame(batch, true)
    batch.restartEnded()
  }
  pipe.sendFrame(batch)
}

function serve(batch: SparseBatch, request: Request): void {
  if (request.do === 'reset') batch.reset(request.starts, request.picks)
  else if (request.do === 'restore') batch.restoreStates(request.states, request.seeds)
  else if (request.do === 'show') batch.showAll(request.seat)
  else if (request.do === 'names') return pipe.sendJson(namesOf(batch))
  else if (request.do === 'planes') return pipe.sendJson(Buffer.from(batch.planes(request.index)).toString('base64'))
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
  const { restartsAtOnce, ...given } = pipe.receive() as GivenOptions
  const { options, notices } = await readOptions(given)
  const batch = new SparseBatch(options)
  pipe.sendJson({ options, notices, ...factsOf(batch) })
  for (;;) {
    try {
      const request = pipe.receive()
      if (request instanceof Uint8Array) step(batch, request, restartsAtOnce === true)
      else serve(batch, request as Request)
    } catch (error) {
      refuse(error)
    }
  }
}

void main().catch(refuse)
