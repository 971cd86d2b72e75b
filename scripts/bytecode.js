// Parsing the command's first script would be a quarter of the wait for its first frame.
import { Script } from 'node:vm'

const SOURCE = 'start.js'
/** As code. Another Node, as after an install from npm or an upgrade, finds no such file and parses the source. */
const BYTECODE = "['start', process.version, process.platform, process.arch, 'bytecode'].join('.')"

const STARTER = `#!/usr/bin/env node
const { existsSync, readFileSync } = require('node:fs')
const { join } = require('node:path')
const { Script } = require('node:vm')
const [filename, bytecode] = [join(__dirname, '${SOURCE}'), join(__dirname, ${BYTECODE})]
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined
new Script(readFileSync(filename, 'utf8'), { filename, cachedData }).runInThisContext()(exports, require, __filename, __dirname)
`

/** Puts a small starter in the place of a CommonJS bundle's entry. */
export const withBytecode = {
  name: 'with-bytecode',
  generateBundle(_, bundle) {
    const entry = Object.values(bundle).find(({ isEntry }) => isEntry)
    const source = `(function (exports, require, __filename, __dirname) {${entry.code.replace(/^#!.*/, '')}\n})`
    entry.code = STARTER
    this.emitFile({ type: 'asset', fileName: SOURCE, source })
    this.emitFile({
      type: 'asset',
      fileName: new Script(BYTECODE).runInThisContext(),
      source: new Script(source).createCachedData(),
    })
  },
}
