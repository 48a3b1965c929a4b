// Which of a module's functions lies at which byte of it.
import { bodiesOf } from '../../host-sim/module/wasm/binary.js';

/** Where each function's body ends. The module imports nothing, so these are in index order. */
export function bodyEnds(wasm: Uint8Array): number[] {
  return bodiesOf(wasm).map((body) => body.byteOffset - wasm.byteOffset + body.length);
}
