// The engine is most of a module's program, and parsing it would be a tenth of a short game's time.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'
import { transform } from 'esbuild'
import { builtFile } from '../../built-file.ts'

export const ENGINE = builtFile('library/engine.js')

/** Leaves it in a folder as a script with V8's bytecode, and returns the text of a module that loads those. */
export async function compileEngine(folder: string): Promise<string> {
  const [source, bytecode] = ['pacgum-engine.js', 'pacgum-engine.bytecode'].map((name) => join(folder, name))
  const { code } = await transform(readFileSync(ENGINE), {
    format: 'cjs',
    minifyWhitespace: true,
    banner: '(function (module) { "use strict";',
    footer: 'return module.exports })({})',
  })
  const script = new Script(code, { filename: ENGINE })
  const names = Object.keys(script.runInThisContext())
  writeFileSync(source, code)
  writeFileSync(bytecode, script.createCachedData())
  return `import { readFileSync } from 'node:fs'
    import { Script } from 'node:vm'
    const options = { filename: ${JSON.stringify(ENGINE)}, cachedData: readFileSync(${JSON.stringify(bytecode)}) }
    const engine = new Script(readFileSync(${JSON.stringify(source)}, 'utf8'), options).runInThisContext()
    const exported = (name) => engine[name]
    ${names.map((name) => `export const ${name} = /* @__PURE__ */ exported('${name}')`).join('\n')}`
}
