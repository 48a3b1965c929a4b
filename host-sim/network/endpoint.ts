// Where the host listens, and the link by which a guest finds it.
import { isIPv6 } from 'node:net';
import { wholeNumberIn } from '../module/words.js';

/** A browser keeps the guest's name and settings for each port, so it is the same if it can be. */
export const USUAL_PORT = 7240;
const LAST_PORT = 65_535;

const WILDCARDS = ['0.0.0.0', '::'];
/** Likeliest first to be the network at home. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** Bridges and tunnels, which lead to containers and offices. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]|u?tun|tap|wg)|virtual|vmware/i;

export type Interfaces = NodeJS.Dict<readonly { readonly address: string }[]>;

export interface Endpoint {
  readonly address: string;
  readonly port: number;
}

/** "192.168.1.5:7240", "[::1]:0" or "laptop.local:7240". Undefined if it is none of those. */
export function parseEndpoint(text: string): Endpoint | undefined {
  const [, bracketed, plain, digits = ''] = /^(?:\[(.+)\]|([\w.-]+)):(\d+)$/.exec(text) ?? [];
  const address = bracketed !== undefined && isIPv6(bracketed) ? bracketed : plain;
  const port = wholeNumberIn(digits, 0, LAST_PORT);
  return address === undefined || port === undefined ? undefined : { address, port };
}

/** This computer's address on a private network. A public one is used only if it is asked for. */
export function localAddress(interfaces: Interfaces): string | undefined {
  const addressesOf = (isVirtual: boolean): string[] =>
    Object.entries(interfaces)
      .filter(([name]) => VIRTUAL.test(name) === isVirtual)
      .flatMap(([, all = []]) => all.map(({ address }) => address));
  return [addressesOf(false), addressesOf(true)]
    .flatMap((all) => PRIVATE_RANGES.flatMap((range) => all.filter((one) => range.test(one))))
    .at(0);
}

export function linkTo({ address, port }: Endpoint, secret: string, all: Interfaces): string {
  const shown = WILDCARDS.includes(address) ? (localAddress(all) ?? 'localhost') : address;
  return `http://${isIPv6(shown) ? `[${shown}]` : shown}:${port}/${secret}`;
}
