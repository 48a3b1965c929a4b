// A keyboard repeats after one long gap, then at short ones. These ranges cover the defaults of
// X11, macOS and Windows; fingers seldom make that pattern with one key.
const MIN_FIRST_GAP_MS = 150;
const MAX_FIRST_GAP_MS = 1100;
export const MAX_REPEAT_GAP_MS = 100;
/** Presses closer than this were bunched by the link, and say nothing of the keyboard. */
const MIN_REPEAT_GAP_MS = 8;

/** Tells a held key from separate presses, in a terminal that sends both alike. */
export class RepeatDetector {
  private key = '';
  private lastMs = -Infinity;
  private state: 'pressed' | 'maybe-held' | 'held' = 'pressed';

  isRepeat(key: string, nowMs: number): boolean {
    const gapMs = key === this.key ? nowMs - this.lastMs : Infinity;
    this.key = key;
    this.lastMs = nowMs;
    if (gapMs >= MIN_FIRST_GAP_MS && gapMs <= MAX_FIRST_GAP_MS) {
      this.state = 'maybe-held';
    } else if (this.state === 'held') {
      if (gapMs > MAX_FIRST_GAP_MS) this.state = 'pressed';
    } else {
      const isShort = gapMs >= MIN_REPEAT_GAP_MS && gapMs <= MAX_REPEAT_GAP_MS;
      this.state = this.state === 'maybe-held' && isShort ? 'held' : 'pressed';
    }
    return this.state === 'held';
  }
}
