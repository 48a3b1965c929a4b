// The host's end of the USB link. docs/usb-link.md has the protocol.
import { randomInt } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { gameIdIn } from './backup.js';
import { CART_GAME_ID_BYTES, FLASH_SECTOR_BYTES, REEL_MAX_SECTORS } from './flash-map.js';
import { FrameReader, frameOf } from './link-frames.js';
import * as protocol from './link-protocol.js';

export const MAX_ITEM_BYTES = REEL_MAX_SECTORS * FLASH_SECTOR_BYTES;

/** A request is sent again after so long. The slowest flash erase takes 400 ms. */
const RESEND_MS = 500;
const SILENCE_MS = 5000;
const BUSY_POLL_MS = 20;
/** Several replays and a save, at the flash's slowest. */
const BUSY_MS = 15_000;
const RENEW_MS = protocol.LINK_LEASE_MS / 5;
/** A tag of 0 is left for messages whose reply nobody waits for. */
const LAST_TAG = 0xffff;
const WORD_BYTES = 4;
const HEARD_CHARACTERS = 1024;
const MOST_LINES = 100;
const READ_ATTEMPTS = 3;

/** A stream of bytes to a Pico, and the clock by which it is waited for. */
export interface Wire {
  nowMs(): number;
  write(bytes: Uint8Array): void;
  /** What has come, or nothing after `timeoutMs`. Throws once the Pico is unplugged. */
  read(timeoutMs: number): Promise<Uint8Array>;
}

export interface Hello {
  /** Whose saves the module on the Pico uses. */
  readonly gameId: string;
  readonly version: string;
}

/** A save or a replay in the Pico's flash. */
export interface Item {
  readonly length: number;
  readonly checksum: number;
}

/** A replay as the Pico has played it. */
export interface Tried {
  /** The module's RESULT_. The rest means nothing unless it is RESULT_OK. */
  readonly result: number;
  readonly tookMs: number;
  readonly verdict: number;
  readonly score: number;
  readonly lines: number;
  readonly pieces: number;
  readonly timeMs: number;
}

interface Reply {
  readonly status: number;
  readonly body: Buffer;
}

/** What to do when a sync is cut short. Each side then has its old save or its new one. */
export const TRY_AGAIN = 'Nothing is lost: plug it in again, and run the command again.';

/** The Pico did not answer. `heard` is the text that it did send, such as a fault. */
export class SilenceError extends Error {
  constructor(readonly heard: string) {
    super(`the Pico has stopped answering. ${TRY_AGAIN}`);
  }
}

const FAILURES: Record<number, string> = {
  [protocol.LINK_BUSY]: 'the game on the Pico would not pause',
  [protocol.LINK_MISMATCH]: 'the save did not reach the Pico whole',
  [protocol.LINK_FLASH_FAILED]: "the Pico's flash would not take the save",
};

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * WORD_BYTES);
  values.forEach((value, index) => bytes.writeUInt32LE(value, index * WORD_BYTES));
  return bytes;
}

function requestFrame(kind: number, tag: number, body: Uint8Array): Buffer {
  const request = Buffer.concat([Buffer.alloc(protocol.LINK_HEADER_BYTES), body]);
  request.writeUInt8(protocol.LINK_VERSION, protocol.LINK_VERSION_AT);
  request.writeUInt8(kind, protocol.LINK_KIND_AT);
  request.writeUInt16LE(tag, protocol.LINK_TAG_AT);
  return frameOf(request);
}

function isCarried(message: Buffer): boolean {
  return message[protocol.LINK_KIND_AT] === protocol.LINK_REPLY + protocol.LINK_CARRIED;
}

function bodyOf({ status, body }: Reply, leastBytes: number): Buffer {
  if (status === protocol.LINK_OK && body.length >= leastBytes) return body;
  throw new Error(FAILURES[status] ?? `the Pico's answer makes no sense (status ${status})`);
}

