import { expect, test } from 'vitest'
import { pacgum, scratchFolder } from './command.ts'

const check = (name, json) => pacgum(['check', name], scratchFolder({ [name]: JSON.stringify(json) }))

test("a pacgum.json is checked as a bot's manifest", () => {
  expect(check('bot/pacgum.json', { run: './bot' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('run: ./bot'),
  })
  expect(check('bot/pacgum.json', { build: 'make' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bot/pacgum.json: it needs a command to "run"'),
  })
})

test.each([
  [{ name: 'tool', version: '1.0.0' }],
  [{ title: 'A picture', type: 'png', layers: [], width: 20 }],
  [[{ id: 1 }]],
  [[1, 2, 3]],
])('%j is not taken for a config', (json) => {
  expect(check('a.json', json)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('not a maze config'),
  })
})

test.each([[{}], [{ lives: 5, comment: 'mine' }], [[{ width: 9, height: 9 }]]])('%j is a config', (json) => {
  expect(check('a.json', json).status).toBe(0)
})
