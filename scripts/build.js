// Builds dist/: the library, the command and its workers, and the page. It also builds the Python package's engine.
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { build } from 'tsdown'
import { withBytecode } from './bytecode.js'
import { licences } from './licences.js'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

// Its main file loads its parts in a way that no bundler can follow.
const alias = { 'jsonc-parser': fileURLToPath(import.meta.resolve('jsonc-parser/lib/esm/main.js')) }

const shared = { config: false, alias, format: 'esm', fixedExtension: false, target: 'node20.19', logLevel: 'error' }

const forNode = { ...shared, platform: 'node', dts: false, deps: { onlyBundle: false } }

// Loading these file by file would take longer than a bot's game.
const withParsers = { onlyBundle: false, alwaysBundle: [/^jsonc-parser\b/] }
const withoutSpaces = { compress: false, mangle: false, codegen: { removeWhitespace: true } }

await build({ ...shared, entry: ['src/index.ts'], platform: 'neutral', dts: { emitDtsOnly: true } })
// A module bot's program has the library once, for the bot and its runner alike.
await build({
  ...shared,
  entry: { index: 'src/index.ts', 'workers/bot-runner': 'src/host/bots/module/runner.ts' },
  platform: 'browser',
  dts: false,
  clean: false,
  deps: { ...withParsers, neverBundle: [/^node:/] },
  minify: withoutSpaces,
  // The parsers do work as they load, so they are a part that a bot's build can leave out.
  outputOptions: {
    chunkFileNames: 'library/[name].js',
    codeSplitting: {
      groups: [
        { name: 'engine', test: /src.(core|games|bots)/, priority: 1 },
        { name: 'files', test: /node_modules|src.(formats|batch)/ },
      ],
    },
  },
  plugins: [licences('licences.txt')],
})
await build({
  ...forNode,
  entry: {
    'arena-worker': 'src/host/arena/worker.ts',
    'bot-bundler': 'src/host/bots/module/bundle.ts',
    'bot-reaper': 'src/host/bots/reaper.ts',
  },
  outDir: 'dist/workers',
  clean: false,
  minify: withoutSpaces,
  plugins: [licences('licences.txt')],
})
cpSync('src/host/bots/launch.py', 'dist/workers/launch.py')
await import('./build-templates.js')

// Node reads a script faster if it is all ASCII.
const escapeOf = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
const asciiOnly = {
  name: 'ascii-only',
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle)) chunk.code &&= chunk.code.replace(/[\u0080-\uffff]/g, escapeOf)
  },
}

// Commander needs it only for commands that are programs of their own, and ours are not.
const withoutChildProcess = {
  name: 'without-child-process',
  resolveId: (id, importer) =>
    id === 'node:child_process' && /node_modules.commander\b/.test(importer) ? '\0nothing' : undefined,
  load: (id) => (id === '\0nothing' ? '' : undefined),
}

// The command is CommonJS because Node starts that sooner.
await build({
  ...forNode,
  format: 'cjs',
  entry: { pacgum: 'src/cli/main.ts' },
  outDir: 'dist/cli',
  // Parsing is the largest part of the wait for the first frame. Functions keep their names, for stack traces.
  minify: { mangle: { keepNames: true }, compress: true, codegen: { removeWhitespace: true } },
  // All that the first frame needs is in one file.
  outputOptions: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
  plugins: [licences('licences.txt'), asciiOnly, withoutChildProcess, withBytecode],
})

cpSync('src/cli/arena/report/report.css', 'dist/cli/report.css')

// These run here, at build time.
const toolFolder = 'node_modules/.cache/pacgum'
const tools = {
  assignment: 'src/formats/assignment/json-schema.ts',
  schema: 'src/formats/config/config-json-schema.ts',
  'python-facts': 'src/host/python/facts.ts',
}
await build({ ...forNode, entry: tools, outDir: toolFolder })
const { configJsonSchema } = await import(`../${toolFolder}/schema.js`)
writeFileSync('dist/config.schema.json', `${JSON.stringify(configJsonSchema(), null, 2)}\n`)
const { assignmentJsonSchema } = await import(`../${toolFolder}/assignment.js`)
writeFileSync('dist/assignment.schema.json', `${JSON.stringify(assignmentJsonSchema(), null, 2)}\n`)

// The Python package carries an engine of its own, so that it can be installed alone.
const pythonBuilt = 'python/pacgum/_built'
const forPython = {
  ...forNode,
  outDir: pythonBuilt,
  // As an ES module, importing node:process would touch process.stdin, after which reads no longer wait.
  format: 'cjs',
  deps: withParsers,
  minify: withoutSpaces,
}
await build({ ...forPython, entry: ['src/host/python/engine.ts'], plugins: [licences('licences.txt')] })
// Apart, since a part that they shared would load the engine, which starts at once.
await build({
  ...forPython,
  entry: ['src/host/python/local-game.ts'],
  clean: false,
  outputOptions: { codeSplitting: false },
  plugins: [licences('local-game-licences.txt')],
})
cpSync('LICENSE', `${pythonBuilt}/LICENSE`)
const { pythonFacts } = await import(`../${toolFolder}/python-facts.js`)
writeFileSync(`${pythonBuilt}/__init__.py`, pythonFacts(JSON.parse(readFileSync('package.json', 'utf8')).version))

await import('./build-page.js')
