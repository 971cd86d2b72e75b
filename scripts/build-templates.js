// Builds dist/templates/, which `pacgum new` copies from.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const PART = '.part'
const HEADER = /^(\/\/.*\n)+/
const STRATEGY = /^ *\/\/ How it plays\.\n[^]*?(?=\n *\/\/ Nothing from here on needs changing)/m

const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n')

/** A part has only a header and a way to play. Its plumbing is that of the whole starter of the same name. */
function completed(part, whole) {
  const [header] = part.match(HEADER)
  return whole.replace(HEADER, () => header).replace(STRATEGY, () => part.slice(header.length + 1))
}

cpSync('templates', 'dist/templates', { recursive: true, filter: (path) => path !== join('templates', 'team') })
// So that an editor knows the library's types with nothing installed.
cpSync('dist/index.d.ts', 'dist/templates/ts/pacgum.d.ts')

for (const language of readdirSync('templates/team')) {
  const team = join('dist/templates/team', language)
  cpSync(join('dist/templates', language), team, { recursive: true })
  for (const name of readdirSync(join('templates/team', language))) {
    const text = read(join('templates/team', language, name))
    const file = join(team, name.replace(PART, ''))
    writeFileSync(file, name.endsWith(PART) ? completed(text, read(file)) : text)
  }
}
