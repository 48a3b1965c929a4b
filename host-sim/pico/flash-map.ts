// Where things are in the Pico's flash, the same on every board. The C header is generated from
// this file, so it holds nothing but whole-number constants.

export const FLASH_FIRMWARE = 0x10000000;
export const FLASH_MODULE = 0x10080000;
export const FLASH_MODULE_BYTES = 0x20000;
export const FLASH_SAVES = 0x101f0000;
export const FLASH_SAVES_BYTES = 0x10000;

// The header in front of the module: offsets of little-endian u32 words. Unused bytes are 0.
export const CART_MAGIC_AT = 0;
/** CRC-32 (zlib's) of everything from CART_FORMAT_AT to the module's last byte. */
export const CART_CHECKSUM_AT = 4;
export const CART_FORMAT_AT = 8;
export const CART_INTERFACE_AT = 12;
export const CART_LENGTH_AT = 16;
/** Linear memory that the module needs: its PORT_MEMORY_END. */
export const CART_MEMORY_AT = 20;
/** ASCII, padded with 0. A save belongs to this id. */
export const CART_GAME_ID_AT = 24;
export const CART_GAME_ID_BYTES = 16;
export const CART_HEADER_BYTES = 64;

/** "PMOD". */
export const CART_MAGIC = 0x444f4d50;
export const CART_FORMAT = 1;

export const MAX_CODE_BYTES = 0x8000;
export const MAX_MEMORY_BYTES = 0xc000;
