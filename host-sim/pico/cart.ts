// A cart is a module behind the header that the firmware looks for.
import { INTERFACE_VERSION } from '../../assembly/interface.js';
import { crc32 } from './crc32.js';
import * as map from './flash-map.js';
import type { Region } from './uf2.js';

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
  const cart = new Uint8Array(map.CART_HEADER_BYTES + wasm.length);
  const view = new DataView(cart.buffer);
  cart.set(wasm, map.CART_HEADER_BYTES);
  view.setUint32(map.CART_MAGIC_AT, map.CART_MAGIC, true);
  view.setUint32(map.CART_FORMAT_AT, map.CART_FORMAT, true);
  view.setUint32(map.CART_INTERFACE_AT, INTERFACE_VERSION, true);
  view.setUint32(map.CART_LENGTH_AT, wasm.length, true);
  view.setUint32(map.CART_MEMORY_AT, memoryBytes, true);
  cart.set(new TextEncoder().encode(gameId), map.CART_GAME_ID_AT);
  view.setUint32(map.CART_CHECKSUM_AT, crc32(cart.subarray(map.CART_FORMAT_AT)), true);
  return cart;
}

/** A copy of the .wasm in a whole flash, as long as its header says. Nothing is checked. */
export function moduleInFlash(flash: Uint8Array): Uint8Array<ArrayBuffer> {
  const cart = flash.subarray(map.FLASH_MODULE - map.FLASH_FIRMWARE);
  const length = new DataView(cart.buffer, cart.byteOffset).getUint32(map.CART_LENGTH_AT, true);
  return new Uint8Array(cart.subarray(map.CART_HEADER_BYTES, map.CART_HEADER_BYTES + length));
}

/**
 * The translation that the firmware has left in a flash that was blank there, if it kept one.
 * A UF2 of the same firmware and cart may carry it, to spare its first start the work.
 */
export function translationInFlash(flash: Uint8Array): Region[] {
  const start = map.FLASH_TRANSLATION - map.FLASH_FIRMWARE;
  const region = flash.subarray(start, start + map.FLASH_TRANSLATION_BYTES);
  const bytes = region.slice(0, region.findLastIndex((byte) => byte !== 0xff) + 1);
  return bytes.length > 0 ? [{ address: map.FLASH_TRANSLATION, bytes }] : [];
}
