// Firefox and WebKit as a system ships them, which Playwright cannot drive. Each is opened as the same few calls.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { onExit } from 'signal-exit'
import { onTestFinished, vi } from 'vitest'
import { WebSocket } from 'ws'
import { scratchFolder } from '../command.ts'

const PATIENCE = { timeout: 120_000, interval: 250 }
const WINDOW = { width: 1000, height: 640 }

/** A program with a home of its own. It ends with the test, and so does all that it started. */
function start(home, command, args, variables = {}) {
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8', ...variables }
  const child = spawn(command, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] })
  const exited = once(child, 'exit')
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
  const kill = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-Number(child.pid), 'SIGKILL')
  }
  const forget = onExit(kill)
  onTestFinished(async () => {
    forget()
    kill()
    await exited
  })
  const find = (pattern) => {
    const found = pattern.exec(output)
    if (!found) throw new Error(`${command} has not started: ${output}`)
    return found[1]
  }
  return { prints: (pattern) => vi.waitFor(() => find(pattern), PATIENCE) }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** By WebDriver BiDi. */
export async function openFirefox(program) {
  const home = scratchFolder()
  // So that it asks no other host for anything.
  writeFileSync(join(home, 'user.js'), 'user_pref("network.dns.disabled", true);\n')
  const args = ['--headless', '--no-remote', '--profile', home, '--remote-debugging-port', '0', 'about:blank']
  const firefox = start(home, program, args, { MOZ_CRASHREPORTER_DISABLE: '1' })
  const socket = new WebSocket(`${await firefox.prints(/BiDi listening on (\S+)\n/)}/session`)
  await once(socket, 'open')
  const waiting = []
  socket.on('message', (text) => {
    const { id, type, result, message } = JSON.parse(text)
    if (type === 'error') waiting[id].reject(new Error(message))
    else waiting[id]?.resolve(result)
  })
  socket.on('error', (error) => waiting.forEach(({ reject }) => reject(error)))
  const call = (method, params) =>
    new Promise((resolve, reject) => {
      socket.send(JSON.stringify({ id: waiting.push({ resolve, reject }) - 1, method, params }))
    })
  await call('session.new', { capabilities: {} })
  const { context } = await call('browsingContext.create', { type: 'tab' })
  await call('browsingContext.setViewport', { context, viewport: WINDOW })
  return {
    goto: (url) => call('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => call('browsingContext.reload', { context, wait: 'complete' }),
    perform: (source) => call('input.performActions', { context, actions: [source] }),
    async textOf(expression) {
      const answer = await call('script.evaluate', { target: { context }, expression, awaitPromise: true })
      if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.text)
      return answer.result.value
    },
  }
}

/** By WebDriver, on a display of its own. */
export async function openWebKit(program) {
  const home = scratchFolder()
  const display = await start(home, 'Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24']).prints(/^(\d+)\n/m)
  const port = await freePort()
  // With no GPU, compositing would take a whole core.
  start(home, program, [`--port=${port}`], { DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' })
  const call = async (path, body) => {
    const request = body && { method: 'POST', body: JSON.stringify(body) }
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request)
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`)
    return value
  }
  await vi.waitFor(() => call('status'), PATIENCE)
  const { sessionId } = await call('session', { capabilities: {} })
  const ask = (path, body) => call(`session/${sessionId}/${path}`, body)
  await ask('timeouts', { script: PATIENCE.timeout })
  await ask('window/rect', WINDOW)
  return {
    goto: (url) => ask('url', { url }),
    reload: () => ask('refresh', {}),
    perform: (source) => ask('actions', { actions: [source] }),
    textOf: (expression) => ask('execute/sync', { script: `return ${expression}`, args: [] }),
  }
}

const KEYS = { Enter: '\uE006', ArrowLeft: '\uE012' }

/** What a player does with one of these browsers. Its clock is the real one, so every look waits for its answer. */
export class Visitor {
  constructor(browser) {
    this.browser = browser
  }

  /** Every later page is calm: with no GPU the title would take a whole core, and a slow test would meet the demo. */
  async arrive(url) {
    await this.browser.goto(`${url}licences.txt`)
    await this.evaluate(() => localStorage.setItem('pacgum/display', '{"motion": "reduced"}'))
    await this.browser.goto(url)
    await this.sees('menu main')
  }

  async evaluate(code, ...args) {
    const call = `(${code})(...${JSON.stringify(args)})`
    return JSON.parse(await this.browser.textOf(`Promise.resolve(${call}).then((it) => JSON.stringify(it ?? null))`))
  }

  /** The first answer that is truthy. */
  until(code, ...args) {
    const look = async () => {
      const answer = await this.evaluate(code, ...args)
      if (answer) return answer
      const shown = await this.evaluate(() => document.body.innerText)
      throw new Error(`Waited in vain for ${code} with ${args.join()}. The page shows:\n${shown}`)
    }
    return vi.waitFor(look, PATIENCE)
  }

  sees(place) {
    return this.until((wanted) => document.querySelector('main')?.dataset.place === wanted, place)
  }

  press(...keys) {
    const strokes = keys.flatMap((key) => ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })))
    return this.browser.perform({ type: 'key', id: 'keyboard', actions: strokes })
  }

  /** With the mouse, on the button whose text starts so. */
  async click(label) {
    // As a person would, since a screen that has just come takes no click.
    await sleep(700)
    const middle = await this.until((start) => {
      const button = [...document.querySelectorAll('button')].find((one) => one.textContent.trim().startsWith(start))
      if (!button) return undefined
      // A panel slides in, and must have come to rest.
      for (const animation of document.getAnimations())
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish()
      button.scrollIntoView({ block: 'nearest', behavior: 'instant' })
      const { x, y, width, height } = button.getBoundingClientRect()
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) }
    }, label)
    const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }))
    await this.browser.perform({
      type: 'pointer',
      id: 'mouse',
      actions: [{ type: 'pointerMove', ...middle }, ...presses],
    })
  }
}
