import { createHash } from 'node:crypto'
import { extensionOf } from '../../formats/text/source.ts'
import { readSite } from './site.ts'

const TYPES: Readonly<Record<string, string | undefined>> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
}

export interface PageFile {
  readonly bytes: Uint8Array
  readonly type: string
  readonly etag: string
}

/** By path. They are read once, so that a rebuild or an upgrade changes nothing under a running server. */
export function readPageFiles(): ReadonlyMap<string, PageFile> {
  return new Map(
    [...readSite()].flatMap(([name, bytes]) => {
      const etag = `"${createHash('sha256').update(bytes).digest('base64url')}"`
      const file = { bytes, etag, type: TYPES[extensionOf(name)] ?? 'text/plain' }
      return (name === 'index.html' ? ['', name] : [name]).map((path) => [`/${path}`, file] as const)
    }),
  )
}
