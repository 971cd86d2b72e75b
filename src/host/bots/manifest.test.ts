import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../../test/command.ts'
import { InputError } from '../../core/errors.ts'
import { MANIFEST, readManifest } from './manifest.ts'

const TEXT = '{ "build": "cargo build --release", /* then */ "run": "target/release/bot" }'

test('any manifest gives a command to run, or is refused in a short line', () => {
  const path = join(scratchFolder({}), MANIFEST)
  const junk = fc.oneof(
    fc.constantFrom(...'\\"{}[],:/*#\n\0'.split(''), ''),
    fc.string({ unit: 'binary', maxLength: 3 }),
  )
  const texts = fc.oneof(
    fc
      .tuple(fc.nat(TEXT.length), junk, fc.nat(99))
      .map(([at, text, cut]) => TEXT.slice(0, at) + text + TEXT.slice(at + cut ** 2 / 99)),
    fc
      .dictionary(fc.constantFrom('run', 'Run', 'build', 'version', '__proto__'), fc.jsonValue())
      .map((value) => JSON.stringify(value)),
    fc.uint8Array(),
  )
  const property = fc.property(texts, (text) => {
    writeFileSync(path, text)
    let run
    try {
      run = readManifest(path).run
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
      expect(error.reason).toMatch(/^\P{Cc}{1,200}$/u)
      return
    }
    expect(run.trim()).not.toBe('')
  })
  fc.assert(property)
})
