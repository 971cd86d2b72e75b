// Builds dist/: the library, the command and its workers.
import { fileURLToPath } from 'node:url'
import { build } from 'tsdown'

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
