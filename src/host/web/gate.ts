import { hostname, networkInterfaces } from 'node:os'

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]']
const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127\.\d+\.\d+\.\d+)$/

/** The owner is on this machine, and has everything. A visitor has the page's own files and no more. */
export type Access = 'owner' | 'visitor' | 'foreign'

export interface Caller {
  readonly headers: { readonly host?: string; readonly origin?: string }
  readonly socket: { readonly remoteAddress?: string }
}

/** This machine's IPv4 addresses on its networks. */
export function lanAddresses(): string[] {
  const interfaces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? [])
  return interfaces.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address)
}

export function lanNames(): string[] {
  const name = hostname().toLowerCase()
  return [...lanAddresses(), name, `${name}.local`]
}

/** A foreign Host is another site's name pointed at this machine, and a foreign Origin is another site's page. */
export function accessOf({ headers: { host = '', origin }, socket }: Caller, ownNames: readonly string[]): Access {
  const name = host.toLowerCase().replace(/:\d+$/, '')
  if (origin !== undefined && origin !== `http://${host}`) return 'foreign'
  if (LOOPBACK_NAMES.includes(name) && LOOPBACK_ADDRESS.test(socket.remoteAddress ?? '')) return 'owner'
  return ownNames.includes(name) ? 'visitor' : 'foreign'
}
