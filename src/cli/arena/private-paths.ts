import { existsSync, realpathSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { basename, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { printable } from '../../core/text.ts'
import { builtFile } from '../../host/built-file.ts'

/** What it returns takes this machine's paths out of a text. */
export function pathHiderOf(folder = '.'): (text: string) => string {
  const places = [folder, builtFile('..'), '.', homedir(), tmpdir()]
    .flatMap((place) => [resolve(place), ...(existsSync(place) ? [realpathSync(place)] : [])])
    .filter((place) => basename(place) !== '')
    .flatMap((place) => [pathToFileURL(place).href, place])
    // The longest first, since one may lie inside another.
    .sort((a, b) => b.length - a.length)
  const anyPlace = places.map((place) => place.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|')
  const pattern = new RegExp(`(?:${anyPlace})(?:([/\\\\])|(?![\\w.-]))`, 'g')
  return (text) => printable(text.replace(pattern, (_, slash) => (slash ? '' : '.')))
}
