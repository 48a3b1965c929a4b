import * as abi from '../../assembly/interface.js';
import type { HostAbilities } from '../module/abilities.js';
import type { Picomino } from '../module/picomino.js';
import type { Mode, StartRequest } from '../module/records.js';
import { bootAwake } from '../play/boot.js';
import { ALL_BUTTONS } from '../play/buttons.js';
import { DataKeeper } from '../play/data-keeper.js';
import type { Input } from '../play/input.js';
import { PlayableCart } from '../play/playable-cart.js';
import { PlayableGame, PlayableReplay } from '../play/playable-game.js';
import { type LoopParts, RunLoop } from '../play/run-loop.js';
import { SAVE_FILE, readSave } from '../play/save-file.js';
import type { Store } from '../play/store.js';
import type { Meaning } from './controls.js';
import type { Naming } from './naming.js';

const BROWSER: HostAbilities = {
  flags: abi.HOST_HAS_VOICES | abi.HOST_LACKS_BACKLIGHT | abi.HOST_IS_FAST,
  missingButtons: ALL_BUTTONS,
};

export interface SessionParts extends Pick<LoopParts, 'keys' | 'notices' | 'clock' | 'screen'> {
  readonly wasm: WebAssembly.Module;
  readonly store: Store;
  readonly naming: Naming;
  readonly onStep: () => void;
  readonly onScreenshot: () => void;
}

interface Run {
  readonly playable: PlayableGame;
  readonly loop: RunLoop;
}

/** Practice has no opponent unless it names one, so a match gets the lowest grade. */
function asPractice(request: StartRequest, modes: readonly Mode[]): StartRequest {
  const isMatch = modes.some(({ name, hasAttacks }) => name === request.mode && hasAttacks);
  return { ...request, practice: true, opponent: request.opponent ?? (isMatch ? 1 : undefined) };
}

/** The player's game, and in front of it, at times, a replay from a file. */
export class Session {
  private own: Run;
  private viewing: Run | undefined;
  private isShown = false;

  constructor(private readonly parts: SessionParts) {
    this.own = this.bootFromStore();
    parts.naming.onChange = () => {
      for (const run of [this.own, this.viewing]) run?.loop.describeHost();
    };
  }

  /** The module that is on the screen. */
  get game(): Picomino {
    return this.front.playable.game;
  }

  get meaning(): Meaning {
    const { playable } = this.front;
    return playable instanceof PlayableCart ? 'buttons' : playable.isInPlay ? 'play' : 'menu';
  }

  private get front(): Run {
    return this.viewing ?? this.own;
  }

  /** Whether a key means anything to the game. One that does not is left to the browser. */
  takes(key: string): boolean {
    const { playable, loop } = this.front;
    return playable.keyRequest !== 0 || loop.bindingOf(key) !== undefined;
  }

  give(input: Input): void {
    this.front.loop.step([input]);
  }

  refresh(): void {
    this.front.loop.step();
  }

  show(): void {
    this.isShown = true;
    this.front.loop.start();
  }

  /** Pauses, saves, and stops every timer. */
  hide(): Promise<void> {
    this.isShown = false;
    return this.front.loop.stop();
  }

  /** Settles when the store has all that the game has asked to keep. */
  stored(): Promise<void> {
    return this.own.playable.flush();
  }

  /** Returns whether the game is practice, as it must be if another is suspended. */
  start(request: StartRequest): Promise<boolean> {
    return this.meanwhile(() => {
      const { game } = this.own.playable;
      const mustPractise = !request.practice && this.hasSuspendedGame();
      this.viewing = undefined;
      game.start(mustPractise ? asPractice(request, game.modes) : request);
      return mustPractise || request.practice === true;
    });
  }

  /** Returns the module's RESULT_ for the replay. It has a module of its own, for the sake of the tape. */
  async watch(replay: Uint8Array): Promise<number> {
    const game = this.bootWith(readSave(this.parts.store));
    const result = game.playReplay(replay);
    if (result !== abi.RESULT_OK) return result;
    await this.meanwhile(() => (this.viewing = this.runOf(new PlayableReplay(game))));
    return result;
  }

  /** The module's RESULT_ for a save: RESULT_REFUSED if it cannot tell one from any other file. */
  judgeSave(save: Uint8Array): number {
    const game = this.bootWith(undefined);
    return game.modes.length === 0 ? abi.RESULT_REFUSED : game.mergeSave(save);
  }

  /**
   * Takes a good save's settings and suspended game in place of these, and merges the scores. If a
   * game is suspended here, it takes only the scores, and returns false.
   */
  openSave(save: Uint8Array): Promise<boolean> {
    return this.meanwhile(() => {
      const { store } = this.parts;
      const old = readSave(store);
      if (old && this.judgeSave(old) === abi.RESULT_NEWER) {
        throw new Error('the save in this browser is from a newer Picomino, and is left alone');
      }
      this.viewing = undefined;
      if (this.hasSuspendedGame()) {
        this.own.playable.game.mergeScores(save);
        return false;
      }
      store.write(SAVE_FILE, save);
      this.own = this.bootFromStore();
      if (old) this.own.playable.game.mergeScores(old);
      return true;
    });
  }

  /** Shows at once the scores of a save that another tab has stored. */
  hearOf(save: Uint8Array): void {
    this.own.playable.game.mergeScores(save);
    this.own.loop.step();
  }

  /** Runs a task with the game paused and stored, and time standing at the present. */
  private async meanwhile<T>(task: () => T): Promise<T> {
    await this.front.loop.stop();
    try {
      this.own.loop.start();
      await this.own.loop.stop();
      return task();
    } finally {
      if (this.isShown) this.show();
    }
  }

  private hasSuspendedGame(): boolean {
    return [this.own.playable.game.save(), readSave(this.parts.store)].some(
      (save) => this.bootWith(save).port(abi.PORT_SCENE) === abi.SCENE_PAUSE,
    );
  }

  private bootWith(save: Uint8Array | undefined): Picomino {
    return bootAwake(this.parts.wasm, { save, host: BROWSER });
  }

  private bootFromStore(): Run {
    const { wasm, store, clock, notices } = this.parts;
    const keeper = new DataKeeper(wasm, { store, clock, notices, host: BROWSER });
    const game = keeper.boot();
    keeper.begin(game);
    return this.runOf(new (game.modes.length > 0 ? PlayableGame : PlayableCart)(game, keeper));
  }

  private runOf(playable: PlayableGame): Run {
    const loop = new RunLoop({
      ...this.parts,
      playable,
      host: BROWSER,
      rename: (host) => this.parts.naming.rename(host),
      onShortcut: (shortcut) => {
        if (shortcut === 'screenshot') this.parts.onScreenshot();
        if (shortcut === 'quit') this.leave();
      },
    });
    return { playable, loop };
  }

  /** A page has no process to end, so quitting leaves a replay, or else pauses. */
  private leave(): void {
    const { viewing } = this;
    if (!viewing) return this.own.playable.pause();
    this.viewing = undefined;
    void viewing.loop.stop();
    this.own.loop.start();
  }
}
