// While a replay is watched, a copy of it runs ahead to find where its finesse faults are.
import { VERDICT_NONE } from '../interface';
import { judgesFinesse } from '../engine/finesse';
import { surveysCopy } from './checkpoints';
import { Measure, Playhead } from './playhead';

export const TIMELINE_CELLS = 22;

@unmanaged
class Survey {
  /** The time that one cell of the timeline stands for. */
  cellMs: i32;
  /** A bit for each cell in which there is a fault. */
  faultyCells: i32;

  /** Of those found so far. */
  @inline
  get faults(): i32 {
    return surveysCopy.head.faults;
  }

  get isDone(): bool {
    return (
      surveysCopy.head.reader.verdict != VERDICT_NONE ||
      !judgesFinesse(surveysCopy.match.player.game)
    );
  }

  cellOf(head: Playhead): i32 {
    return head.atMs / this.cellMs;
  }

  /** Call with the playhead at the start. */
  begin(lengthMs: i32): void {
    this.cellMs = lengthMs / TIMELINE_CELLS + 1;
    this.faultyCells = 0;
    surveysCopy.take();
  }

  /** Returns whether it has marked another cell. */
  work(work: i32): bool {
    const head = surveysCopy.head;
    const before = this.faultyCells;
    while (work > 1 && !this.isDone) {
      work = head.playTo(surveysCopy.match, Measure.Faults, head.faults + 1, work);
      if (head.waste != 0) this.faultyCells |= 1 << this.cellOf(head);
    }
    return this.faultyCells != before;
  }
}

export const survey = changetype<Survey>(memory.data(offsetof<Survey>(), 4));
