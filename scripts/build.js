// Builds dist/: the library, the command and its workers, and the page.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { setFlagsFromString } from 'node:v8'
import { build } from 'tsdown'
import { build as buildPage } from 'vite'
import { licences } from './licences.js'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

const shared = { config: false, format: 'esm', fixedExtension: false, target: 'node20.19', logLevel: 'error' }

const forNode = { ...shared, platform: 'node', dts: false, deps: { onlyBundle: false } }

await build({ ...shared, entry: ['src/index.ts'], platform: 'neutral', dts: true })
await build({
  ...forNode,
  entry: {
    'arena-worker': 'src/host/arena/worker.ts',
    'bot-runner': 'src/host/bots/module-runner.ts',
    'bot-reaper': 'src/host/bots/reaper.ts',
  },
  outDir: 'dist/workers',
  plugins: [licences('licences.txt')],
})

// The command is CommonJS because Node starts that sooner.
const command = { ...forNode, format: 'cjs', outDir: 'dist/cli', outputOptions: { dynamicImportInCjs: false } }
await build({
  ...command,
  entry: { main: 'src/cli/main.ts' },
  minify: { mangle: false, compress: true, codegen: { removeWhitespace: true } },
  plugins: [licences('licences.txt')],
})
await build({ ...command, entry: { pacgum: 'src/cli/launcher.ts' }, clean: false })

// These run here, at build time.
const toolFolder = 'node_modules/.cache/pacgum'
await build({
  ...forNode,
  entry: { bytecode: 'src/cli/bytecode.ts', schema: 'src/formats/config-json-schema.ts' },
  outDir: toolFolder,
})
const { bytecodeFileOf, compileModule } = await import(`../${toolFolder}/bytecode.js`)
const { configJsonSchema } = await import(`../${toolFolder}/schema.js`)

writeFileSync('dist/config.schema.json', `${JSON.stringify(configJsonSchema(), null, 2)}\n`)

// Every function is compiled now, not on its first call. V8 accepts bytecode only under the flags it was saved with.
setFlagsFromString('--no-lazy')
const program = compileModule('dist/cli/main.cjs')
setFlagsFromString('--lazy')
writeFileSync(bytecodeFileOf('dist/cli/main.cjs'), program.createCachedData())

// Plain scripts with fixed names, so that the page also runs from a disk and its service worker can list them.
const pageScript = (entry, name, options) =>
  buildPage({
    configFile: false,
    root: 'src/web',
    logLevel: 'error',
    build: {
      outDir: '../../dist/web',
      lib: { entry, name, formats: ['iife'], fileName: () => `${name}.js`, cssFileName: name },
      ...options,
    },
  })
await pageScript('main.tsx', 'pacgum', { emptyOutDir: true, license: { fileName: 'licences.txt' } })
await pageScript('offline.ts', 'offline', { emptyOutDir: false })
appendFileSync('dist/web/licences.txt', `\n## Pacgum\n\n${readFileSync('LICENSE', 'utf8')}`)
