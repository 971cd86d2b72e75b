import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import WebSocket from 'ws'
import { accessOf } from '../../src/host/web/gate.ts'
import { COMMAND, pacgum, ROOT, scratchFolder } from '../command.ts'
import { startServer } from './chromium.js'
import { CORRIDOR, serve } from './harness.ts'

const ENTRY = '{"name":"Ada","score":10}'

async function ask({ url }, path, { body, ...options } = {}) {
  const [response] = await once(request(url, { path, ...options }).end(body), 'response')
  return { status: response.statusCode, text: (await response.toArray()).join('') }
}

/** Resolves when the connection ends, with all that the bot heard. */
function connect({ url }, query, answer = () => {}, options = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}bot?${query}`, options)
  const messages = []
  socket.on('message', (text) => {
    const message = JSON.parse(text)
    messages.push(message)
    if (message.type === 'turn') answer(socket, message.turn)
  })
  return new Promise((resolve) => {
    socket.on('error', ({ message }) => resolve({ error: message }))
    socket.on('close', (code, reason) => resolve({ code, reason: String(reason), messages }))
  })
}

const goRight = (socket, turn) => socket.send(JSON.stringify({ turn, move: 'right' }))
const hasSaid = (server, text) => expect.poll(() => server.output, { timeout: 60_000 }).toContain(text)

describe('pacgum web', () => {
  it('serves its page and the named files, read afresh, and nothing else', async () => {
    const folder = scratchFolder({ 'named.txt': CORRIDOR, 'other.txt': CORRIDOR })
    const server = await serve(['named.txt'], folder)
    expect((await ask(server, '/')).text).toContain('<title>Pacgum</title>')
    writeFileSync(join(folder, 'named.txt'), '######\n#@...#\n######\n')
    expect(JSON.parse((await ask(server, '/handout.json')).text).playable.content.levels[0].width).toBe(6)
    for (const path of ['/other.txt', '/../index.js', '/%2e%2e/index.js', '/%'])
      expect((await ask(server, path)).status, path).toBe(404)
    expect((await ask(server, '/scores', { method: 'POST', body: ENTRY })).status).toBe(422)
  })

  it('answers any Range with the whole file, and goes on after its files are gone', async () => {
    const copy = scratchFolder()
    for (const name of ['package.json', 'dist']) cpSync(join(ROOT, name), join(copy, name), { recursive: true })
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction')
    const server = await startServer([], {}, join(copy, 'dist/cli/pacgum.cjs'))
    onTestFinished(() => server.stop())
    const page = await ask(server, '/')
    rmSync(join(copy, 'dist/web'), { recursive: true })
    for (const range of ['bytes=5-2', 'bytes=-', 'bytes=0-1,4-9', 'bytes=99999999-'])
      expect(await ask(server, '/', { headers: { range } }), range).toEqual(page)
  })

  it('refuses a foreign Host or Origin, and a bad score', async () => {
    const folder = scratchFolder({ 'config.json': '{"lives":1}' })
    const server = await serve(['config.json'], folder)
    const origin = 'http://example.test'
    const { scoreFile } = JSON.parse((await ask(server, '/handout.json')).text).playable.content
    const post = (body, headers, file = scoreFile.path) =>
      ask(server, `/scores?name=maze&game=1&file=${encodeURIComponent(file)}`, { method: 'POST', body, headers })
    expect((await ask(server, '/', { headers: { host: 'example.test' } })).status).toBe(403)
    expect((await post(ENTRY, { origin })).status).toBe(403)
    expect((await connect(server, '', goRight, { origin })).error).toContain('403')
    for (const body of ['{"name":"<b>","score":1}', `${ENTRY},${ENTRY}`, ENTRY.padEnd(2000)])
      expect((await post(body)).status).toBe(422)
    expect((await post(ENTRY, {}, join(folder, 'other.json'))).status).toBe(422)
    expect(existsSync(join(folder, 'highscore.json'))).toBe(false)
    for (const _ of ['sent', 'sent again']) expect(JSON.parse((await post(ENTRY)).text).entries).toHaveLength(1)
  })

  it('gives a visitor under --lan the page, and only the page', async () => {
    const server = await serve(['config.json', '--lan'], scratchFolder({ 'config.json': '{"lives":1}' }))
    const headers = { host: hostname() === 'localhost' ? 'localhost.local' : hostname() }
    expect((await ask(server, '/offline.js', { headers })).status).toBe(200)
    expect((await ask(server, '/handout.json', { headers })).text.trim()).toBe('null')
    expect((await ask(server, '/scores', { headers })).status).toBe(404)
    expect((await ask(server, '/scores', { headers, method: 'POST', body: ENTRY })).status).toBe(405)
    expect((await connect(server, '', goRight, { headers })).error).toContain('403')
  })

  // With no desktop in its environment, Linux opens whatever BROWSER names.
  it.runIf(process.platform === 'linux')('opens a browser at its address', async () => {
    const folder = scratchFolder({ browser: '#!/bin/sh\necho "$1" > opened\n' })
    chmodSync(join(folder, 'browser'), 0o755)
    const env = { PATH: process.env.PATH, BROWSER: join(folder, 'browser') }
    const child = spawn(process.execPath, [COMMAND, 'web', '--port', '0'], { cwd: folder, env })
    onTestFinished(() => child.kill())
    const opened = () => readFileSync(join(folder, 'opened'), 'utf8')
    await expect.poll(opened, { timeout: 60_000 }).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/)
  })

  it('takes nobody from another machine for the owner', () => {
    const from = (host) => accessOf({ headers: { host }, socket: { remoteAddress: '192.0.2.9' } }, ['192.0.2.1'])
    expect([from('192.0.2.1:1980'), from('localhost:1980')]).toEqual(['visitor', 'foreign'])
  })

  it('says in a line what is wrong with its port or its files', async () => {
    const folder = scratchFolder({ 'bad.txt': '###', 'bad.replay': '{}' })
    const { port } = new URL((await serve([], folder)).url)
    const refusals = [
      [['--port', port], `port ${port} is taken`],
      [['--port', '70000'], '--port must be a whole number'],
      [['missing.txt'], 'missing.txt: cannot read it'],
      [['bad.txt'], 'the level has no Pac-Man'],
      [['bad.replay'], 'not a Pacgum replay'],
    ]
    for (const [args, words] of refusals) {
      const { status, stderr } = pacgum(['web', '--no-open'].concat(args), folder)
      expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(words)]])
    }
  })
})

describe('/bot', () => {
  it('plays several games by the protocol, on following seeds', async () => {
    const server = await serve(['corridor.txt'], scratchFolder({ 'corridor.txt': CORRIDOR }))
    const { code, messages } = await connect(server, 'games=2&seed=7&name=Ada', goRight)
    const game = ['start', 'turn', 'turn', 'end']
    expect([code, messages.map(({ type }) => type)]).toEqual([1000, [...game, ...game]])
    expect(messages[3].result).toEqual({ outcome: 'won', score: 2, level: 1, ticks: 2, deaths: 0 })
    await hasSaid(server, 'Ada played ascii: won, score 2, level 1, 2 ticks, seed 8')
  })

  it("ends a bad bot's game with a reason, and serves the next", async () => {
    const server = await serve([], scratchFolder())
    expect((await connect(server, 'game=pong')).reason).toContain('there is no game called "pong"')
    expect((await connect(server, 'game=ascii&scenario=1')).reason).toContain('does not take the option "scenario"')
    expect((await connect(server, 'seed=-1')).reason).toContain('seed must be a whole number')
    expect((await connect(server, '', (socket) => socket.send('é'.repeat(200)))).reason).toMatch(/^invalid: sent/)
    expect((await connect(server, '', (socket) => socket.send(' '.repeat(64 * 1024 + 1)))).code).toBe(1009)
    await hasSaid(server, 'invalid (sent a message larger than the limit of 64 KB)')
    await connect(server, '', (socket) => socket.terminate())
    await hasSaid(server, 'crashed (closed the connection)')
  })

  it('times out a silent bot', async () => {
    const server = await serve(['--move-timeout', '20'], scratchFolder())
    expect((await connect(server, '')).reason).toBe('timeout: no answer within 20 ms')
  })

  it('takes 16 bots at a time', async () => {
    const server = await serve(['--move-timeout', '0'], scratchFolder())
    const seat = () => new Promise((resolve) => void connect(server, '', resolve))
    const sockets = await Promise.all(Array.from({ length: 16 }, seat))
    expect(await connect(server, '')).toMatchObject({ code: 1013, reason: expect.stringContaining('limit of 16') })
    sockets[0].close()
    await hasSaid(server, 'crashed')
    expect((await seat()).readyState).toBe(WebSocket.OPEN)
  })
})
