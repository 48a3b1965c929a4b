import * as abi from '../../assembly/interface.js';
import { Picomino } from '../module/picomino.js';
import { dataFolder } from '../cli/files/data-folder.js';
import { keepReplay, newestReplayPath, readReplay } from '../cli/files/replays.js';
import { SaveFile } from '../cli/files/save-file.js';
import { causeOf } from '../cli/text/messages.js';
import { bootAwake } from './boot.js';
import type { Keeper } from './game-machine.js';

/** Boots games from the data folder, and writes their saves and replays back to it. */
export class DataKeeper implements Keeper {
  private readonly saveFile: SaveFile;
  private writing: Promise<void> = Promise.resolve();
  private hasFailed = false;
  private saveCount = 0;
  private replayCount = 0;

  constructor(
    private wasm: WebAssembly.Module,
    private readonly warn: (text: string) => void,
  ) {
    this.saveFile = new SaveFile(warn);
  }

  boot(): Picomino {
    let save: Uint8Array | undefined;
    try {
      save = this.saveFile.read();
    } catch (error) {
      this.fail(error);
    }
    return this.withLastReplay(bootAwake(this.wasm, { save }));
  }

  /** Call it once the game is sure to be played: until then nothing on disk is changed. */
  begin(game: Picomino): void {
    this.write(() => this.saveFile.respect(game.port(abi.PORT_SAVE_RESULT)));
  }

  /** Carries a game over to another build. If that throws, the old one is still good, and paused. */
  async handOver(old: Picomino, wasm: WebAssembly.Module): Promise<Picomino> {
    old.command(abi.COMMAND_PAUSE);
    this.collect(old);
    await this.flush();
    const game = bootAwake(wasm, { save: old.save(), nowMs: old.nowMs });
    if (game.port(abi.PORT_SAVE_RESULT) !== abi.RESULT_OK) {
      throw new Error('the new build cannot read the save of the old one');
    }
    this.wasm = wasm;
    this.saveCount = 0;
    this.replayCount = 0;
    return this.withLastReplay(game);
  }

  collect(game: Picomino): void {
    if (game.port(abi.PORT_SAVE_COUNT) !== this.saveCount) {
      this.saveCount = game.port(abi.PORT_SAVE_COUNT);
      this.write(() => this.saveFile.store(game));
    }
    if (game.port(abi.PORT_REPLAY_COUNT) !== this.replayCount) {
      this.replayCount = game.port(abi.PORT_REPLAY_COUNT);
      const replay = game.lastReplay();
      if (replay) this.write(() => keepReplay(replay, this.modeOf(replay)));
    }
  }

  async flush(): Promise<void> {
    for (let awaited; awaited !== this.writing;) await (awaited = this.writing);
  }

  /** The game itself may have gone on to another mode by now. */
  private modeOf(replay: Uint8Array): string {
    const viewer = new Picomino(this.wasm);
    viewer.playReplay(replay);
    return viewer.report().mode;
  }

  private withLastReplay(game: Picomino): Picomino {
    try {
      const path = newestReplayPath();
      if (path) game.loadReplay(readReplay(path));
    } catch (error) {
      if (!this.hasFailed) this.warn(`The last game cannot be watched: ${causeOf(error)}.`);
    }
    return game;
  }

  private write(task: () => Promise<void>): void {
    this.writing = this.writing.then(task).catch((error: unknown) => this.fail(error));
  }

  private fail(error: unknown): void {
    if (!this.hasFailed) this.warn(`Cannot save in ${dataFolder()}: ${causeOf(error)}.`);
    this.hasFailed = true;
  }
}
