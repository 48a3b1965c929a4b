import * as abi from '../../assembly/interface.js';
import type { HostAbilities } from '../module/abilities.js';
import type { Picomino } from '../module/picomino.js';
import { screenText } from '../module/picture.js';
import { type Mode, modeOf } from '../module/records.js';
import { pictureOf } from './boot.js';
import type { KeyMap } from './key-map.js';
import { gameLegend, replayLegend } from './legends.js';
import type { Playable } from './playable.js';
import type { Legend, Picture } from './screen.js';

/** Keeps what a game leaves behind. */
export interface Keeper {
  /** Called after anything that may have changed the save, or finished or asked for a replay. */
  collect(game: Picomino): void;
  /** Takes in what another copy has stored, if one has. */
  catchUp(game: Picomino): void;
  flush(): Promise<void>;
}

/** The module, running on this computer. */
export class PlayableGame implements Playable {
  private host: HostAbilities = {};
  /** Asked once for a game, and not for each frame. */
  private modeInHand: Mode | undefined;
  /** Held keys whose press was meant for a screen that another copy had outdated. */
  private stale = 0;

  /** Without a keeper, nothing is stored. */
  constructor(
    private current: Picomino,
    private readonly keeper?: Keeper,
  ) {}

  get game(): Picomino {
    return this.current;
  }

  get deadlineMs(): number {
    return this.game.deadlineMs;
  }

  get isFinished(): boolean {
    return false;
  }

  get isInPlay(): boolean {
    const scene = this.game.port(abi.PORT_SCENE);
    return scene === abi.SCENE_PLAY || scene === abi.SCENE_COUNTDOWN;
  }

  get canTakeKey(): boolean {
    const { game } = this;
    if (this.isRevised) return game.port(abi.PORT_BUSY_MS) === 0;
    return game.port(abi.PORT_SCENE) !== abi.SCENE_PLAY || game.report().phase !== 'clearing';
  }

  get keyRequest(): number {
    return this.game.port(abi.PORT_KEY_REQUEST);
  }

  /** A module built from the first release lacks the later ports and commands. */
  private get isRevised(): boolean {
    return this.game.port(abi.PORT_INTERFACE_REVISION) > 0;
  }

  protected get isReplaying(): boolean {
    return this.game.port(abi.PORT_SCENE) === abi.SCENE_REPLAY;
  }

  /** Goes on with another module, which must have been booted at this one's time. */
  replace(game: Picomino): void {
    this.current = game;
    this.describeHost(this.host);
  }

  describeHost(host: HostAbilities): void {
    this.host = host;
    const flags = (host.flags ?? 0) | (this.keeper ? abi.HOST_KEEPS_REPLAYS : 0);
    this.game.describeHost({ ...host, flags });
  }

  legend(keys: KeyMap): Legend {
    if (!this.isInPlay && this.game.port(abi.PORT_SCENE) !== abi.SCENE_PAUSE) {
      this.modeInHand = undefined;
      return this.isReplaying ? replayLegend(keys) : gameLegend(keys);
    }
    this.modeInHand ??= modeOf(this.game.modes, this.game.report());
    return gameLegend(keys, this.modeInHand);
  }

  advance(nowMs: number): void {
    this.update(nowMs, this.game.held);
  }

  hold(keys: number): void {
    this.stale &= keys;
    const pressed = keys & ~this.stale & ~this.game.held;
    if (pressed !== 0 && !this.catchUpInMenus()) this.stale |= pressed;
    const bits = keys & ~this.stale;
    // Space pauses a replay, as it does in any video player.
    const pause = this.isReplaying && bits === abi.ACTION_HARD_DROP ? abi.BUTTON_A : 0;
    this.update(this.game.nowMs, bits | pause);
  }

  click(cell: number): void {
    if (this.catchUpInMenus()) this.command(abi.COMMAND_CLICK, cell);
  }

  restart(): void {
    if (!this.catchUpInMenus()) return;
    const restart = this.isRevised ? abi.COMMAND_ASK_RESTART : abi.COMMAND_RESTART;
    this.command(this.isReplaying ? abi.COMMAND_SEEK : restart);
  }

  pause(): void {
    this.command(abi.COMMAND_PAUSE);
  }

  picture(): Picture {
    return pictureOf(this.game);
  }

  async flush(): Promise<void> {
    await this.keeper?.flush();
  }

  protected update(nowMs: number, held: number): void {
    this.game.update(nowMs, held);
    this.keeper?.collect(this.game);
  }

  /**
   * A paused game that another copy has ended must give way before it can be resumed or quit.
   * False if the screen then reads differently, so that a press would do what nobody meant.
   */
  private catchUpInMenus(): boolean {
    if (this.isInPlay || !this.keeper) return true;
    const read = (): string => screenText(this.game.screen, this.game.art).join();
    const before = read();
    this.keeper.catchUp(this.game);
    if (read() === before) return true;
    this.keeper.collect(this.game);
    return false;
  }

  private command(id: number, argument = 0): void {
    this.game.command(id, argument);
    this.keeper?.collect(this.game);
  }
}
