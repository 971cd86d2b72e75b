import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { scratchFolder } from '../../test/command.ts'
import { fileStore } from './file-store.ts'
import { temporaryFor } from './leftovers.ts'
import { saveFile } from './saving.ts'

const deadPid = () => spawnSync(process.execPath, ['-e', '0']).pid
const leftBy = (pid, file) => temporaryFor(file).replace(/\d+\.tmp$/, `${pid}.tmp`)
const LONG_AGO = new Date(2020, 0)

test("saving clears a killed writer's file, and leaves a live writer's and the user's own", () => {
  const live = temporaryFor('b.txt')
  const older = 'c.txt.1798783816493-ul11zl.tmp'
  const folder = scratchFolder({ [leftBy(deadPid(), 'a.txt')]: '', [live]: '', [older]: '', 'notes.tmp': '' })
  for (const name of [older, 'notes.tmp']) utimesSync(join(folder, name), LONG_AGO, LONG_AGO)
  saveFile(join(folder, 'a.txt'), 'text')
  expect(readdirSync(folder).sort()).toEqual(['a.txt', live, 'notes.tmp'])
})

test('the next start clears the data folder of temporary files, claims and locks', () => {
  const pid = deadPid()
  const left = ['last.replay', 'saves/a.replay', 'scores/arcade.json', 'drafts/1.json'].map((file) => leftBy(pid, file))
  const folder = scratchFolder(Object.fromEntries(left.map((name) => [name, ''])))
  writeFileSync(join(folder, 'saves/dead.playing'), `${pid} ${hostname()}`)
  writeFileSync(join(folder, 'saves/live.playing'), `${process.ppid} ${hostname()}`)
  mkdirSync(join(folder, 'settings.json.lock'))
  utimesSync(join(folder, 'settings.json.lock'), LONG_AGO, LONG_AGO)
  vi.stubEnv('PACGUM_DATA_DIR', folder)
  fileStore.idsOf('save')
  expect(readdirSync(folder, { recursive: true }).map(String).sort()).toEqual([
    'drafts',
    'saves',
    join('saves', 'live.playing'),
    'scores',
  ])
})
