import { join } from 'node:path'
import { expect, test } from 'vitest'
import { pacgum, ROOT } from './command.ts'

test('the example replay is a perfect arcade game', () => {
  const { status, stdout } = pacgum(['replay', join(ROOT, 'examples/best-arcade.replay'), '--verify', '--json'])
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    result: { outcome: 'won', level: 255, score: 3_326_600, deaths: 0 },
  })
  expect(status).toBe(0)
})
