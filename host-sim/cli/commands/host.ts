import { networkInterfaces } from 'node:os';
import {
  type Endpoint,
  USUAL_PORT,
  linkTo,
  localAddress,
  parseEndpoint,
} from '../../network/endpoint.js';
import { Server } from '../../network/server.js';
import { causeOf, safeLine } from '../../system/messages.js';
import { invite } from '../../terminal/invitation.js';
import type { ViewOptions } from '../../terminal/view/view.js';
import type { GameCargo } from '../../web/game-page.js';
import { readGamePage, readModule } from '../package-files.js';
import { allowingSocket, pack, withCargo } from '../page-cargo.js';
import { playDuel, requireDuelTerminal } from '../play-duel.js';

export interface HostOptions extends ViewOptions {
  readonly listen?: string;
}

/** To be tried in turn. */
function endpointsFor(listen: string | undefined): Endpoint[] {
  if (listen !== undefined) {
    const endpoint = parseEndpoint(listen);
    if (endpoint) return [endpoint];
    throw new Error(
      `--listen takes ADDRESS:PORT, such as 192.168.1.5:${USUAL_PORT}, not "${safeLine(listen)}"`,
    );
  }
  const address = localAddress(networkInterfaces());
  if (address !== undefined) return [USUAL_PORT, 0].map((port) => ({ address, port }));
  throw new Error('this computer is on no local network. Join one, or give --listen ADDRESS:PORT.');
}

async function listenOnFirst(server: Server, endpoints: Endpoint[]): Promise<Endpoint> {
  let failure: unknown;
  for (const endpoint of endpoints) {
    try {
      return { ...endpoint, port: await server.listen(endpoint) };
    } catch (cause) {
      const { address, port } = endpoint;
      failure = new Error(`cannot listen at ${address}, port ${port}: ${causeOf(cause)}`, {
        cause,
      });
    }
  }
  throw failure;
}

export async function host(options: HostOptions): Promise<void> {
  const endpoints = endpointsFor(options.listen);
  requireDuelTerminal();
  const cargo: GameCargo = { wasm: pack(readModule()), isGuest: true };
  const page = withCargo(allowingSocket(readGamePage()), cargo);
  const server = new Server(Buffer.from(page));
  const link = linkTo(await listenOnFirst(server, endpoints), server.secret, networkInterfaces());
  const { seat } = server;

  const arrival = new Promise<void>((resolve) => (seat.onChange = resolve));
  if ((await invite(link, arrival, options)) === 'quit') return server.close();

  const { playable, notices } = playDuel(seat, options);
  seat.isWorthKeeping = () => playable.isInMatch;
  seat.onChange = () => notices.setStatus(seat.isOccupied ? [] : ['Waiting for a guest at', link]);
  seat.onChange();
}
