/* eslint-disable no-control-regex -- control codes are this file's subject */
import { decodeCharacter, decodeSequence } from './decode.js';
import type { TerminalEvent } from './events.js';

const ESC = '\x1b';
const PASTE_START = '[200~';
const PASTE_END = '\x1b[201~';
const MAX_SEQUENCE_LENGTH = 1024;

/** How long a lone ESC waits to become a sequence before it counts as the Esc key. */
const ESCAPE_KEY_MS = 100;
/** How long a silence ends a sequence or a paste that was cut off. */
const CUT_OFF_MS = 1000;

// In order: an old-style mouse report, the Linux console's function keys, CSI, SS3, a string.
const WHOLE =
  /\x1b(?:(\[M[^]{3}|\[\[[A-E]|\[(?![M[])[ -?]*[@-~]|O[0-?]*[@-~])|((?:_G|P[\d>!]|\]\d)[ -~]*)(?:\x07|\x1b\\))/y;
const BEGUN = /\x1b(?:\[M[^]{0,2}|\[\[|\[[ -?]*|O[0-?]*|[_P\]]|(?:_G|P[\d>!]|\]\d)[ -~]*\x1b?)?$/y;
const BROKEN = /\x1b[[O][ -?]*/y;

/** Characters of two and three bytes in UTF-8, and the start of one at the end of a read. */
const WIDE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}/y;
const WIDE_BEGUN = /(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?)$/y;

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Cuts a terminal's bytes into events, however they are split across reads. Pastes are dropped. */
export class InputParser {
  private pending = '';
  private pasting = false;
  private escapeExpired = false;

  /** After this much silence, call `expire`. */
  get patienceMs(): number {
    if (this.pasting) return CUT_OFF_MS;
    if (this.pending === '') return Infinity;
    return this.pending === ESC ? ESCAPE_KEY_MS : CUT_OFF_MS;
  }

  /** `bytes` holds one character for each byte. */
  feed(bytes: string): TerminalEvent[] {
    // On a very slow link the ESC that was taken for a key may have begun a sequence after all.
    const lateTail = this.escapeExpired && /^[[O]/.test(bytes);
    const text = (lateTail ? ESC : this.pending) + bytes;
    this.escapeExpired = false;
    this.pending = '';

    const events: (TerminalEvent | null)[] = [];
    for (let index = 0; index < text.length;) {
      if (this.pasting) index = this.skipPaste(text, index);
      else if (text[index] === ESC) index = this.readEscape(text, index, events);
      else index = this.readCharacter(text, index, events);
    }
    return events.filter((event) => event !== null);
  }

  expire(): TerminalEvent[] {
    this.escapeExpired = this.pending === ESC && !this.pasting;
    this.pending = '';
    this.pasting = false;
    return this.escapeExpired ? [{ type: 'key', key: 'escape', action: 'press' }] : [];
  }

  private skipPaste(text: string, index: number): number {
    const end = text.indexOf(PASTE_END, index);
    this.pasting = end < 0;
    if (end >= 0) return end + PASTE_END.length;
    this.pending = text.slice(Math.max(index, text.length - PASTE_END.length));
    return text.length;
  }

  private readCharacter(text: string, index: number, events: (TerminalEvent | null)[]): number {
    const wide = matchAt(WIDE, text, index)?.[0];
    if (wide) {
      events.push(decodeCharacter(Buffer.from(wide, 'latin1').toString()));
      return index + wide.length;
    }
    if (matchAt(WIDE_BEGUN, text, index)) {
      this.pending = text.slice(index);
      return text.length;
    }
    if (text.charCodeAt(index) < 0x80) events.push(decodeCharacter(text.charAt(index)));
    return index + 1;
  }

  private readEscape(text: string, index: number, events: (TerminalEvent | null)[]): number {
    const whole = matchAt(WHOLE, text, index);
    if (whole) {
      const sequence = whole[1] ?? whole[2] ?? '';
      if (sequence === PASTE_START) this.pasting = true;
      else events.push(decodeSequence(sequence));
      return index + whole[0].length;
    }
    if (matchAt(BEGUN, text, index)) {
      if (text.length - index <= MAX_SEQUENCE_LENGTH) this.pending = text.slice(index);
      return text.length;
    }
    const broken = matchAt(BROKEN, text, index);
    if (broken) return index + broken[0].length;
    events.push(decodeCharacter(ESC));
    return index + 1;
  }
}
