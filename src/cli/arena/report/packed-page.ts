// The game's page with a handout that is compressed. Nearly all of a replay is its bots' thoughts, which differ little
// from turn to turn, and a contest's report has a page for each pair and side.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import { HANDOUT_ELEMENT, type Handout } from '../../../app/server-api.ts'
import { siteFolder } from '../../../host/web/site.ts'

/** The browser gets its text, so it can use nothing from outside itself. */
async function unpackAndStart(id: string): Promise<void> {
  const element = document.getElementById(id) as HTMLElement
  const bytes = Uint8Array.from(atob(element.textContent), (byte) => byte.charCodeAt(0))
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))
  element.textContent = await new Response(unpacked).text()
  document.head.append(Object.assign(document.createElement('script'), { src: element.dataset.script }))
}

/** A file that must lie beside the pages, with the site's own. */
export const UNPACKER = {
  name: 'pacgum-unpack.js',
  text: `(${unpackAndStart.toString()})(${JSON.stringify(HANDOUT_ELEMENT)})\n`,
} as const

export function packedPageWith(handout: Handout): string {
  const packed = deflateSync(JSON.stringify(handout), { level: 9 }).toString('base64')
  return readFileSync(join(siteFolder(), 'index.html'), 'utf8').replace(
    /<script src="([^"]+)" defer>/,
    `<script type="text/plain" data-script="$1" id="${HANDOUT_ELEMENT}">${packed}</script><script src="${UNPACKER.name}" defer>`,
  )
}
