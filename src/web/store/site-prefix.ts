// A browser has one storage for a whole host, and a host may have many copies of the page.

import { USUAL_PREFIX } from '../../app/storage/record-store.ts'
import { parseObject } from '../../core/json.ts'

/** Maps each folder and each export's name to its prefix. */
const SITES = 'pacgum-sites'
/** The keys that were there while all copies shared them, as up to release 2.0.0. */
const ONCE_SHARED = 'pacgum-once-shared'
const NOT_INHERITED = /^pacgum\/(playing|unsent|damaged)\//

type Items = Record<string, string | undefined>

/** It cannot be told whose they were, so each site starts with a copy. It is all or nothing. */
function inherit(items: Items, prefix: string, shared: readonly string[]): void {
  const copyOf = (key: string): string => key.replace(USUAL_PREFIX, () => prefix)
  const due = shared.filter((key) => key in items && !(copyOf(key) in items))
  try {
    for (const key of due) items[copyOf(key)] = items[key]
  } catch (error) {
    for (const key of due) delete items[copyOf(key)]
    throw error
  }
}

/**
 * What this site's keys begin with. A site is known by its folder, or failing that by its export's `name`, since a host
 * such as itch.io puts each upload in a new folder. With no room to set it apart, it goes on with the shared keys.
 */
export function claimPrefix(items: Items, path: string, name?: string): string {
  const folder = path.replace(/[^/]*$/, '')
  const names = [folder, ...(name ? [name] : [])]
  const sites = parseObject(items[SITES] ?? '') ?? {}
  const known = names.map((one) => sites[one]).find((prefix) => typeof prefix === 'string')
  const prefix = known ?? (folder === '/' ? USUAL_PREFIX : `pacgum@${encodeURIComponent(folder)}/`)
  try {
    const isInherited = (key: string): boolean => key.startsWith(USUAL_PREFIX) && !NOT_INHERITED.test(key)
    const shared = (items[ONCE_SHARED] ??= Object.keys(items).filter(isInherited).join('\n'))
    if (known === undefined) inherit(items, prefix, shared.split('\n').filter(isInherited))
    items[SITES] = JSON.stringify({ ...Object.fromEntries(names.map((one) => [one, prefix])), ...sites })
    return prefix
  } catch {
    return known ?? USUAL_PREFIX
  }
}
