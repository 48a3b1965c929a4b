// Copies of the replay on show as it was a little earlier, so that a step back need not play it
// again from its start. They lie in the workspace.
import { MATCH_BYTES, MOST_SEATS, Match, shownMatch } from '../match/match';
import { SEAT_BYTES } from '../match/seat';
import { Tenant, WORKSPACE, WORKSPACE_BYTES, workspace } from '../memory/workspace';
import { Measure, PLAYHEAD_BYTES, Playhead, playhead } from './playhead';

const STEPS_APART = 12;
/** The first copy is the survey's. */
const FIRST_AT = PLAYHEAD_BYTES + MATCH_BYTES;

/** A playhead, and after it its match. */
@unmanaged
class Copy {
  @inline
  get head(): Playhead {
    return changetype<Playhead>(this);
  }

  @inline
  get match(): Match {
    return changetype<Match>(changetype<usize>(this) + PLAYHEAD_BYTES);
  }

  take(): void {
    assert(workspace.isLentTo(Tenant.Checkpoints), 'the replay lacks the workspace');
    memory.copy(changetype<usize>(this.head), changetype<usize>(playhead), PLAYHEAD_BYTES);
    memory.copy(changetype<usize>(this.match), changetype<usize>(shownMatch), bytesInUse());
  }

  putBack(): void {
    assert(workspace.isLentTo(Tenant.Checkpoints), 'the replay lacks the workspace');
    memory.copy(changetype<usize>(playhead), changetype<usize>(this.head), PLAYHEAD_BYTES);
    memory.copy(changetype<usize>(shownMatch), changetype<usize>(this.match), bytesInUse());
  }
}

export const surveysCopy = changetype<Copy>(WORKSPACE);

/** An empty seat is left out, which doubles the copies that fit. */
function bytesInUse(): i32 {
  return MATCH_BYTES - (MOST_SEATS - shownMatch.seatCount) * SEAT_BYTES;
}

/** A stack that forgets its oldest. */
@unmanaged
class Checkpoints {
  private newest: i32;
  private count: i32;

  clear(): void {
    this.count = 0;
  }

  /** Call when the playhead has moved on. */
  follow(): void {
    if (playhead.steps < STEPS_APART + (this.count != 0 ? this.top.head.steps : 0)) return;
    this.newest++;
    this.count = min(this.count + 1, capacity());
    this.top.take();
  }

  /** Goes back to the last one that is short of the target. False if there is none. */
  returnBefore(measure: Measure, target: i32): bool {
    for (; this.count != 0; this.count--, this.newest--) {
      if (this.top.head.by(measure) >= target) continue;
      this.top.putBack();
      return true;
    }
    return false;
  }

  private get top(): Copy {
    const slot = this.newest % capacity();
    return changetype<Copy>(WORKSPACE + FIRST_AT + slot * (PLAYHEAD_BYTES + bytesInUse()));
  }
}

function capacity(): i32 {
  if (WORKSPACE_BYTES < 2 * FIRST_AT) ERROR('the workspace has no room for a checkpoint');
  return (WORKSPACE_BYTES - FIRST_AT) / (PLAYHEAD_BYTES + bytesInUse());
}

export const checkpoints = changetype<Checkpoints>(memory.data(offsetof<Checkpoints>(), 4));
