// `bot-bundler.js BOT FOLDER` builds a JavaScript or TypeScript bot into a program that Node runs as it is: its own files,
// the runner, and what it uses of the library. Import hooks would need no build, but triple the start of Node 20.
import { isBuiltin } from 'node:module'
import { dirname, isAbsolute, join, relative } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { type BuildFailure, build, type OnLoadResult, type Plugin, transform } from 'esbuild'
import { LIMITS } from '../../../core/limits.ts'
import { hashText } from '../../../core/text.ts'
import { builtFile } from '../../built-file.ts'
import { isInside } from '../../files.ts'
import { readText } from '../../reading.ts'
import { compileEngine, ENGINE } from './compiled-engine.ts'

const [main, folder] = process.argv.slice(2)
const quoted = (value: unknown): string => JSON.stringify(value)
/** As code. A game may be played in a copy of the folder in which it was built. */
const pathOf = (file: string): string => `__pathOf(${quoted(relative('.', file))})`

const engine = await compileEngine(folder)

/** Each of the bot's files still knows where it lies. */
async function load(path: string): Promise<OnLoadResult | undefined> {
  if (isInside(builtFile(''), path)) return undefined
  const text = readText(path, LIMITS.largeFileBytes)
  const meta = `__meta${hashText(path)}`
  const define = { __filename: `${meta}.filename`, __dirname: `${meta}.dirname`, 'import.meta': meta }
  const loader = /ts$/i.test(path) ? 'ts' : 'js'
  const banner = `var ${meta} = /* @__PURE__ */ __metaOf(${quoted(relative('.', path))});`
  return transform(text, { loader, define, banner, sourcefile: path, sourcemap: 'inline' }).then(
    ({ code }) => ({ loader, contents: code }),
    ({ errors }: BuildFailure) => ({ errors }),
  )
}

/** What the files share: a `require` for what is left to Node, and each one's `import.meta`. */
const PRELUDE = `var __root = process.cwd(), __pathOf = (file) => process.getBuiltinModule('path').resolve(__root, file);
var __requireIn = (typeof module === 'object' ? module.constructor : process.getBuiltinModule('module')).createRequire;
var require = __requireIn(${pathOf(main)});
var __urlOf = (file) => require('url').pathToFileURL(file).href;
var __metaOf = (file, filename = __pathOf(file), url = __urlOf(filename)) => ({ url, filename, dirname: __pathOf(file + '/..'),
  resolve: (name) => name[0] === '.' ? new URL(name, url).href : __urlOf(__requireIn(url).resolve(name)) });`

function leavingPackages(format: 'cjs' | 'esm'): Plugin['setup'] {
  return (bundler) => {
    bundler.onLoad({ filter: /\.[cmCM]?[jtJT][sS]$/ }, ({ path }) =>
      path === ENGINE ? { contents: engine } : load(path),
    )
    // A bot may have rewritten its data since the last game.
    bundler.onLoad({ filter: /\.(json|node)$/ }, ({ path }) => ({
      contents: `module.exports = require(${pathOf(path)})`,
    }))
    bundler.onResolve({ filter: /^file:/ }, ({ path }) => ({ path: fileURLToPath(path) }))
    bundler.onResolve({ filter: /^pacgum$/ }, () => ({ path: builtFile('index.js') }))
    bundler.onResolve({ filter: /^[^.#]/ }, async ({ path: name, kind, resolveDir, pluginData }) => {
      if (pluginData || isAbsolute(name) || isBuiltin(name)) return undefined
      if (format === 'cjs' && kind === 'import-statement') throw new Error('only an ES module can import a package')
      const { path } = await bundler.resolve(name, { kind, resolveDir, pluginData: true })
      return { path: (kind.startsWith('require') ? path : path && pathToFileURL(path).href) || name, external: true }
    })
  }
}

async function bundleAs(format: 'cjs' | 'esm'): Promise<string> {
  const outfile = join(folder, format === 'cjs' ? 'pacgum-bot.cjs' : 'pacgum-bot.mjs')
  const contents = `import { serve } from ${quoted(builtFile('workers/bot-runner.js'))}
    import * as bot from ${quoted(main)}
    serve(bot)`
  await build({
    stdin: { contents, resolveDir: dirname(main) },
    outfile,
    format,
    bundle: true,
    platform: 'node',
    conditions: [],
    tsconfigRaw: {},
    minifyWhitespace: true,
    sourcemap: 'external',
    sourcesContent: false,
    logLevel: 'silent',
    banner: { js: PRELUDE },
    plugins: [{ name: 'pacgum', setup: leavingPackages(format) }],
  })
  return outfile
}

try {
  // CommonJS starts sooner, but can neither import a package nor wait at its top level.
  console.log(await bundleAs('cjs').catch(() => bundleAs('esm')))
} catch (error) {
  for (const { text, location, pluginName } of (error as BuildFailure).errors) {
    // Only a fault that `load` found has its line in the file as it was written.
    const place = location ? `${relative('.', location.file)}:${pluginName ? `${location.line}:` : ''} ` : ''
    console.error(`${place}error: ${text}`)
    if (location) console.error(location.lineText)
  }
  process.exitCode = 1
}
