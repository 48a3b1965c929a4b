// What is packed into a page when it is written: see cli/page-cargo.ts.
import { fromBase64 } from './base64.js';
import { byId } from './dom.js';

/** A file, compressed with gzip and written in base64. */
export type Packed = string;

export function readCargo<Cargo>(): Cargo {
  return JSON.parse(byId('cargo').textContent) as Cargo;
}

export async function unpack(file: Packed): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Blob([fromBase64(file)]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
