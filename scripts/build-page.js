// Builds dist/web/.
import { createHash } from 'node:crypto'
import { appendFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build as buildPage } from 'vite'

const SITE = 'dist/web'
/** What index.html loads. Each may name those before it. */
const PARTS = ['icon.svg', 'manifest.webmanifest', 'pacgum.css', 'importer.js', 'pacgum.js']

const LAZY_IMPORT = /const (\{[^}]*\}) = await import\((["'][^"']+["'])\)/g

/**
 * This form of `import()` is for the terminal's start-up. The page has those modules in its main script, where it would
 * only make the bundler wrap nearly every one in a function, which costs 6 KB gzipped.
 */
const eagerImports = {
  name: 'eager-imports',
  transform(code) {
    const imports = Array.from(code.matchAll(LAZY_IMPORT), ([, names, path]) => `import ${names} from ${path}`)
    return imports.length > 0 ? [code.replace(LAZY_IMPORT, ''), ...imports].join('\n') : undefined
  },
}

/** The main script and the importer's are built as CommonJS, and find each other's exports in two globals. */
const twoScripts = {
  name: 'two-scripts',
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle).filter(({ type }) => type === 'chunk')) {
      if (!PARTS.includes(chunk.fileName)) throw new Error(`The page has no way to load ${chunk.fileName}`)
      const [own, other] = chunk.isEntry
        ? ['pacgumPage', 'pacgumPage.loadImporter()']
        : ['pacgumImporter', 'pacgumPage']
      chunk.code = `(function(exports,require){"use strict";${chunk.code}})(self.${own}={},()=>${other})`
    }
  },
}

// Plain scripts, so that the page also runs from a disk.
const pageScript = (entry, name, format, options) =>
  buildPage({
    configFile: false,
    root: 'src/web',
    logLevel: 'error',
    plugins: format === 'cjs' ? [eagerImports, twoScripts] : [],
    build: {
      outDir: `../../${SITE}`,
      lib: { entry, name, formats: [format], fileName: () => `${name}.js`, cssFileName: name },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        // With `var`, a module that ran before one that it needs would fail silently.
        output: { topLevelVar: false, chunkFileNames: '[name].js', dynamicImportInCjs: false },
      },
      ...options,
    },
  })

const read = (name) => readFileSync(join(SITE, name), 'utf8')
const hashOf = (name) =>
  createHash('sha256')
    .update(readFileSync(join(SITE, name)))
    .digest('hex')

/** No cache can then hand out another build's file. `partsOf` in src/web/parts.ts knows these names. */
function nameByContent(part) {
  const name = part.replace('.', `-${hashOf(part).slice(0, 12)}.`)
  for (const user of ['index.html', 'manifest.webmanifest'].filter((file) => readdirSync(SITE).includes(file)))
    writeFileSync(join(SITE, user), read(user).replaceAll(`"${part}"`, `"${name}"`))
  renameSync(join(SITE, part), join(SITE, name))
}

await pageScript('main.tsx', 'pacgum', 'cjs', { emptyOutDir: true, license: { fileName: 'licences.txt' } })
await pageScript('offline.ts', 'offline', 'iife', { emptyOutDir: false })
appendFileSync(join(SITE, 'licences.txt'), `\n## Pacgum\n\n${readFileSync('LICENSE', 'utf8')}`)
PARTS.forEach(nameByContent)

// By this a later export knows which files it may replace.
const pacgumFiles = Object.fromEntries(readdirSync(SITE).map((name) => [name, hashOf(name)]))
writeFileSync(join(SITE, 'pacgum-files.json'), `${JSON.stringify({ pacgumFiles }, null, 2)}\n`)
