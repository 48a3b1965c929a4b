import * as abi from '../../assembly/interface.js';
import type { HostAbilities } from '../module/abilities.js';
import { Picomino } from '../module/picomino.js';
import { messageOf } from '../module/words.js';
import { bootAwake } from './boot.js';
import type { Clock } from './clock.js';
import type { Notices } from './notices.js';
import type { Keeper } from './playable-game.js';
import { ReplayShelf } from './replay-shelf.js';
import { SAVE_FILE, SaveFile } from './save-file.js';
import type { Store } from './store.js';
import { WriteQueue } from './write-queue.js';

export interface KeeperParts {
  readonly store: Store;
  readonly clock: Clock;
  readonly notices: Notices;
  /** What to tell the module before it boots. */
  readonly host?: HostAbilities;
}

/** Boots the player's module from a store, and is the only way between the two from then on. */
export class DataKeeper implements Keeper {
  replays: ReplayShelf;

  private readonly saveFile: SaveFile;
  private readonly writes: WriteQueue;
  /** What the game booted from. Its own save block is empty until it first saves. */
  private bootSave: Uint8Array | undefined;
  private saveCount = 0;
  private replayCount = 0;
  /** Of this run. It can be watched even if it could not be stored. */
  private lastReplay: Uint8Array | undefined;
  private lastReplayAtMs = 0;

  constructor(
    private wasm: WebAssembly.Module,
    private readonly parts: KeeperParts,
  ) {
    const { store, clock, notices } = parts;
    this.replays = new ReplayShelf(wasm, store);
    this.saveFile = new SaveFile(store, clock, (text) => notices.warn(text));
    this.writes = new WriteQueue(store, clock, notices);
  }

  boot(): Picomino {
    const { host } = this.parts;
    try {
      this.bootSave = this.saveFile.read();
    } catch (error) {
      this.writes.complain(error);
      return bootAwake(this.wasm, { host });
    }
    return this.withLastReplay(bootAwake(this.wasm, { save: this.bootSave, host }));
  }

  /** Call it once the game is sure to be played: until then nothing in the store is changed. */
  begin(game: Picomino): void {
    const result = game.port(abi.PORT_SAVE_RESULT);
    if (result === abi.RESULT_OK) return;
    this.bootSave = undefined;
    this.writes.add(SAVE_FILE, () => this.saveFile.respect(result));
  }

  /** Carries a game over to another build. If that throws, the old one is still good, and paused. */
  async handOver(old: Picomino, wasm: WebAssembly.Module): Promise<Picomino> {
    old.command(abi.COMMAND_PAUSE);
    this.collect(old);
    await this.flush();
    const refusal = 'the new build cannot read the save of the old one';
    return this.bootAfter(old, wasm, this.saveOf(old), refusal);
  }

  /** For a game that cannot merge saves: this one takes the place of its own, in a new module. */
  replaceSave(old: Picomino, save: Uint8Array): Picomino {
    const game = this.bootAfter(old, this.wasm, save, 'the game cannot read this save');
    this.parts.store.write(SAVE_FILE, save);
    this.saveFile.read();
    return game;
  }

  /** Takes in a save from elsewhere, and returns the module's RESULT_. */
  openSave(game: Picomino, save: Uint8Array): number {
    const verdict = new Picomino(this.wasm).mergeSave(save);
    if (verdict !== abi.RESULT_OK) return verdict;
    if (game.port(abi.PORT_SAVE_RESULT) === abi.RESULT_NEWER) {
      const place = this.parts.store.placeOf(SAVE_FILE);
      throw new Error(`${place} is from a newer Picomino, and is left alone`);
    }
    // What another copy has just stored must be added up before the larger totals are chosen.
    this.catchUp(game);
    const result = game.openSave(save);
    // A module of an earlier release lacks that command.
    return result === abi.RESULT_REFUSED ? game.mergeSave(save) : result;
  }

  catchUp(game: Picomino): void {
    this.saveFile.catchUp(game);
  }

  /** Whether a game waits in the save, be it on show or not. */
  hasSuspendedGame(game: Picomino): boolean {
    const booted = new Picomino(this.wasm, { save: this.saveOf(game) });
    return booted.port(abi.PORT_SCENE) === abi.SCENE_PAUSE;
  }

  collect(game: Picomino): void {
    if (game.port(abi.PORT_REPLAY_COUNT) !== this.replayCount) {
      this.replayCount = game.port(abi.PORT_REPLAY_COUNT);
      const replay = game.lastReplay();
      if (replay) this.keepReplay(replay);
    }
    if (game.port(abi.PORT_SAVE_COUNT) !== this.saveCount) {
      this.saveCount = game.port(abi.PORT_SAVE_COUNT);
      // A merge may end a game that this copy or another had suspended.
      this.writes.add(SAVE_FILE, () => this.saveFile.store(game).then(() => this.collect(game)));
    }
    const wanted = game.port(abi.PORT_REPLAY_WANTED);
    if (wanted !== 0) game.supplyReplay(this.findReplay(wanted, game) ?? null);
  }

  flush(): Promise<void> {
    return this.writes.flush();
  }

  private saveOf(game: Picomino): Uint8Array | undefined {
    return game.port(abi.PORT_SAVE_LENGTH) > 0 ? game.save() : this.bootSave;
  }

  private bootAfter(
    old: Picomino,
    wasm: WebAssembly.Module,
    save: Uint8Array | undefined,
    refusal: string,
  ): Picomino {
    const game = bootAwake(wasm, { save, nowMs: old.nowMs, host: this.parts.host });
    if (game.port(abi.PORT_SAVE_RESULT) !== abi.RESULT_OK) throw new Error(refusal);
    this.wasm = wasm;
    this.replays = new ReplayShelf(wasm, this.parts.store);
    this.bootSave = save;
    this.saveCount = 0;
    this.replayCount = 0;
    return this.withLastReplay(game);
  }

  private keepReplay(replay: Uint8Array): void {
    const { store, clock, notices } = this.parts;
    this.lastReplay = replay;
    // Two games can end in one millisecond, and must still be listed in order.
    this.lastReplayAtMs = Math.max(clock.calendarMs(), this.lastReplayAtMs + 1);
    const endedAtMs = this.lastReplayAtMs;
    this.writes.add(`replay ${endedAtMs}`, () => {
      const name = this.replays.keep(replay, endedAtMs);
      notices.mention(`Replay kept as ${store.placeOf(name)}`, 'replay');
    });
  }

  /** Answers PORT_REPLAY_WANTED. */
  private findReplay(wanted: number, game: Picomino): Uint8Array | undefined {
    const { store, notices } = this.parts;
    try {
      if (wanted === abi.REPLAY_LAST) return this.lastReplay ?? this.replays.newest();
      const mode = game.modes.find(({ id }) => id + 1 === wanted)?.name;
      const [best] = mode === undefined ? [] : game.best(mode);
      return mode && best ? this.replays.bestOf(mode, best) : undefined;
    } catch (error) {
      notices.warn(`Cannot read the replays in ${store.placeOf()}: ${messageOf(error)}.`);
      return undefined;
    }
  }

  /** A module of the first release cannot ask for the last game, and looks for it on its tape. */
  private withLastReplay(game: Picomino): Picomino {
    const cannotAsk = game.modes.length > 0 && game.port(abi.PORT_INTERFACE_REVISION) === 0;
    const replay = cannotAsk && this.findReplay(abi.REPLAY_LAST, game);
    if (replay) game.loadReplay(replay);
    return game;
  }
}
