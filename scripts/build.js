// Builds dist/: the library, the command and its workers, and the page.
import { appendFileSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { build } from 'tsdown'
import { build as buildPage } from 'vite'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

const shared = { config: false, format: 'esm', fixedExtension: false, target: 'node20.19', logLevel: 'error' }

await build({ ...shared, entry: ['src/index.ts'], platform: 'neutral', dts: true })
await build({
  ...shared,
  entry: {
    main: 'src/cli/main.ts',
    'arena-worker': 'src/host/arena/worker.ts',
    'bot-runner': 'src/host/bots/module-runner.ts',
    'bot-reaper': 'src/host/bots/reaper.ts',
  },
  outDir: 'dist/cli',
  platform: 'node',
  dts: false,
  deps: { onlyBundle: false },
})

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
