import { expect, test } from 'vitest'
import { broughtIn, lines, MAZE, spelt } from '../../../test/remakes.ts'
import { parseLevel } from '../level/level.ts'
import { decodeText } from './decode.ts'

const fromBytes = (text) => decodeText(Buffer.from(text, 'latin1'))
const authored = (author) => parseLevel(fromBytes(`author: ${author}\n####\n#P.#\n####\n`))

test("Notepad's ANSI is read, and another alphabet is said not to be", () => {
  expect(authored('Zo\xEB')).toMatchObject({ level: { author: 'Zoë' }, notices: [] })
  expect(authored('\xC8\xE2\xE0\xED').notices).toEqual([expect.stringContaining('not UTF-8')])
})

test('one damaged byte leaves the rest of UTF-8 as it is', () => {
  expect(decodeText(Buffer.concat([Buffer.from('Zoë'), Buffer.from([0xff])]))).toBe('Zoë\uFFFD')
})

test("a maze in DOS's blocks and dots keeps its marks apart", () => {
  expect(broughtIn(fromBytes(lines(spelt('\xDB\xFA\xFE -GP'), (row) => row.join(''))))).toEqual(MAZE)
})
