import { Notices } from '../play/notices.js';
import { make, makeButton } from './dom.js';

const MOST_MESSAGES = 3;
const MOST_CHARACTERS = 400;
const MENTION_MS = 8000;
const WARNING_MS = 20_000;

function overlap(first: Element, second: Element): boolean {
  const [a, b] = [first.getBoundingClientRect(), second.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Short notes over a corner of the page. The run loop's notices are shown in the same way. */
export class Messages extends Notices {
  onShow: () => void = () => undefined;

  private readonly seen = new WeakSet<Element>();
  private standing: { text: string; message: HTMLElement | undefined } | undefined;

  constructor(private readonly list: HTMLElement) {
    super();
  }

  /** A topic is for routine news, such as a replay kept, which Files shows well enough. */
  override mention(text: string, topic?: string): void {
    if (topic === undefined) this.show(text, 'mention', MENTION_MS);
  }

  /** For trouble that lasts. It is said once, however often it happens. */
  override warn(text: string): void {
    if (!this.warnings.has(text)) this.refuse(text);
    this.warnings.add(text);
  }

  /** Stays until the next status. One that has been dismissed does not come back by being said again. */
  override setStatus(lines: readonly string[]): void {
    const text = lines.join(' ');
    if (text === this.standing?.text) return;
    this.standing?.message?.remove();
    this.standing = { text, message: text === '' ? undefined : this.show(text, 'warning') };
  }

  /** For a link or a file that cannot be used. */
  refuse(text: string): void {
    this.show(text, 'warning', WARNING_MS);
  }

  /** For what has stopped the game: it stays. */
  fail(text: string): void {
    if (!this.warnings.has(text)) this.show(text, 'warning');
    this.warnings.add(text);
  }

  /** Call it on each press: the player has had the chance to read what is there. */
  markSeen(): void {
    for (const message of this.list.children) this.seen.add(message);
  }

  /** Takes away what lies over a picture, but for a warning not yet seen. Returns whether it is now clear. */
  moveOff(picture: Element): boolean {
    for (const message of [...this.list.children].reverse()) {
      const mayGo = this.seen.has(message) || message.className === 'mention';
      if (mayGo && overlap(message, picture)) message.remove();
    }
    return ![...this.list.children].some((message) => overlap(message, picture));
  }

  private show(text: string, kind: string, ms?: number): HTMLElement {
    // A file's name could otherwise turn the words after it back to front.
    const plain = text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '?');
    const short = plain.length > MOST_CHARACTERS ? `${plain.slice(0, MOST_CHARACTERS)}…` : plain;
    const dismiss = (): void => message.remove();
    const message = make('div', make('p', short), makeButton('×', 'Dismiss', dismiss));
    message.className = kind;
    this.list.append(message);
    if (this.list.childElementCount > MOST_MESSAGES) this.list.firstElementChild?.remove();
    if (ms !== undefined) setTimeout(dismiss, ms);
    this.onShow();
    return message;
  }
}
