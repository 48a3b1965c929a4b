import type { Stroke } from '../play/input.js';
import { MAX_REPEAT_GAP_MS } from '../play/keyboard.js';
import { BUNCHED_MS } from '../play/pacer.js';

// A keyboard repeats after one long gap, then at short ones. These ranges cover the defaults of
// X11, macOS and Windows; fingers seldom make that pattern with one key.
const MIN_FIRST_GAP_MS = 150;
const MAX_FIRST_GAP_MS = 1100;
/** The two halves of a double tap are no closer than this. */
const MIN_FINGER_GAP_MS = 50;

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
