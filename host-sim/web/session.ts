import * as abi from '../../assembly/interface.js';
import type { HostAbilities } from '../module/abilities.js';
import type { Picomino } from '../module/picomino.js';
import type { Mode, StartRequest } from '../module/records.js';
import { ALL_BUTTONS } from '../play/buttons.js';
import { DataKeeper } from '../play/data-keeper.js';
import type { Input } from '../play/input.js';
import { PlayableCart } from '../play/playable-cart.js';
import { type Carrier, PlayableDuel } from '../play/playable-duel.js';
import { PlayableGame } from '../play/playable-game.js';
import { type LoopParts, RunLoop } from '../play/run-loop.js';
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
  /** To a rival on another device. The game then opens at its lobby. */
  readonly carrier?: Carrier;
  readonly onStep: () => void;
  readonly onScreenshot: () => void;
}

/** Practice has no opponent unless it names one, so a match gets the lowest grade. */
function asPractice(request: StartRequest, modes: readonly Mode[]): StartRequest {
  const isMatch = modes.some(({ name, hasAttacks }) => name === request.mode && hasAttacks);
  return { ...request, practice: true, opponent: request.opponent ?? (isMatch ? 1 : undefined) };
}

/** One player's module, with its keeper and its loop. Whatever is opened is opened in it. */
export class Session {
  readonly playable: PlayableGame;
  readonly keeper: DataKeeper;

  private readonly loop: RunLoop;

  constructor(parts: SessionParts) {
    const { wasm, store, clock, notices, naming } = parts;
    this.keeper = new DataKeeper(wasm, { store, clock, notices, host: BROWSER });
    const game = this.keeper.boot();
    this.keeper.begin(game);
    this.playable = parts.carrier
      ? new PlayableDuel(game, this.keeper, parts.carrier)
      : new (game.modes.length > 0 ? PlayableGame : PlayableCart)(game, this.keeper);
    this.loop = new RunLoop({
      ...parts,
      playable: this.playable,
      host: BROWSER,
      rename: (host) => naming.rename(host),
      onShortcut: (shortcut) => {
        if (shortcut === 'screenshot') parts.onScreenshot();
        // A page has no process to end.
        if (shortcut === 'quit') this.playable.pause();
      },
    });
    naming.onChange = () => this.loop.describeHost();
  }

  get game(): Picomino {
    return this.playable.game;
  }

  get meaning(): Meaning {
    const { playable } = this;
    return playable instanceof PlayableCart ? 'buttons' : playable.isInPlay ? 'play' : 'menu';
  }

  /** The Controls page is waiting for a key. */
  get awaitsKey(): boolean {
    return this.playable.keyRequest !== 0;
  }

  /** Whether a key means anything to the game. One that does not is left to the browser. */
  takes(key: string): boolean {
    return this.awaitsKey || this.loop.bindingOf(key) !== undefined;
  }

  give(input: Input): void {
    this.loop.step([input]);
  }

  /** Brings the game up to the present, runs a task on it, and draws. */
  act<T>(task: () => T): T {
    this.loop.step();
    try {
      return task();
    } finally {
      this.loop.step();
    }
  }

  /** Call it when the keys, or what they are called, may have changed. */
  renameKeys(): void {
    this.act(() => this.loop.describeHost());
  }

  show(): void {
    this.loop.start();
  }

  /** Pauses, saves, and stops every timer. */
  hide(): Promise<void> {
    return this.loop.stop();
  }

  /** Returns whether the game is practice, as any but a duel must be if another is suspended. */
  start(request: StartRequest): boolean {
    return this.whilePaused(() => {
      const { game } = this;
      const isDuel = game.modes.some(({ name, isDuel }) => isDuel && name === request.mode);
      const mustPractise = !request.practice && !isDuel && this.keeper.hasSuspendedGame(game);
      game.start({
        ...(mustPractise ? asPractice(request, game.modes) : request),
        countdown: true,
      });
      return mustPractise || request.practice === true;
    });
  }

  openLobby(): void {
    this.whilePaused(() => this.game.command(abi.COMMAND_OPEN_LOBBY));
  }

  /** For a replay that has been judged good. */
  watch(replay: Uint8Array): void {
    this.whilePaused(() => this.game.playReplay(replay));
  }

  /** Returns the module's RESULT_ for the save. */
  openSave(save: Uint8Array): number {
    return this.whilePaused(() => {
      if (this.game.modes.length > 0) return this.keeper.openSave(this.game, save);
      this.playable.replace(this.keeper.replaceSave(this.game, save));
      return abi.RESULT_OK;
    });
  }

  /** Takes in the save that another tab has stored. */
  catchUp(): void {
    this.act(() => this.keeper.catchUp(this.game));
  }

  private whilePaused<T>(task: () => T): T {
    return this.act(() => {
      this.playable.pause();
      return task();
    });
  }
}
