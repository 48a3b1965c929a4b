/** "Doubtful" is the start of a slow keyboard's repeating, or else the end of a double tap. */
export type Stroke = 'press' | 'doubtful' | 'repeat';

export interface KeyEvent {
  readonly type: 'key';
  /** As `keyName` gives it, or a chord such as "ctrl+c". */
  readonly key: string;
  readonly action: 'press' | 'repeat' | 'release';
  /** From a screen without key releases, which reports only presses: what this one seems to be. */
  readonly stroke?: Stroke;
}

export type Input = (
  | KeyEvent
  /** On a cell of the framebuffer. */
  | { readonly type: 'click'; readonly cell: number }
  /** The bits of `held` that are down from now on, by other means than keys: touch or a gamepad. */
  | { readonly type: 'buttons'; readonly bits: number }
  | { readonly type: 'focus-lost' }
) & {
  /** When it happened by the steady clock, if the host knows that better than "now". */
  readonly steadyMs?: number;
};
