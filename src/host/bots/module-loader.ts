import { existsSync, realpathSync, statSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { dirname, isAbsolute, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { compileFunction, constants, type Module, SourceTextModule, SyntheticModule } from 'node:vm'
import { codeOf, locatedSyntaxError } from './module-source.ts'

const COMMON_JS_NAMES = ['exports', 'require', 'module', '__filename', '__dirname']
const ENDINGS = ['', '.ts', '.js', '.json', '/index.ts', '/index.js']
/** What compiling an ES module as CommonJS fails with. */
const MODULE_SYNTAX = /\b(import|export|await)\b|already been declared/

type Exports = Readonly<Record<string, unknown>>
type Importer = (specifier: string) => Promise<Module>

/** The file that a specifier means, if it is one of the bot's own. */
function fileOf(specifier: string, parent: string): string | undefined {
  const isUrl = specifier.startsWith('file:')
  if (!isUrl && !isAbsolute(specifier) && !/^\.\.?([/\\]|$)/.test(specifier)) return undefined
  const path = resolve(dirname(parent), isUrl ? fileURLToPath(specifier) : specifier.replace(/\?.*/, ''))
  // TypeScript has its files imported by the names that they would be compiled to.
  const candidates = [...ENDINGS.map((ending) => path + ending), path.replace(/js$/, 'ts')]
  const found = candidates.find((candidate) => existsSync(candidate) && statSync(candidate).isFile())
  if (!found) throw new Error(`there is no file "${specifier}" to import`)
  return /\.(node|wasm)$/.test(found) ? undefined : realpathSync(found)
}

function moduleOfExports(exports: Exports): Module {
  const names = Object.keys(exports)
  return new SyntheticModule(names, function (this: SyntheticModule) {
    for (const name of names) this.setExport(name, exports[name])
  })
}

/**
 * Loads a bot's own files, each loader afresh, which Node's `import` cannot. A file is CommonJS or an ES module by
 * its syntax, whatever package.json lies near it. Installed packages are left to Node.
 */
export class ModuleLoader {
  readonly files = new Set<string>()
  hasPackages = false
  private readonly library: Exports
  private readonly modules = new Map<string, Module>()
  private readonly commonModules = new Map<string, { exports: unknown }>()
  private linking: Promise<unknown> = Promise.resolve()

  /** The library is what `pacgum` stands for, wherever the bot lies. */
  constructor(library: Exports) {
    this.library = library
  }

  async import(specifier: string, parent: string): Promise<Module> {
    // A module that is being linked for one import cannot be linked for another.
    const linked = this.linking.then(async () => {
      const module = await this.moduleOf(specifier, parent)
      if (module.status === 'unlinked') await module.link((name, { identifier }) => this.moduleOf(name, identifier))
      return module
    })
    this.linking = linked.catch(() => {})
    const module = await linked
    await module.evaluate()
    return module
  }

  private async moduleOf(specifier: string, parent: string): Promise<Module> {
    if (specifier === 'pacgum') return moduleOfExports(this.library)
    const file = fileOf(specifier, parent)
    if (file === undefined) {
      this.hasPackages ||= !isBuiltin(specifier)
      const options = { filename: parent, importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER }
      return moduleOfExports(await compileFunction('return import(name)', ['name'], options)(specifier))
    }
    const module = this.modules.get(file) ?? this.compile(file)
    this.modules.set(file, module)
    return module
  }

  private compile(file: string): Module {
    const common = this.runAsCommonJs(file)
    if (common) return moduleOfExports({ ...(common.exports as object), default: common.exports })
    const url = pathToFileURL(file).href
    try {
      return new SourceTextModule(codeOf(file), {
        identifier: file,
        importModuleDynamically: this.importerOf(file),
        initializeImportMeta(meta) {
          const resolveName = (name: string): string =>
            name.startsWith('.') ? new URL(name, url).href : pathToFileURL(createRequire(url).resolve(name)).href
          Object.assign(meta, { url, filename: file, dirname: dirname(file), resolve: resolveName })
        },
      })
    } catch (error) {
      throw error instanceof SyntaxError ? locatedSyntaxError(error, file) : error
    }
  }

  /** Undefined if the file is an ES module. */
  private runAsCommonJs(file: string): { readonly exports: unknown } | undefined {
    if (this.commonModules.has(file)) return this.commonModules.get(file)
    this.files.add(file)
    const code = codeOf(file)
    const isJson = /\.json$/i.test(file)
    const body = isJson ? undefined : this.commonJsOf(code, file)
    if (!isJson && !body) return undefined
    const module = { exports: isJson ? (JSON.parse(code) as unknown) : {} }
    this.commonModules.set(file, module)
    body?.call(module.exports, module.exports, this.requireOf(file), module, file, dirname(file))
    return module
  }

  private commonJsOf(code: string, file: string): ReturnType<typeof compileFunction> | undefined {
    try {
      return compileFunction(code, COMMON_JS_NAMES, { filename: file, importModuleDynamically: this.importerOf(file) })
    } catch (error) {
      if (error instanceof SyntaxError && (MODULE_SYNTAX.test(error.message) || /^\s*(import|export)\b/m.test(code))) {
        return undefined
      }
      throw error
    }
  }

  private importerOf(parent: string): Importer {
    return (specifier) => this.import(specifier, parent)
  }

  private requireOf(parent: string): NodeJS.Require {
    const native = createRequire(parent)
    const require = (specifier: string): unknown => {
      if (specifier === 'pacgum') return this.library
      const file = fileOf(specifier, parent)
      const common = file === undefined ? undefined : this.runAsCommonJs(file)
      if (common) return common.exports
      this.hasPackages ||= !isBuiltin(specifier)
      return native(specifier)
    }
    return Object.assign(require, native)
  }
}
