// A cart is a module behind the header that the firmware looks for.
import { crc32 } from 'node:zlib';
import { INTERFACE_VERSION } from '../../assembly/interface.js';
import * as map from './flash-map.js';

/** The game whose saves no other game can push out of the flash. */
export const STOCK_GAME_ID = 'picomino';

export interface CartHeader {
  readonly gameId: string;
  readonly memoryBytes: number;
}

/** Does not look inside the module: that is for `checkBudgets`. */
export function packCart(wasm: Uint8Array, header: CartHeader): Uint8Array {
  const { gameId, memoryBytes } = header;
  if (!/^[\w.-]+$/.test(gameId) || gameId.length > map.CART_GAME_ID_BYTES) {
    throw new Error(
      `the game id ${JSON.stringify(gameId)} is not 1 to ${map.CART_GAME_ID_BYTES} ` +
        'ASCII letters, digits, dots, dashes or underscores',
    );
  }
  const cart = Buffer.concat([new Uint8Array(map.CART_HEADER_BYTES), wasm]);
  cart.writeUInt32LE(map.CART_MAGIC, map.CART_MAGIC_AT);
  cart.writeUInt32LE(map.CART_FORMAT, map.CART_FORMAT_AT);
  cart.writeUInt32LE(INTERFACE_VERSION, map.CART_INTERFACE_AT);
  cart.writeUInt32LE(wasm.length, map.CART_LENGTH_AT);
  cart.writeUInt32LE(memoryBytes, map.CART_MEMORY_AT);
  cart.write(gameId, map.CART_GAME_ID_AT, 'ascii');
  cart.writeUInt32LE(crc32(cart.subarray(map.CART_FORMAT_AT)), map.CART_CHECKSUM_AT);
  return cart;
}

/** A copy of the .wasm in a whole flash, as long as its header says. Nothing is checked. */
export function moduleInFlash(flash: Uint8Array): Uint8Array<ArrayBuffer> {
  const cart = flash.subarray(map.FLASH_MODULE - map.FLASH_FIRMWARE);
  const length = new DataView(cart.buffer, cart.byteOffset).getUint32(map.CART_LENGTH_AT, true);
  return new Uint8Array(cart.subarray(map.CART_HEADER_BYTES, map.CART_HEADER_BYTES + length));
}
