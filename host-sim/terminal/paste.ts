import { isInterrupt } from '../play/bindings.js';
import type { KeyEvent } from '../play/input.js';
import type { UserEvent } from './events.js';

/** One read is pasted text if it has this many characters that mean nothing to the game, */
const STRANGERS = 3;
/** or has one of those among this many different characters. */
const VARIETY = 6;

function isTyped(event: UserEvent): event is KeyEvent {
  return event.type === 'key' && event.action === 'press' && !isInterrupt(event.key);
}

/** Takes a paste out of one read, for terminals that do not bracket theirs. Releases and Ctrl-C stay. */
export function withoutPaste(
  events: readonly UserEvent[],
  isBound: (key: string) => boolean,
): readonly UserEvent[] {
  const keys = events.filter(isTyped).map(({ key }) => key);
  const characters = keys.filter((key) => key.length === 1 || key === 'comma');
  const strangers = characters.filter((key) => !isBound(key)).length;
  const isPaste = strangers >= STRANGERS || (strangers > 0 && new Set(characters).size >= VARIETY);
  return isPaste ? events.filter((event) => !isTyped(event)) : events;
}
