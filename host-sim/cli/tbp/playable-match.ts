import { COMMAND_FORFEIT } from '../../../assembly/interface.js';
import type { Picomino } from '../../module/picomino.js';
import { wantsPlace } from '../../module/tbp/seats.js';
import type { Notices } from '../../play/notices.js';
import { type Keeper, PlayableGame } from '../../play/playable-game.js';
import { safeLine } from '../../system/messages.js';
import { BotFault, endBotsOnSignals, killBots } from './bot-process.js';
import { Guest } from './guest.js';

const OPPONENT_SEAT = 1;
/** Of the 667 ms that it has for a piece, this leaves its hands enough. */
const PATIENCE = { thinkMs: 250, timeoutMs: 5000 };

/** The game, with a TBP bot in the opponent's seat. The game does not wait for it. */
export class PlayableMatch extends PlayableGame {
  private guest: Guest | undefined;
  private isAsking = false;

  constructor(
    game: Picomino,
    keeper: Keeper,
    private readonly opponentCommand: string,
    private readonly notices: Notices,
  ) {
    super(game, keeper);
  }

  /** Starts the bot before there is a game to forfeit, so that a wrong command is a plain error. */
  async open(): Promise<void> {
    const restoreSignals = endBotsOnSignals();
    const guest = (this.guest = new Guest(this.opponentCommand, PATIENCE));
    try {
      await guest.greet();
    } catch (fault) {
      if (!(fault instanceof BotFault)) throw fault;
      throw new Error(safeLine(`${guest.name} cannot play: it ${fault.message}`), { cause: fault });
    } finally {
      restoreSignals();
    }
    this.notices.mention(safeLine(`Playing against ${guest.name}`));
  }

  end(): void {
    killBots();
  }

  protected override update(nowMs: number, held: number): void {
    super.update(nowMs, held);
    this.attend();
  }

  override pause(): void {
    super.pause();
    this.attend();
  }

  /** A bot thinks on until it is told to stop, so out of play it would keep a core busy. */
  private attend(): void {
    if (this.isAsking) return;
    if (!this.isInPlay) this.guest?.stop();
    else if (wantsPlace(this.game, OPPONENT_SEAT)) void this.ask();
  }

  /** A bot that has forfeited is started again for the next match. */
  private async ask(): Promise<void> {
    const isNew = !this.guest;
    const guest = (this.guest ??= new Guest(this.opponentCommand, PATIENCE));
    this.isAsking = true;
    try {
      if (isNew) await guest.greet();
      else await guest.move(this.game, OPPONENT_SEAT);
    } catch (fault) {
      if (!(fault instanceof BotFault)) throw fault;
      this.game.command(COMMAND_FORFEIT, OPPONENT_SEAT);
      this.notices.warn(safeLine(`${guest.name} forfeits: it ${fault.message}`));
      this.guest = undefined;
      await guest.close();
    } finally {
      this.isAsking = false;
    }
    if (!this.isInPlay) this.guest?.stop();
  }
}
