import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { arenaJson, PYTHON } from './bots.ts'
import { pacgum, ROOT, scratchFolder } from './command.ts'

function blocksOf(page: string, language: string) {
  const text = readFileSync(join(ROOT, 'docs', page), 'utf8')
  return Array.from(text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')), ([, block]) => block)
}

test('the first bot measures as the manual shows', () => {
  const [command, ...output] = blocksOf('bots.md', 'console')[0].split('\n')
  const folder = scratchFolder({ 'bot.js': blocksOf('bots.md', 'js')[0] })
  expect(pacgum(command.split(' ').slice(2), folder).stdout).toBe(output.join('\n'))
})

test("the manual's other bots play", () => {
  const folder = scratchFolder({
    'tuned.js': blocksOf('bots.md', 'js')[1],
    'bot.py': blocksOf('protocol.md', 'python')[0],
  })
  const { status, json } = arenaJson(
    ['course', '--bot', 'tuned.js', '--bot-cmd', `${PYTHON} bot.py`, '--games', '2'],
    folder,
  )
  expect(status).toBe(0)
  expect(json).toMatchObject([{ bot: 'tuned.js', wins: 2 }, { wins: 0 }])
})
