// Shared by the browser tests and the page's benchmark.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']
const COMMAND = fileURLToPath(new URL('../../dist/cli/pacgum.cjs', import.meta.url))

export const NO_CHROMIUM = 'Chromium is not on PATH, and PACGUM_CHROMIUM does not name it'

export function findProgram(names) {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)))
  return onPath.find((path) => existsSync(path))
}

export function findChromium() {
  return process.env.PACGUM_CHROMIUM || findProgram(NAMES)
}

export function launchChromium() {
  const executablePath = findChromium()
  if (!executablePath) throw new Error(NO_CHROMIUM)
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
}

/** Runs `pacgum web` on a free port. */
export function startServer(args = [], options = {}, command = COMMAND) {
  const child = spawn(process.execPath, [command, 'web', '--port', '0', '--no-open', ...args], options)
  const closed = new Promise((resolve) => child.on('close', resolve))
  const server = {
    url: '',
    output: '',
    async stop() {
      child.kill()
      await closed
    },
  }
  return new Promise((resolve, reject) => {
    const hear = (text) => {
      server.output += text
      server.url = /http:\/\/127\S+/.exec(server.output)?.[0] ?? ''
      if (server.url) resolve(server)
    }
    child.stdout.on('data', hear)
    child.stderr.on('data', hear)
    void closed.then(() => reject(new Error(`pacgum web ended: ${server.output}`)))
  })
}

/** Runs in the page. Frames go on, but their clock moves only by `runFor`, so a slow machine changes no game. */
export function stopTheClock() {
  const realFrame = window.requestAnimationFrame.bind(window)
  let now = 0
  let waiting = []
  const frame = () => {
    const callbacks = waiting
    waiting = []
    for (const callback of callbacks) callback(now)
  }
  const idle = () => {
    frame()
    setTimeout(() => realFrame(idle), 50)
  }
  realFrame(idle)
  window.requestAnimationFrame = (callback) => waiting.push(callback)
  // Each input comes a second after the last, until a test sets this to hurry them.
  window.inputGapMs = 1000
  let inputTime = 0
  Object.defineProperty(document.timeline, 'currentTime', { get: () => (inputTime += window.inputGapMs) })
  window.runFor = (ms, hertz = 5) => {
    const start = now
    const frames = Math.ceil((ms * hertz) / 1000)
    for (let count = 0; count <= frames; count++) {
      now = start + Math.min(ms, (count * 1000) / hertz)
      frame()
    }
  }
}
