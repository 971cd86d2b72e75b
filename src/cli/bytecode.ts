import { readFileSync } from 'node:fs'
import { Script } from 'node:vm'

/** Bytecode is good only for the Node that made it. */
export function bytecodeFileOf(file: string): string {
  return `${file}.${process.version}-${process.platform}-${process.arch}.bytecode`
}

/** A CommonJS file as a script that gives its module function. */
export function compileModule(file: string, cachedData?: Buffer): Script {
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(file, 'utf8')}\n})`
  return new Script(source, { filename: file, cachedData })
}
