// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work in a fresh clone.
import { spawnSync } from 'node:child_process'
import { readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const BUILT = 'node_modules/.pacgum-built'

const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0
const filesIn = (folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name))

/** By the shell, since on Windows npm is a batch file. */
function run(message, command) {
  console.error(message)
  // Their output goes to standard error, so that `npm start -- ... --json` stays clean.
  const { status } = spawnSync(command, { shell: true, cwd: root, stdio: ['ignore', 2, 2] })
  if (status !== 0) process.exit(status ?? 1)
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json') - 5000) {
  run('Installing dependencies...', 'npm ci --include=dev --ignore-scripts')
}

const sources = ['package.json', ...['src', 'scripts', 'templates'].flatMap(filesIn)].filter(
  (path) => !path.endsWith('.test.ts'),
)
const products = ['dist/cli/pacgum.cjs', 'python/pacgum/_built/engine.cjs']
const isStale =
  products.some((path) => changedAt(path) === 0) || sources.some((path) => changedAt(path) > changedAt(BUILT))
if (isStale || process.env.npm_lifecycle_event === 'build') {
  run('Building...', 'node scripts/build.js')
  writeFileSync(join(root, BUILT), '')
}
