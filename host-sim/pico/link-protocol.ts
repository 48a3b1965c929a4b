// The USB link between the `picomino` command and the firmware, as docs/usb-link.md describes it. The C
// header is generated from this file, so it holds nothing but whole-number constants.

export const LINK_VERSION = 1;

// A message: offsets into it. These four bytes mean the same in every version.
export const LINK_VERSION_AT = 0;
/** A request, or LINK_REPLY with a status. */
export const LINK_KIND_AT = 1;
/** A u16 that the host chooses and the reply repeats. */
export const LINK_TAG_AT = 2;
/** Then come little-endian u32 words, and after them any bytes. */
export const LINK_HEADER_BYTES = 4;

/** The most that one LINK_READ or LINK_WRITE carries. */
export const LINK_CHUNK_BYTES = 192;
/** The header, one word and a chunk. */
export const LINK_MESSAGE_BYTES = 200;

// Requests. Any of them may be sent again if its reply is lost.
/** Gives the game id, then the firmware's version as text. */
export const LINK_HELLO = 1;
/** Takes an item. Pauses the game, and gives the item's length and CRC-32. */
export const LINK_OPEN = 2;
/** Takes an offset, and gives a chunk of the open item. */
export const LINK_READ = 3;
/** Takes an offset and a chunk, and puts it in the module's inbox. */
export const LINK_WRITE = 4;
/** Takes the length and CRC-32 of the save in the inbox. Gives the RESULT_ of merging its scores. */
export const LINK_MERGE = 5;
/** As LINK_MERGE, but the save takes the place of the Pico's, and the Pico then restarts. */
export const LINK_RESTORE = 6;
/** Takes up to a chunk of bytes for the module's cable. Refused if the module plays no duels. */
export const LINK_CARRY = 7;
/** Takes a number from 0 up, and gives that line of text about the board. Needs no running game. */
export const LINK_DESCRIBE = 8;
/**
 * As LINK_MERGE, but the inbox holds a replay, which the module plays to its end. Gives the RESULT_,
 * the microseconds taken, and the report's verdict, score, lines, pieces and time.
 */
export const LINK_TRY_REPLAY = 9;

// Items.
export const LINK_ITEM_SAVE = 0;
/** The newest replay. Older ones follow it. */
export const LINK_ITEM_FIRST_REPLAY = 1;

export const LINK_REPLY = 0x80;

// Statuses.
export const LINK_OK = 0;
/** The request is of another LINK_VERSION. The reply's header has the firmware's. */
export const LINK_OTHER_VERSION = 1;
/** An unknown request, or one of the wrong length or out of range. */
export const LINK_BAD_REQUEST = 2;
/** Something is yet to be written to flash: ask again. */
export const LINK_BUSY = 3;
export const LINK_NO_SUCH_ITEM = 4;
/** The inbox does not hold what the host says that it sent. */
export const LINK_MISMATCH = 5;
export const LINK_FLASH_FAILED = 6;
/** Unasked, with a tag of 0, and only during a lease: the body is bytes from the module's cable. */
export const LINK_CARRIED = 7;
/** It would end a practice game or a duel. Nothing was done. */
export const LINK_IN_USE = 8;

/** For so long after each LINK_CARRY, the module's cable is USB and not the wire. */
export const LINK_LEASE_MS = 1500;
