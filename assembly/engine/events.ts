/** Bits. */
export const enum Event {
  Moved = 0x001,
  Turned = 0x002,
  Fell = 0x004,
  Spawned = 0x008,
  Held = 0x010,
  Locked = 0x020,
  LevelledUp = 0x040,
  Ended = 0x080,
  Rose = 0x100,
  /** The rows that wait to enter have changed. */
  Threatened = 0x200,
  /** The piece that has just locked took more presses than it needed. */
  Faulted = 0x400,
  /** The whole position is another, as after an undo. */
  Replaced = 0x800,
}

/** What has happened in a game, for whoever owns it. Nothing here is stored. */
@unmanaged
export class Events {
  // The owner takes these three, and clears them.
  kinds: Event;
  changedRows: i32;
  /** Rows sent that have yet to reach the other side. */
  outgoing: i32;

  // The last lock.
  lockWasBackToBack: i32;
  lockWasPerfect: i32;
  lockPiece: i32;
  lockX: i32;
  lockY: i32;

  @inline
  note(event: Event): void {
    this.kinds |= event;
  }
}
