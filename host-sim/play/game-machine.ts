import * as abi from '../../assembly/interface.js';
import type { Picomino } from '../module/picomino.js';
import type { Legend } from '../terminal/view/panel.js';
import type { Picture } from '../terminal/view/view.js';
import { pictureOf } from './boot.js';
import { GAME_LEGEND, REPLAY_LEGEND } from './legends.js';
import type { Machine } from './machine.js';

/** Keeps what a game leaves behind. */
export interface Keeper {
  /** Called after anything that may have changed the save or finished a replay. */
  collect(game: Picomino): void;
  flush(): Promise<void>;
}

/** The module, running in Node. */
export class GameMachine implements Machine {
  /** Without a keeper, nothing is stored. */
  constructor(
    public game: Picomino,
    private readonly keeper?: Keeper,
  ) {}

  get legend(): Legend {
    return this.isReplaying ? REPLAY_LEGEND : GAME_LEGEND;
  }

  get deadlineMs(): number {
    return this.game.deadlineMs;
  }

  get isFinished(): boolean {
    return false;
  }

  get isClearingRows(): boolean {
    const { game } = this;
    return game.port(abi.PORT_SCENE) === abi.SCENE_PLAY && game.report().phase === 'clearing';
  }

  protected get isReplaying(): boolean {
    return this.game.port(abi.PORT_SCENE) === abi.SCENE_REPLAY;
  }

  advance(nowMs: number): void {
    this.update(nowMs, this.game.held);
  }

  hold(bits: number): void {
    // Space pauses a replay, as it does in any video player.
    const pause = this.isReplaying && bits & abi.ACTION_HARD_DROP ? abi.BUTTON_A : 0;
    this.update(this.game.nowMs, bits | pause);
  }

  click(cell: number): void {
    this.command(abi.COMMAND_CLICK, cell);
  }

  restart(): void {
    this.command(this.isReplaying ? abi.COMMAND_SEEK : abi.COMMAND_RESTART);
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

  private update(nowMs: number, held: number): void {
    this.game.update(nowMs, held);
    this.keeper?.collect(this.game);
  }

  private command(id: number, argument = 0): void {
    this.game.command(id, argument);
    this.keeper?.collect(this.game);
  }
}

/** One replay: leaving it ends the program. */
export class ReplayMachine extends GameMachine {
  override get isFinished(): boolean {
    return !this.isReplaying;
  }
}
