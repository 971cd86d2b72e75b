import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** A bundler plugin that ships the licence of each package whose code it bundles. */
export const licences = (fileName) => ({
  name: 'licences',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? [])
    const folders = modules.flatMap((path) => /^.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(path)?.[0] ?? [])
    const texts = [...new Set(folders)].sort().map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry))
      return `## ${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`
    })
    this.emitFile({ type: 'asset', fileName, source: texts.join('\n') })
  },
})
