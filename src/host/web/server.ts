import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import sirv from 'sirv'
import { WebSocketServer } from 'ws'
import { ROUTES } from '../../app/server-api.ts'
import { InputError, messageOf } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { causeOf } from '../files.ts'
import { BotHost, type BotHosting } from './bot-host.ts'
import { Broadcast } from './broadcast.ts'
import { type Access, accessOf, lanNames } from './gate.ts'
import { OWNER_ROUTES } from './routes.ts'
import { siteFolder } from './site.ts'

const MOST_PAGES = 64
const HEADERS = {
  'Cache-Control': 'no-cache',
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Frame-Options': 'DENY',
}

export interface ServerOptions extends BotHosting {
  readonly port: number
  /** Whether other machines may load the page. */
  readonly lan: boolean
}

function reply(response: ServerResponse, status: number, text: string, type = 'text/plain'): void {
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8` }).end(text)
}

function targetOf({ url = '' }: IncomingMessage): { readonly path: string; readonly query: URLSearchParams } {
  const [path] = url.split('?', 1)
  return { path, query: new URLSearchParams(url.slice(path.length)) }
}

function requestHandler(
  files: readonly string[],
): (request: IncomingMessage, response: ServerResponse, access: Access) => void {
  // It lists the page's files now, and never looks up any other path.
  const servePage = sirv(siteFolder(), { etag: true })
  return (request, response, access) => {
    response.setHeaders(new Map(Object.entries(HEADERS)))
    if (access === 'foreign') return reply(response, 403, 'Pacgum answers only to its own address and its own page.')
    const { path, query } = targetOf(request)
    const route = access === 'owner' ? OWNER_ROUTES.get(`${request.method} ${path}`) : undefined
    if (route) {
      route(request, query, files).then(
        (value) => reply(response, 200, JSON.stringify(value), 'application/json'),
        (error) => reply(response, 422, messageOf(error)),
      )
    } else if (request.method !== 'GET' && request.method !== 'HEAD') reply(response, 405, 'Not allowed.')
    else servePage(request, response, () => reply(response, 404, 'Not found.'))
  }
}

function socketHandler(
  hosting: BotHosting,
): (request: IncomingMessage, line: Duplex, head: Buffer, access: Access) => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.botMessageBytes })
  const broadcast = new Broadcast()
  const bots = new BotHost(hosting, broadcast)
  return (request, line, head, access) => {
    const refuse = (status: string): void => {
      line
        .on('error', () => line.destroy())
        .end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => line.destroy())
    }
    const { path, query } = targetOf(request)
    if (access !== 'owner') return refuse('403 Forbidden')
    if (path !== '/bot' && path !== `/${ROUTES.live}`) return refuse('404 Not Found')
    if (path !== '/bot' && broadcast.pageCount >= MOST_PAGES) return refuse('503 Too Many Pages')
    sockets.handleUpgrade(request, line, head, (socket) => {
      // A socket closes itself after an error, and that is all that needs doing.
      socket.on('error', () => {})
      if (path === '/bot') void bots.serve(socket, query)
      else broadcast.join(socket)
    })
  }
}

/** Returns the port. The server runs until the process ends. */
export async function startServer(options: ServerOptions): Promise<number> {
  const { port, lan, files } = options
  const access = (request: IncomingMessage): Access => accessOf(request, lan ? lanNames() : [])
  const onRequest = requestHandler(files)
  const onUpgrade = socketHandler(options)
  const server = createServer((request, response) => onRequest(request, response, access(request)))
  server.on('upgrade', (request, line, head) => onUpgrade(request, line, head, access(request)))
  try {
    await once(server.listen(port, lan ? '0.0.0.0' : '127.0.0.1'), 'listening')
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
    const trouble = isTaken ? `port ${port} is taken` : `cannot listen on port ${port} (${causeOf(error)})`
    throw new InputError(`${trouble}: choose another with --port N, or any free one with --port 0`)
  }
  return (server.address() as AddressInfo).port
}
