import * as abi from '../../assembly/interface.js';
import type { Picomino } from '../module/picomino.js';
import { type Keeper, PlayableGame } from './playable-game.js';

/** Takes a duel's bytes to another device and back. It may lose them: the module sends them again. */
export interface Carrier {
  /** A CABLE_ kind. */
  readonly kind: number;
  onBytes: (bytes: Uint8Array) => void;
  send(bytes: Uint8Array): void;
  /** Settles once what was sent has left, or cannot. */
  close(): Promise<void>;
}

/** The game, opened at its lobby, with a rival at the other end of a carrier. */
export class PlayableDuel extends PlayableGame {
  onWake: () => void = () => undefined;
  private arrived: Uint8Array | undefined;

  constructor(
    game: Picomino,
    keeper: Keeper,
    private readonly carrier: Carrier,
  ) {
    super(game, keeper);
    game.cable.plugIn(carrier.kind);
    game.command(abi.COMMAND_OPEN_LOBBY);
    carrier.onBytes = (bytes) => {
      this.arrived = bytes;
      this.onWake();
      // A loop that is stopped has not taken them, and they would be stale when it starts again.
      this.arrived = undefined;
    };
  }

  get isInMatch(): boolean {
    const { state } = this.game.cable;
    return state === abi.DUEL_PLAYING || state === abi.DUEL_SILENT;
  }

  override advance(nowMs: number): void {
    const { arrived, game } = this;
    this.arrived = undefined;
    if (arrived) {
      game.update(nowMs);
      game.cable.receive(arrived);
    }
    super.advance(nowMs);
  }

  override pause(): void {
    super.pause();
    this.send();
  }

  /** Tells the rival, who would otherwise wait for this side to come back. */
  async end(): Promise<void> {
    this.game.command(abi.COMMAND_LEAVE_DUEL);
    this.advance(this.game.nowMs);
    await Promise.all([this.flush(), this.carrier.close()]);
  }

  protected override update(nowMs: number, held: number): void {
    super.update(nowMs, held);
    this.send();
  }

  private send(): void {
    const bytes = this.game.cable.take();
    if (bytes.length > 0) this.carrier.send(bytes);
  }
}