function checkVersion(version: number): void {
  if (version === protocol.LINK_VERSION) return;
  throw new Error(
    version > protocol.LINK_VERSION
      ? "the Pico's firmware is newer than this command: install the Picomino that it came with"
      : "the Pico's firmware is older than this command: update it with `picomino flash`",
  );
}

export class Link {
  /** Bytes from the module's cable, which come for as long as a lease lasts. */
  onCarried: (bytes: Uint8Array) => void = () => undefined;
  private readonly reader = new FrameReader();
  /** Random at first, so that a reply left over from an earlier run is not taken for ours. */
  private tag = randomInt(LAST_TAG);
  private heard = '';

  constructor(private readonly wire: Wire) {}

  async hello(): Promise<Hello> {
    const body = bodyOf(await this.ask(protocol.LINK_HELLO), CART_GAME_ID_BYTES);
    return { gameId: gameIdIn(body, 0), version: body.toString('latin1', CART_GAME_ID_BYTES) };
  }

  /** Pauses the game, and waits until all that it has to keep is in flash. */
  async open(number: number): Promise<Item | undefined> {
    const reply = await this.ask(protocol.LINK_OPEN, words(number));
    if (reply.status === protocol.LINK_NO_SUCH_ITEM) return undefined;
    const body = bodyOf(reply, 2 * WORD_BYTES);
    const length = body.readUInt32LE(0);
    if (length > MAX_ITEM_BYTES) throw new Error(`the Pico offers ${length} bytes, too many`);
    return { length, checksum: body.readUInt32LE(WORD_BYTES) };
  }

  /** Reads the item last opened. Gives undefined if the bytes are not the ones promised. */
  async read({ length, checksum }: Item): Promise<Buffer | undefined> {
    const bytes = Buffer.alloc(length);
    for (let offset = 0; offset < length;) {
      const body = bodyOf(await this.ask(protocol.LINK_READ, words(offset)), WORD_BYTES + 1);
      offset += body.copy(bytes, offset, WORD_BYTES);
    }
    return crc32(bytes) === checksum ? bytes : undefined;
  }

  /** Gives undefined if the Pico has never saved. */
  async readSave(): Promise<Buffer | undefined> {
    for (let attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
      const item = await this.open(protocol.LINK_ITEM_SAVE);
      if (!item?.length) return undefined;
      const save = await this.read(item);
      if (save) return save;
    }
    throw new Error("the Pico's save keeps changing while it is read");
  }

  /** Gives the module's RESULT_. The merged save is in flash once the next `open` returns. */
  mergeScores(save: Uint8Array): Promise<number> {
    return this.deliverSave(protocol.LINK_MERGE, save);
  }

  /** Gives the module's RESULT_. The Pico then restarts, and the link is of no more use. */
  restore(save: Uint8Array): Promise<number> {
    return this.deliverSave(protocol.LINK_RESTORE, save);
  }

  /** Lines of "Name: words" about the board. Undefined if its firmware is too old to have any. */
  async describe(): Promise<string[] | undefined> {
    const lines: string[] = [];
    while (lines.length < MOST_LINES) {
      const reply = await this.ask(protocol.LINK_DESCRIBE, words(lines.length));
      if (reply.status === protocol.LINK_BAD_REQUEST) return undefined;
      if (reply.status === protocol.LINK_NO_SUCH_ITEM) break;
      lines.push(bodyOf(reply, 1).toString('latin1'));
    }
    return lines;
  }

  /** Leaves the replay's end on the panel. Undefined if that would have ended somebody's game. */
  async tryReplay(replay: Uint8Array): Promise<Tried | undefined> {
    const reply = await this.deliver(protocol.LINK_TRY_REPLAY, replay);
    if (reply.status === protocol.LINK_IN_USE) return undefined;
    const body = bodyOf(reply, 7 * WORD_BYTES);
    const word = (number: number): number => body.readInt32LE(number * WORD_BYTES);
    return {
      result: word(0),
      tookMs: word(1) / 1000,
      verdict: word(2),
      score: word(3),
      lines: word(4),
      pieces: word(5),
      timeMs: word(6),
    };
  }

