// The server of `picomino host`. To whoever has the secret it gives the page and the seat. It reads no file.
import { randomInt, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import type { Endpoint } from './endpoint.js';
import { Seat } from './seat.js';
import { MOST_MESSAGE_BYTES } from './terms.js';

/** 79 bits, with no two letters that look alike, for whoever has to type it. */
const SECRET_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const SECRET_LENGTH = 16;
const CLAIM_WORD = /^\w{1,64}$/;

/** For a connection to say what it wants, and then to take the page. */
export const ASKING_MS = 3000;
const FETCHING_MS = 20_000;
/** Connections without the seat. The oldest makes room, so that idle ones keep nobody out. */
export const MOST_CALLERS = 32;
/** From one connection in a second, with all framing. A duel needs a tenth of it. */
const MOST_BYTES_A_SECOND = 16 * 1024;

const PAGE_HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Cache-Control': 'no-store',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};
const NOT_FOUND = 'That is not the link which `picomino host` shows. It changes at each start.\n';

/** Ends a connection that sends too much, be it messages, pings or fragments. */
function limitRate(socket: Socket): void {
  let [startMs, count] = [0, 0];
  socket.prependListener('data', ({ length }) => {
    const nowMs = performance.now();
    if (nowMs - startMs > 1000) [startMs, count] = [nowMs, 0];
    if ((count += length) > MOST_BYTES_A_SECOND) socket.destroy();
  });
}

export class Server {
  readonly seat = new Seat();
  readonly secret = Array.from({ length: SECRET_LENGTH }, () =>
    SECRET_LETTERS.charAt(randomInt(SECRET_LETTERS.length)),
  ).join('');

  private readonly http = createServer({ noDelay: true });
  private readonly upgrader = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MOST_MESSAGE_BYTES,
    // One message in each turn of the event loop, so that a burst never holds a key up.
    allowSynchronousEvents: false,
  });
  /** Oldest first, each with the timer that will end it. */
  private readonly callers = new Map<Socket, NodeJS.Timeout>();

  constructor(private readonly page: Uint8Array) {
    this.http.maxRequestsPerSocket = 1;
    this.http.on('connection', (socket) => this.greet(socket));
    this.http.on('request', (request, response) => this.answer(request, response));
    this.http.on('upgrade', (request, _, head) => this.upgrade(request, head));
  }

  /** Gives the port, which the system chooses if asked for 0. */
  async listen({ address, port }: Endpoint): Promise<number> {
    await once(this.http.listen(port, address), 'listening');
    // A connection that cannot be accepted, for want of files, is no reason to end a match.
    this.http.on('error', () => undefined);
    return (this.http.address() as AddressInfo).port;
  }

  async close(): Promise<void> {
    this.http.close();
    for (const socket of this.callers.keys()) socket.destroy();
    await this.seat.close();
  }

  private greet(socket: Socket): void {
    const [oldest] = this.callers.keys();
    if (oldest && this.callers.size >= MOST_CALLERS) this.forget(oldest).destroy();
    this.allow(socket, ASKING_MS);
    socket.on('close', () => this.forget(socket));
  }

  private allow(socket: Socket, ms: number): void {
    const timer = setTimeout(() => socket.destroy(), ms);
    this.callers.set(this.forget(socket), timer);
  }

  private forget(socket: Socket): Socket {
    clearTimeout(this.callers.get(socket));
    this.callers.delete(socket);
    return socket;
  }

  /** What follows the "?", if the path is the secret. */
  private queryOf({ url = '', method }: IncomingMessage): URLSearchParams | undefined {
    const [path = '', query] = url.split('?');
    const given = Buffer.from(path.toLowerCase().replace(/\/$/, ''));
    const wanted = Buffer.from(`/${this.secret}`);
    const hasSecret = given.length === wanted.length && timingSafeEqual(given, wanted);
    const isRead = method === 'GET' || method === 'HEAD';
    return hasSecret && isRead ? new URLSearchParams(query) : undefined;
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    response.setHeader('Connection', 'close');
    if (this.queryOf(request)) {
      this.allow(request.socket, FETCHING_MS);
      response.writeHead(200, { ...PAGE_HEADERS, 'Content-Length': this.page.length });
      response.end(this.page);
    } else {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end(NOT_FOUND);
    }
  }

  private upgrade(request: IncomingMessage, head: Buffer): void {
    const { socket } = request;
    socket.on('error', () => socket.destroy());
    const { ticket = '', device = '' } = Object.fromEntries(this.queryOf(request) ?? []);
    if (!CLAIM_WORD.test(ticket) || !CLAIM_WORD.test(device)) {
      return void socket.end('HTTP/1.1 404 Not Found\r\n\r\n', () => socket.destroy());
    }
    this.upgrader.handleUpgrade(request, socket, head, (guest) => {
      // Such as an oversized message. `ws` has already sent its reason.
      guest.on('error', () => guest.terminate());
      limitRate(socket);
      if (this.seat.offer(guest, { ticket, device })) this.forget(socket);
    });
  }
}
