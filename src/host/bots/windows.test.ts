import { expect, test } from 'vitest'
import { forWindowsShell, orphanKillerOf } from './windows.ts'

test.each([
  ['./bot', '.\\bot'],
  ['target/release/bot --data a/b', 'target\\release\\bot --data a/b'],
  ['cl /O2 bot.cpp 2>&1 /W4&&"my tools/go" "a & b/c"', 'cl /O2 bot.cpp 2>&1 /W4&&"my tools\\go" "a & b/c"'],
])('cmd.exe is given %s as %s', (line, given) => {
  expect(forWindowsShell(line)).toBe(given)
})

test("a bot's orphans are told from older processes whose parent had its number", () => {
  expect(orphanKillerOf(new Map([[12, 0]]))).toContain(
    "($_.ParentProcessId -eq 12 -and $_.CreationDate -ge [datetime]'1970-01-01T00:00:00.000Z')",
  )
})
