import { createHash, randomBytes } from 'node:crypto'
import { existsSync, lstatSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync, zipSync } from 'fflate'
import { type Handout, STORAGE_NAME_TAG } from '../../app/server-api.ts'
import { InputError } from '../../core/errors.ts'
import { parseObject } from '../../core/json.ts'
import { describeValue } from '../../core/text.ts'
import { extensionOf, sizeError } from '../../formats/text/source.ts'
import { isFolder, isTaken, listFolder, onFile } from '../files.ts'
import { saveFile } from '../saving.ts'
import { type Files, pageWith, readSite } from './site.ts'

/** The build writes it, with the SHA-256 of each of the site's other files. */
const RECORD = 'pacgum-files.json'
/** Release 1.0.0 wrote no record. */
const FIRST_RELEASE: Readonly<Record<string, string>> = {
  'handout.json': '38e0b9de817f645c4bec37c0d4a3e58baecccb040f5718dc069a72c7385a0bed',
  'icon.svg': '122b706414067d591147db11aea3291256fe527dcf9a4e48b23df194a095b6c9',
  'index.html': '91fb557a7f3c3c9d2a11c4fbbcf7b557af3b4d351f860107a1c2683360a656f5',
  'licences.txt': '033f555fa48bea77ebe6e14ea260e316986497c04bca9ad83c222a3acf2f30d9',
  'manifest.webmanifest': '6629632667c9e27fd4894cd0f11443412241569d70e466a7eaa4d66353d407fc',
  'offline.js': '803c410e8f00735c56cb9813ebf4b0d9c66ee5a37e09cdc1d57d62e3b13fc67a',
  'pacgum.css': '6a5eb267cbae0c2d71ad38d789448afdf6d62cc5855eb6d4460cc7e68758029b',
  'pacgum.js': 'a0fdd81f399c574af63e0935df05ac51c581e798f18f913ce2c960ad04cbefd1',
}
/** No export is larger, with the files that it carries. */
const LARGEST_BYTES = 8 * 1024 * 1024
const STORAGE_NAME = new RegExp(`<meta name="${STORAGE_NAME_TAG}" content="([\\w-]+)">`)

const hashOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex')

const isSame = (found: Uint8Array | undefined, bytes: Uint8Array): boolean =>
  found !== undefined && Buffer.compare(found, bytes) === 0

function inTheWay(file: string): InputError {
  const rule = 'an export replaces only what an export wrote, unchanged'
  return new InputError(`this is in the way, and ${rule}: remove it, or export elsewhere`, { file })
}

/** Undefined for what cannot be ours, such as a link. */
function readPlainFile(file: string): Uint8Array | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false })
  return stats?.isFile() && stats.size <= LARGEST_BYTES ? readFileSync(file) : undefined
}

/** Those of these files that are just as some export wrote them. */
function oursAmong(names: readonly string[], read: (name: string) => Uint8Array | undefined): string[] {
  const record = parseObject(new TextDecoder().decode(read(RECORD)))?.pacgumFiles as typeof FIRST_RELEASE | undefined
  // With no script beside it, a file of the first release is one that the user took for something else.
  const hashes = record ?? (names.includes('pacgum.js') ? FIRST_RELEASE : {})
  return names.filter((name) => {
    if (name === RECORD) return record !== undefined
    const bytes = Object.hasOwn(hashes, name) && read(name)
    return bytes && hashOf(bytes) === hashes[name]
  })
}

function exportFolder(folder: string, site: Files): void {
  const pathOf = (name: string): string => join(folder, name)
  const read = (name: string): Uint8Array | undefined => readPlainFile(pathOf(name))
  const ours = oursAmong(existsSync(folder) ? listFolder(folder) : [], read)
  const changes = [...site].filter(([name, bytes]) => !isSame(read(name), bytes))
  const obstacle = changes.find(([name]) => isTaken(pathOf(name)) && !ours.includes(name))
  if (obstacle) throw inTheWay(pathOf(obstacle[0]))
  const write = (isDue: (name: string) => boolean): void => {
    for (const [name, bytes] of changes) if (isDue(name)) saveFile(pathOf(name), bytes)
  }
  // In this order, an export that is cut short leaves a page that works, and can be run again.
  write((name) => name !== 'index.html' && name !== RECORD)
  write((name) => name === 'index.html')
  for (const name of ours) if (!site.has(name)) rmSync(pathOf(name))
  write((name) => name === RECORD)
}

/** The page in a zip that is just as some export wrote it. */
function pageInOurZip(file: string): string | undefined {
  const names: string[] = []
  let bytesLeft = LARGEST_BYTES
  try {
    const entries = unzipSync(readPlainFile(file) ?? new Uint8Array(), {
      filter: ({ name, originalSize }) => {
        names.push(name)
        bytesLeft -= originalSize
        return bytesLeft >= 0
      },
    })
    const isOurs = names.length > 0 && oursAmong(names, (name) => entries[name]).length === names.length
    return isOurs ? new TextDecoder().decode(entries['index.html']) : undefined
  } catch {
    return undefined
  }
}

/** The site with a page of its own. The record vouches for that page, so that a later export may replace it. */
function siteWith(handout: Handout | undefined, storageName: string | undefined): Files {
  if (!handout && storageName === undefined) return readSite()
  const site = new Map(readSite())
  const page = handout ? pageWith(handout) : new TextDecoder().decode(site.get('index.html'))
  const tag = storageName === undefined ? '' : `<meta name="${STORAGE_NAME_TAG}" content="${storageName}">`
  site.set('index.html', Buffer.from(page.replace('</head>', `${tag}</head>`)))
  const hashes = [...site].flatMap(([name, bytes]) => (name === RECORD ? [] : [[name, hashOf(bytes)]]))
  site.set(RECORD, Buffer.from(`${JSON.stringify({ pacgumFiles: Object.fromEntries(hashes) }, null, 2)}\n`))
  if ([...site.values()].reduce((sum, { length }) => sum + length, 0) > LARGEST_BYTES)
    throw sizeError(LARGEST_BYTES, 'the page with these files')
  return site
}

const storageNameIn = (page = ''): string | undefined => STORAGE_NAME.exec(page)?.[1]

/**
 * Writes the page into a folder, or as one file if the target ends in `.zip`. If anything is in the way, it writes
 * nothing. Returns its storage name: the given one, or that of the export that it replaces. A zip always has one, since
 * the hosts that take zips put each upload in a new folder.
 */
export function exportSite(target: string, handout?: Handout, storageName?: string): string | undefined {
  if (storageName !== undefined && !/^[\w-]{1,64}$/.test(storageName))
    throw new InputError(
      `--storage must be 1 to 64 ASCII letters, digits and hyphens, not ${describeValue(storageName)}`,
    )
  return onFile(target, 'export to it', () => {
    if (extensionOf(target) !== '.zip') {
      const older = isFolder(target) ? readPlainFile(join(target, 'index.html')) : undefined
      const name = storageName ?? storageNameIn(new TextDecoder().decode(older))
      exportFolder(target, siteWith(handout, name))
      return name
    }
    const older = pageInOurZip(target)
    if (isTaken(target) && older === undefined) throw inTheWay(target)
    const name = storageName ?? storageNameIn(older) ?? `site-${randomBytes(4).toString('hex')}`
    // Its files are dated now: caches keep an old file for long, and hosts tell a changed one by its date.
    saveFile(target, zipSync(Object.fromEntries(siteWith(handout, name))))
    return name
  })
}
