// What a confined bot may see of this machine: the system, the languages' tools, and Pacgum's own.
import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir, tmpdir } from 'node:os'
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import which from 'which'
import { builtFile } from '../../built-file.ts'
import { isInside, realPathOf } from '../../files.ts'
import { findPython } from '../python.ts'
import type { Place, Sandbox } from './places.ts'

const TOOLS = `python3 node java javac c++ cc clang make cmake cargo rustc go mvn gradle kotlinc scala
  deno bun ruby perl php lua julia Rscript ghc ocaml swift zig dotnet`.split(/\s+/)
/** Of a folder that holds tools and other things too. */
const TOOL_PARTS = ['bin', 'lib', 'lib64', 'include', 'pyvenv.cfg']
/** These hold a user's data or tokens. */
const MIXED_FOLDERS = ['.local', '.cargo']
const PASSED_ON =
  /^(LANG|LC_\w+|TZ|\w+_NUM_THREADS|LD_LIBRARY_PATH|JAVA_HOME|VIRTUAL_ENV|CONDA_PREFIX|PYENV_(ROOT|VERSION)|RUSTUP_TOOLCHAIN|GOROOT|SDKROOT)$/

const listedIn = (variable = ''): string[] => variable.split(delimiter).filter(isAbsolute)

/** A program, and each link's target on the way to its file. */
function hopsOf(path: string): string[] {
  return [
    path,
    ...(lstatSync(path).isSymbolicLink() ? hopsOf(resolve(realpathSync(dirname(path)), readlinkSync(path))) : []),
  ]
}

function installationOf(program: string, secluded: readonly string[]): string[] {
  const root = dirname(dirname(program))
  if (!/^(bin|shims)$/.test(basename(dirname(program))) || isInside(root, homedir())) return [program]
  const isMixed =
    MIXED_FOLDERS.includes(basename(root)) ||
    existsSync(join(root, 'pyvenv.cfg')) ||
    secluded.some((path) => isInside(root, path))
  return isMixed ? [program, ...TOOL_PARTS.map((part) => join(root, part))] : [root]
}

/** The outermost folder of packages that a file is in, since packages link to each other. */
export function packagesAround(file: string): string {
  return file.replace(/(?<=[/\\]node_modules)[/\\].*/, '')
}

/** Only those that change what the place around them allows, outermost first. */
function placesOf(visible: readonly string[], hidden: readonly string[]): Place[] {
  const all = [
    ...visible.map((path): Place => ({ path, access: 'read' })),
    ...hidden.filter((path) => !visible.includes(path)).map((path): Place => ({ path, access: 'none' })),
  ]
  const places: Place[] = []
  for (const place of all.filter(({ path }) => existsSync(path)).sort((a, b) => a.path.length - b.path.length)) {
    const around = places.findLast(({ path }) => isInside(path, place.path))
    if (place.access !== (around?.access ?? 'none')) places.push(place)
  }
  return places
}

/** `own` are the user's files that must stay unseen even if they lie among tools, as in /usr/src. */
export function outlookOf(system: readonly string[], own: readonly string[]): Omit<Sandbox, 'tool'> {
  const { env } = process
  const secluded = [...own, '.', homedir(), tmpdir()].map(realPathOf)
  const python = findPython('.')
  const inUse = [process.execPath, ...(python ? [python.executable] : [])]
  const programs = [...inUse, ...TOOLS.flatMap((tool) => which.sync(tool, { nothrow: true }) ?? [])].filter(isAbsolute)
  const rustup = env.RUSTUP_HOME ?? join(homedir(), '.rustup')
  const libraries = [
    ...(python?.paths ?? []),
    ...listedIn(env.LD_LIBRARY_PATH),
    ...listedIn(env.JAVA_HOME),
    rustup,
    ...['', '../python', '../package.json'].map(builtFile),
    packagesAround(createRequire(builtFile('index.js')).resolve('esbuild')),
  ]
  const tools = [
    ...programs.flatMap(hopsOf).flatMap((program) => installationOf(program, secluded)),
    ...libraries.filter((library) => !secluded.some((path) => isInside(realPathOf(library), path))),
  ]
  // Ahead of a version manager's scripts, which would choose another version in another folder.
  const path = listedIn(env.PATH)
  const first = inUse.map(dirname).filter((folder) => !path.includes(folder))
  return {
    places: placesOf([...system, ...tools.map((tool) => resolve(tool)), ...tools.map(realPathOf)], secluded),
    env: {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => PASSED_ON.test(name))),
      PATH: [...first, ...path].join(delimiter),
      USER: 'bot',
      RUSTUP_HOME: rustup,
      ...(python && { PYTHONUSERBASE: python.userBase }),
    },
  }
}
