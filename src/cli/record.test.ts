import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../test/command.ts'
import { record } from '../../test/games.ts'
import { recordingTo } from './record.ts'

const replayOf = (seed) => record({ seed }, () => 'left', 5)
const seedsIn = (folder) =>
  readdirSync(folder).map((name) => `${name} ${JSON.parse(readFileSync(join(folder, name), 'utf8')).seed}`)

test.each([{}, { 'run.replay': 'old' }])(
  'two programs and a later game all keep their recordings, over %j',
  (files) => {
    const folder = scratchFolder(files)
    const [first, second] = [1, 2].map(() => recordingTo(join(folder, 'run.replay'), true))
    first(replayOf(1), 'a')
    second(replayOf(2), 'b')
    first(replayOf(3), 'c')
    first(replayOf(4), 'a')
    expect(seedsIn(folder)).toEqual(['run-2.replay 2', 'run-3.replay 3', 'run.replay 4'])
  },
)
