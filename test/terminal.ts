import { spawnSync } from 'node:child_process'
import { expect, onTestFinished, vi } from 'vitest'
import { COMMAND, environmentIn } from './command.ts'
import { MAY_SKIP } from './skipping.ts'

export const LACKS_TMUX = MAY_SKIP && spawnSync('tmux', ['-V']).status !== 0
if (LACKS_TMUX) console.warn('tmux is not installed: skipping the tests that need a real terminal.')

export const PACGUM = `"${process.execPath}" "${COMMAND}"`

/** A shell in a real terminal of its own, which closes when the test ends. */
export function openTerminal(folder, { columns = 80, rows = 24 } = {}) {
  const env = { ...environmentIn(folder), LANG: 'C.UTF-8', HISTFILE: '', TMUX: '' }
  const tmux = (...args) =>
    spawnSync('tmux', ['-S', `${folder}/.tmux`, '-f', '/dev/null', '-u', ...args], { env, encoding: 'utf8' }).stdout
  tmux('new-session', '-d', '-x', `${columns}`, '-y', `${rows}`, '-c', folder, "PS1='ready> ' bash --norc")
  const ask = (format) => tmux('display-message', '-p', format).trim()
  onTestFinished(async () => {
    // A game saves as it ends, and must be done before its folder is removed.
    tmux('send-keys', 'C-c')
    await vi.waitUntil(() => ['bash', ''].includes(ask('#{pane_current_command}')), { timeout: 30_000 })
    tmux('kill-server')
  })
  const text = () => tmux('capture-pane', '-p', '-J')
  return {
    tmux,
    text,
    keys: (...keys) => tmux('send-keys', ...keys),
    run: (command) => tmux('send-keys', command, 'Enter'),
    shows: (pattern) => expect.poll(text, { timeout: 60_000, interval: 50 }).toMatch(pattern),
    ask,
  }
}
