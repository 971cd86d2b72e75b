import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../test/command.ts'
import { Playthrough } from '../app/play/playthrough.ts'
import { parseLevel } from '../formats/level/level.ts'
import { resolveSetup } from '../games/setup.ts'
import { RecordingSaver } from './recording-files.ts'

test('a level won anew after a rewind takes the recordings of the abandoned later levels with it', () => {
  const folder = scratchFolder({ 'a.screen': '#@  #', 'b.screen': '#@  #', 'c.screen': '#@  #' })
  const levels = ['a', 'b', 'c'].map((name) => parseLevel('#@  #', `${name}.screen`).level)
  const playthrough = new Playthrough(resolveSetup({ game: 'screen', levels }))
  const saver = new RecordingSaver(folder)
  const playUpTo = (level) => {
    while (playthrough.game.level < level) {
      playthrough.game.step('right')
      playthrough.add('right')
    }
    saver.save(playthrough.toReplay())
    return readdirSync(folder)
      .filter((name) => !name.endsWith('.screen'))
      .join(' ')
  }
  expect(playUpTo(3)).toBe('a.results a.steps b.results b.steps')
  playthrough.seek(0)
  playthrough.game.step('stay')
  playthrough.add('stay')
  expect(playUpTo(2)).toBe('a.results a.steps')
})
