#!/usr/bin/env node
// The command's entry. It runs the bundled program with the bytecode that the build made for it, which brings the
// first frame sooner. Node 20 has no compile cache of its own.
import { existsSync, readFileSync } from 'node:fs'
import Module, { createRequire } from 'node:module'
import { join } from 'node:path'
import { bytecodeFileOf, compileModule } from './bytecode.ts'

const file = join(import.meta.dirname, 'main.cjs')
const bytecode = existsSync(bytecodeFileOf(file)) ? readFileSync(bytecodeFileOf(file)) : undefined
const load = createRequire(file)
// The parts that load later require this module, and must find it already running.
const program = Object.assign(new Module(file), { filename: file, loaded: true })
load.cache[file] = program
compileModule(file, bytecode).runInThisContext()(program.exports, load, program, file, import.meta.dirname)
