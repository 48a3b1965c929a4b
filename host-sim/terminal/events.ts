import type { KeyEvent } from '../play/input.js';

/** Counted from 0: in character cells, or in pixels if the terminal was asked for those. */
export interface ClickEvent {
  readonly type: 'click';
  readonly x: number;
  readonly y: number;
}

export interface FocusLostEvent {
  readonly type: 'focus-lost';
}

/** Any other sequence, less its first ESC and its terminator: it may be the answer to a question. */
export interface ReplyEvent {
  readonly type: 'reply';
  readonly text: string;
}

export type UserEvent = KeyEvent | ClickEvent | FocusLostEvent;
export type TerminalEvent = UserEvent | ReplyEvent;
