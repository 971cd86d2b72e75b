// Builds dist/web/.
import { appendFileSync, readFileSync } from 'node:fs'
import { build as buildPage } from 'vite'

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
