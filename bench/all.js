// `npm run bench` runs the quick benchmarks, and `npm run bench -- engine arena` those named.
import { spawnSync } from 'node:child_process'
import { cpus } from 'node:os'
import { inProject } from './measure.js'

const QUICK = ['engine', 'agents', 'raid', 'large', 'arena', 'terminal', 'web', 'editor', 'review']
const ALL = [...QUICK, 'python', 'look-ahead', 'class', 'teams']
const names = process.argv.length > 2 ? process.argv.slice(2) : QUICK

console.log(
  `Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} cores of ${cpus()[0].model}`,
)
for (const name of names) {
  if (!ALL.includes(name)) throw new Error(`There is no benchmark called ${name}: choose from ${ALL.join(', ')}`)
  console.log(`\n${name}`)
  if (spawnSync(process.execPath, [inProject(`bench/${name}.js`)], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1
}
