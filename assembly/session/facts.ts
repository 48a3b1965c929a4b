// What can be going on, and what is true of each. main/activities.ts calls an activity's own file.
import { Rows } from '../memory/table';
import { Tenant } from '../memory/workspace';

export const enum Activity {
  /** The title and its menus. */
  None,
  Ranked,
  /** A game that was set up, taken from a replay, or is played by the host's demo. */
  Practice,
  /** A position with a lesson. */
  Puzzle,
  Drill,
  /** A lesson, played by its solution. */
  Solution,
  /** Begun because the title was left alone. */
  Demo,
  Watching,
  /** Waiting for a rival, or settling terms with one. */
  Lobby,
  /** A match against that rival, and its results. */
  Duel,
}

export const enum Undo {
  Never,
  /** Only in a mode that cannot be lost. */
  WhereImmortal,
  Always,
}

@unmanaged
export class ActivityFacts {
  @inOrder activity: Activity;
  /** Its match is the one that `request` asks for, and can be started again. */
  isRequested: i32 = true;
  /** Someone plays its match: it can be paused, and comes to an end. */
  isPlayed: i32 = true;
  isRecorded: i32 = true;
  /** Its match is suspended in the save when it is paused, and counts when it ends. */
  isRanked: i32 = false;
  undo: Undo = Undo.Always;
  /** Nobody has asked for it: it is silent, cannot be paused, and any press ends it. */
  isForShow: i32 = false;
  /** Another device plays its match too, so its own file says when play goes on. */
  isShared: i32 = false;
  /** Who has the workspace, unless bots or undo do. */
  tenant: Tenant = Tenant.Nobody;
}

// prettier-ignore
export const ACTIVITIES = pack<Rows<ActivityFacts>>([
  { activity: Activity.None, isRequested: false, isPlayed: false, isRecorded: false, undo: Undo.Never },
  { activity: Activity.Ranked, isRanked: true, undo: Undo.WhereImmortal },
  { activity: Activity.Practice },
  { activity: Activity.Puzzle },
  // It deals its pieces outside the rules, so no replay could follow it.
  { activity: Activity.Drill, isRecorded: false, undo: Undo.Never },
  { activity: Activity.Solution, isPlayed: false, isRecorded: false },
  { activity: Activity.Demo, isRecorded: false, undo: Undo.Never, isForShow: true },
  { activity: Activity.Watching, isRequested: false, isPlayed: false, isRecorded: false, undo: Undo.Never, tenant: Tenant.Checkpoints },
  { activity: Activity.Lobby, isRequested: false, isPlayed: false, isRecorded: false, undo: Undo.Never },
  { activity: Activity.Duel, isRequested: false, undo: Undo.Never, isShared: true, tenant: Tenant.Bots },
]);
