#!/usr/bin/env node
import { CommanderError } from 'commander'
import { InputError, messageOf } from '../core/errors.ts'
import { warn } from './output.ts'
import { runProgram } from './program.ts'

process.stderr.on('error', () => {})
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough. The work goes on, so that files are saved and the exit code is true.
  if (error.code === 'EPIPE' || error.code === 'EIO') return
  warn(`pacgum: cannot write the output: ${error.code === 'ENOSPC' ? 'the disk is full' : error.message}`)
  process.exit(2)
})

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2
    return
  }
  if (process.env.PACGUM_DEBUG) console.error(error)
  const isOurs = !(error instanceof InputError)
  warn(`pacgum: ${isOurs ? 'internal error (PACGUM_DEBUG=1 shows where): ' : ''}${messageOf(error)}`)
  process.exitCode = isOurs ? 1 : 2
}

runProgram(process.argv.slice(2)).catch(fail)
