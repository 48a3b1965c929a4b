// Where things are in the Pico's flash, the same on every board. The C header is generated from
// this file, so it holds nothing but whole-number constants.

export const FLASH_FIRMWARE = 0x10000000;
export const FLASH_MODULE = 0x10080000;
export const FLASH_MODULE_BYTES = 0x40000;
/** The firmware keeps its translation of a large module here, in a form that is its own affair. */
export const FLASH_TRANSLATION = 0x100c0000;
export const FLASH_TRANSLATION_BYTES = 0xe0000;
export const FLASH_REPLAYS = 0x101a0000;
export const FLASH_REPLAYS_BYTES = 0x50000;
export const FLASH_SAVES = 0x101f0000;
export const FLASH_SAVES_BYTES = 0x10000;
/** The least that can be programmed, and the least that can be erased. */
export const FLASH_PAGE_BYTES = 256;
export const FLASH_SECTOR_BYTES = 4096;
/** Erasing sixteen sectors at once takes about as long as three, one at a time. */
export const FLASH_BLOCK_BYTES = 0x10000;

/** In the firmware's binary_info, the id of the spare second-stage loader's address. */
export const INFO_ID_CAUTIOUS_BOOT2 = 0x32746f62;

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

// A record in the save log: offsets of little-endian u32 words. It starts on a flash page.
export const RECORD_MAGIC_AT = 0;
/** CRC-32 (zlib's) of everything from RECORD_FORMAT_AT to the save's last byte. */
export const RECORD_CHECKSUM_AT = 4;
export const RECORD_FORMAT_AT = 8;
/** One more than the highest in the log, of any game. */
export const RECORD_SEQUENCE_AT = 12;
export const RECORD_LENGTH_AT = 16;
/** As in the module's header. */
export const RECORD_GAME_ID_AT = 20;
export const RECORD_HEADER_BYTES = 36;

/** "PLOG". */
export const RECORD_MAGIC = 0x474f4c50;
export const RECORD_FORMAT = 1;

// A reel is a replay in the replay log. Its header begins as a record's does, but the checksum ends
// with the header.
/** As PORT_REPLAY_BEST_OF. */
export const REEL_BEST_OF_AT = 36;
export const REEL_REPLAY_CHECKSUM_AT = 40;
/** The sectors of the log that it fills, in order, a byte each. */
export const REEL_SECTORS_AT = 44;
export const REEL_MAX_SECTORS = 20;
export const REEL_HEADER_BYTES = 64;
/** The header has a page to itself, so that no torn write can leave it whole and the replay not. */
export const REEL_REPLAY_AT = 256;

/** "PTAP". */
export const REEL_MAGIC = 0x50415450;
export const REEL_FORMAT = 1;

export const MAX_CODE_BYTES = 0x18000;
export const MAX_MEMORY_BYTES = 0x1c000;
