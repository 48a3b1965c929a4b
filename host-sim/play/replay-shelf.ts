import { RESULT_OK } from '../../assembly/interface.js';
import { Picomino } from '../module/picomino.js';
import type { Details, Report, Standing } from '../module/records.js';
import { bestReplay, keptReplays, newestReplay, replayName } from './replay-files.js';
import { type Store, areEqual, readIfAble } from './store.js';

/** The replays in a store. A spare module reads them, which is never shown or played. */
export class ReplayShelf {
  private spare: Picomino | undefined;

  constructor(
    private readonly wasm: WebAssembly.Module,
    private readonly store: Store,
  ) {}

  private get reader(): Picomino {
    return (this.spare ??= new Picomino(this.wasm));
  }

  /** The RESULT_ that watching it would give. */
  judge(replay: Uint8Array): number {
    return this.reader.playReplay(replay);
  }

  /** The result recorded in a replay, if it can be read. */
  describe(replay: Uint8Array): (Report & Details) | undefined {
    const found = this.reader.describeReplay(replay);
    return typeof found === 'object' ? found : undefined;
  }

  /** Stores a replay under a name that says when it ended and in which mode, and returns that. */
  keep(replay: Uint8Array, endedAtMs: number): string {
    const mode = this.modeOf(replay);
    let name = replayName(endedAtMs, mode);
    // Another copy may have ended a game in the same millisecond.
    while (readIfAble(this.store, name, 1)) name = replayName(++endedAtMs, mode);
    this.store.write(name, replay);
    return name;
  }

  has(replay: Uint8Array): boolean {
    const names = keptReplays(this.store, this.modeOf(replay));
    return names.some((name) => areEqual(readIfAble(this.store, name, replay.length + 1), replay));
  }

  newest(): Uint8Array | undefined {
    return newestReplay(this.store);
  }

  bestOf(mode: string, standing: Standing): Uint8Array | undefined {
    return bestReplay(this.store, this.reader, mode, standing);
  }

  /** A module of the first release cannot describe a replay, and has to open it. */
  private modeOf(replay: Uint8Array): string {
    const described = this.describe(replay)?.mode;
    return described ?? (this.judge(replay) === RESULT_OK ? this.reader.report().mode : 'unknown');
  }
}
