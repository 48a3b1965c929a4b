// A keyboard repeats after one long gap, then at short ones. These ranges cover the defaults of
// X11, macOS and Windows; fingers seldom make that pattern with one key.
const MIN_FIRST_GAP_MS = 150;
const MAX_FIRST_GAP_MS = 1100;
export const MAX_REPEAT_GAP_MS = 100;
/** The two halves of a double tap are no closer than this. */
const MIN_FINGER_GAP_MS = 50;
/** Presses closer than this were bunched by the link, and say nothing of the keyboard. */
export const BUNCHED_MS = 8;

/** "Doubtful" is the start of a slow keyboard's repeating, or else the end of a double tap. */
export type Stroke = 'press' | 'doubtful' | 'repeat';

/** Tells a held key from separate presses, in a terminal that sends both alike. */
export class RepeatDetector {
  private key = '';
  private lastMs = -Infinity;
  private state: 'pressed' | 'maybe-held' | 'held' = 'pressed';

  classify(key: string, nowMs: number): Stroke {
    const gapMs = key === this.key ? nowMs - this.lastMs : Infinity;
    this.key = key;
    this.lastMs = nowMs;
    if (gapMs >= MIN_FIRST_GAP_MS) {
      this.state = gapMs <= MAX_FIRST_GAP_MS ? 'maybe-held' : 'pressed';
    } else if (this.state === 'maybe-held' && gapMs >= BUNCHED_MS) {
      this.state = gapMs <= MAX_REPEAT_GAP_MS ? 'held' : 'pressed';
      if (this.state === 'held' && gapMs >= MIN_FINGER_GAP_MS) return 'doubtful';
    }
    return this.state === 'held' ? 'repeat' : 'press';
  }
}
