import { expect, test } from 'vitest'
import { abilitiesOf } from './abilities.ts'

test.each([
  ...['xterm', 'alacritty', 'foot', 'wezterm', 'xterm-kitty', 'xterm-ghostty', 'tmux-256color', 'next-year'].map(
    (TERM) => [{ TERM }, 8],
  ),
  [{}, 8],
  [{ TERM: 'xterm-256color', CI: 'true', TMUX: '1', NO_COLOR: '' }, 8],
  [{ TERM: 'screen', COLORTERM: 'truecolor' }, 8],
  ...['screen', 'linux', 'xterm-color', 'rxvt-16color'].map((TERM) => [{ TERM }, 4]),
  ...['vt100', 'vt220', 'xterm-mono', 'linux-m'].map((TERM) => [{ TERM, COLORTERM: 'truecolor' }, 1]),
  [{ TERM: 'foot', NO_COLOR: '1' }, 1],
  [{ TERM: 'foot', FORCE_COLOR: '0' }, 1],
  [{ TERM: 'vt100', FORCE_COLOR: '2' }, 8],
])('%j has %i bits of colour', (environment, bits) => {
  expect(abilitiesOf(environment).colourBits).toBe(bits)
})

test.each([
  [{ TERM: 'foot' }, false],
  [{ LANG: 'de_DE.utf8' }, false],
  [{ LANG: 'C', LC_CTYPE: 'UTF-8', LC_ALL: '' }, false],
  [{ LANG: 'C' }, true],
  [{ LANG: 'en_US.ISO-8859-1' }, true],
  [{ LANG: 'en_US.UTF-8', LC_ALL: 'POSIX' }, true],
  [{ LANG: 'en_US.UTF-8', TERM: 'vt100' }, true],
  [{ LANG: 'en_US.UTF-8', TERM: 'linux' }, true],
  [{ TERM: 'screen', STY: '1.pts-0' }, true],
])('for %j, ASCII only is %s', (environment, isAscii) => {
  expect(abilitiesOf(environment).isAscii).toBe(isAscii)
})