  /** Makes USB the module's cable for a while. False if the firmware or the game plays no duels. */
  async lease(): Promise<boolean> {
    return (await this.ask(protocol.LINK_CARRY)).status === protocol.LINK_OK;
  }

  /** Keeps the lease up. It ends only by throwing, when the Pico has gone. */
  async keepLease(): Promise<void> {
    while (await this.lease()) await this.listen(RENEW_MS, () => false);
    throw new Error('the Pico no longer plays duels');
  }

  /** Bytes for the module's cable. They are sent once, since the module makes up for any loss. */
  carry(bytes: Uint8Array): void {
    for (let offset = 0; offset < bytes.length; offset += protocol.LINK_CHUNK_BYTES) {
      const chunk = bytes.subarray(offset, offset + protocol.LINK_CHUNK_BYTES);
      this.wire.write(requestFrame(protocol.LINK_CARRY, 0, chunk));
    }
  }

  private async deliverSave(kind: number, save: Uint8Array): Promise<number> {
    return bodyOf(await this.deliver(kind, save), WORD_BYTES).readInt32LE(0);
  }

  /** Fills the module's inbox, and then makes a request about it. */
  private async deliver(kind: number, bytes: Uint8Array): Promise<Reply> {
    for (let offset = 0; offset < bytes.length; offset += protocol.LINK_CHUNK_BYTES) {
      const chunk = bytes.subarray(offset, offset + protocol.LINK_CHUNK_BYTES);
      bodyOf(await this.ask(protocol.LINK_WRITE, Buffer.concat([words(offset), chunk])), 0);
    }
    return this.ask(kind, words(bytes.length, crc32(bytes)));
  }

  /** Asks again for as long as the Pico is busy. */
  private async ask(kind: number, body: Uint8Array = words()): Promise<Reply> {
    const giveUpMs = this.wire.nowMs() + BUSY_MS;
    for (;;) {
      const reply = await this.exchange(kind, body);
      if (reply.status !== protocol.LINK_BUSY || this.wire.nowMs() >= giveUpMs) return reply;
      await this.listen(BUSY_POLL_MS, () => false);
    }
  }

  private async exchange(kind: number, body: Uint8Array): Promise<Reply> {
    const tag = (this.tag = (this.tag % LAST_TAG) + 1);
    const isReply = (message: Buffer): boolean =>
      message.length >= protocol.LINK_HEADER_BYTES &&
      message.readUInt8(protocol.LINK_KIND_AT) >= protocol.LINK_REPLY &&
      message.readUInt16LE(protocol.LINK_TAG_AT) === tag;

    for (let waitedMs = 0; waitedMs < SILENCE_MS; waitedMs += RESEND_MS) {
      this.wire.write(requestFrame(kind, tag, body));
      const reply = await this.listen(RESEND_MS, isReply);
      if (!reply) continue;
      checkVersion(reply.readUInt8(protocol.LINK_VERSION_AT));
      return {
        status: reply.readUInt8(protocol.LINK_KIND_AT) - protocol.LINK_REPLY,
        body: reply.subarray(protocol.LINK_HEADER_BYTES),
      };
    }
    throw new SilenceError(this.heard);
  }

  private async listen(
    forMs: number,
    isWanted: (message: Buffer) => boolean,
  ): Promise<Buffer | undefined> {
    const endMs = this.wire.nowMs() + forMs;
    for (let leftMs = forMs; leftMs > 0; leftMs = endMs - this.wire.nowMs()) {
      const bytes = await this.wire.read(leftMs);
      this.heard = (this.heard + Buffer.from(bytes).toString('latin1')).slice(-HEARD_CHARACTERS);
      const messages = this.reader.take(bytes);
      for (const message of messages.filter(isCarried)) {
        this.onCarried(message.subarray(protocol.LINK_HEADER_BYTES));
      }
      const wanted = messages.find(isWanted);
      if (wanted) return wanted;
    }
    return undefined;
  }
}
