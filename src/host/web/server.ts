import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import { WebSocketServer } from 'ws'
import { type Handout, ROUTES } from '../../app/server-api.ts'
import { InputError, messageOf } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { causeOf } from '../files.ts'
import { Backlog } from './backlog.ts'
import { BotHost, type BotHosting } from './bot-host.ts'
import { Broadcast, MOST_UNSENT_BYTES } from './broadcast.ts'
import { type Access, accessOf, lanNames } from './gate.ts'
import { readPageFiles } from './page-files.ts'
import { ownerRoutes } from './routes.ts'

const HEADERS = {
  'Cache-Control': 'no-cache',
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Frame-Options': 'DENY',
}

export interface ServerOptions extends BotHosting {
  /** What the files held at the start. */
  readonly handout: Handout
  readonly port: number
  /** Whether other machines may load the page. */
  readonly lan: boolean
}

function reply(response: ServerResponse, status: number, body: string | Uint8Array, type = 'text/plain'): void {
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8` }).end(body)
}

function targetOf({ url = '' }: IncomingMessage): { readonly path: string; readonly query: URLSearchParams } {
  const [path] = url.split('?', 1)
  return { path, query: new URLSearchParams(url.slice(path.length)) }
}

function requestHandler(
  { files, handout }: ServerOptions,
  backlog: Backlog,
): (request: IncomingMessage, response: ServerResponse, access: Access) => void {
  const routes = ownerRoutes(files, handout)
  const pageFiles = readPageFiles()
  return (request, response, access) => {
    response.setHeaders(new Map(Object.entries(HEADERS)))
    if (access === 'foreign') return reply(response, 403, 'Pacgum answers only to its own address and its own page.')
    const { path, query } = targetOf(request)
    const route = access === 'owner' ? routes.get(`${request.method} ${path}`) : undefined
    if (route) {
      return void route(request, query)
        .then((value) => reply(response, 200, JSON.stringify(value), 'application/json'))
        .catch((error) => reply(response, 422, messageOf(error)))
        .then(() => backlog.trim())
    }
    if (request.method !== 'GET' && request.method !== 'HEAD') return reply(response, 405, 'Not allowed.')
    const file = pageFiles.get(path)
    if (!file) return reply(response, 404, 'Not found.')
    response.setHeader('ETag', file.etag)
    if (request.headers['if-none-match'] === file.etag) response.writeHead(304).end()
    else reply(response, 200, file.bytes, file.type)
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
    if (path !== '/bot' && !broadcast.makeRoom()) return refuse('503 Too Many Pages')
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
  const { port, lan } = options
  const access = (request: IncomingMessage): Access => accessOf(request, lan ? lanNames() : [])
  const backlog = new Backlog(MOST_UNSENT_BYTES)
  const onRequest = requestHandler(options, backlog)
  const onUpgrade = socketHandler(options)
  const server = createServer((request, response) => onRequest(request, response, access(request)))
  server.on('connection', (line) => backlog.watch(line))
  server.on('upgrade', (request, line, head) => onUpgrade(request, line, head, access(request)))
  try {
    await once(server.listen(port, lan ? '0.0.0.0' : '127.0.0.1'), 'listening')
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
    const trouble = isTaken ? `port ${port} is taken` : `cannot listen on port ${port} (${causeOf(error)})`
    throw new InputError(`${trouble}: choose another with --port N, or any free one with --port 0`)
  }
  // Only one connection has failed, as when the process is out of file descriptors.
  server.on('error', () => {})
  return (server.address() as AddressInfo).port
}
