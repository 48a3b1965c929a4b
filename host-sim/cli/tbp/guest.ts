// A TBP bot in one of the module's seats. The module finds the keys to each move, or refuses it.
import { setTimeout as sleep } from 'node:timers/promises';
import { COMMAND_OFFER_PLACE } from '../../../assembly/interface.js';
import type { Picomino } from '../../module/picomino.js';
import { BOARD_COLUMNS, excerpt } from '../../module/tbp/messages.js';
import { type Move, describeLocation, isSamePlace, placedAt } from '../../module/tbp/moves.js';
import { type Seat, bagOf, commandPlace, positionOf, wantsPlace } from '../../module/tbp/seats.js';
import { BotFault, BotProcess } from './bot-process.js';

export interface Patience {
  /** For each answer. */
  readonly timeoutMs: number;
  /** From telling the bot the position to asking for its move. */
  readonly thinkMs: number;
}

/** A bot that has no move yet is asked again after this long. */
const RETRY_MS = 20;
/** Loading may take longer than a move. */
const GREETING_TIMEOUTS = 2;
/** More than any piece has places. */
const MOST_MOVES_TRIED = 256;

function countCells({ field }: Seat): number {
  return field.join('').replaceAll('.', '').length;
}

/** Whether the game has gone from one state to the other just as the bot was told. */
function followsFrom(now: Seat, before: Seat, move: Move): boolean {
  const cleared = now.lines - before.lines;
  // Only a T can spin, whatever a bot says of the others.
  const hasSpinAtStake = cleared > 0 && move.location.type === 'T';
  return (
    now.seed === before.seed &&
    now.pieces === before.pieces + 1 &&
    isSamePlace(now.lastPlace, placedAt(move.location)) &&
    countCells(now) === countCells(before) + 4 - BOARD_COLUMNS * cleared &&
    (!hasSpinAtStake || now.lastLock?.spin === move.spin)
  );
}

export class Guest {
  /** Its own words, or the command until it has spoken. Not yet safe for a terminal. */
  name: string;
  private readonly process: BotProcess;
  private isStarted = false;
  /** The last move that it was told of, if that was its own first choice. */
  private told: { readonly before: Seat; readonly move: Move } | undefined;

  constructor(
    command: string,
    private readonly patience: Patience,
  ) {
    this.name = excerpt(command);
    this.process = new BotProcess(command);
  }

  /** Throws a BotFault, as `move` does. */
  async greet(): Promise<void> {
    const timeoutMs = GREETING_TIMEOUTS * this.patience.timeoutMs;
    this.name = (await this.process.ask(null, 'info', timeoutMs)).name || this.name;
    await this.process.ask({ type: 'rules', randomizer: 'seven_bag' }, 'ready', timeoutMs);
  }

  /** Answers a seat that wants a place. The game may go on meanwhile. */
  async move(game: Picomino, seat: number): Promise<void> {
    const before = game.seat(seat);
    if (!before) return;
    this.tell(before);
    if (this.patience.thinkMs > 0) await sleep(this.patience.thinkMs);
    const moves = await this.suggestions();
    const now = game.seat(seat);
    const isStale = now?.seed !== before.seed || now.pieces !== before.pieces;
    if (isStale || !wantsPlace(game, seat)) return;

    const move = moves
      .slice(0, MOST_MOVES_TRIED)
      .find(({ location }) => commandPlace(game, [COMMAND_OFFER_PLACE, seat], placedAt(location)));
    if (!move) {
      const first = describeLocation(moves[0].location);
      throw new BotFault(`suggested a move that cannot be reached: ${first}`);
    }
    // Some bots take it that their first choice was played, so after any other they start afresh.
    if (move !== moves[0]) return;
    this.process.send({ type: 'play', move });
    this.told = { before, move };
  }

  /** Lets it rest until the next `move`. Not to be called during one. */
  stop(): void {
    if (this.isStarted) this.process.send({ type: 'stop' });
    this.isStarted = false;
    this.told = undefined;
  }

  close(): Promise<void> {
    return this.process.close();
  }

  private tell(now: Seat): void {
    const { told } = this;
    const position = positionOf(now);
    this.told = undefined;
    if (told && followsFrom(now, told.before, told.move)) {
      const revealed = told.before.hold === null && now.hold !== null ? 2 : 1;
      for (const piece of position.queue.slice(-revealed)) {
        this.process.send({ type: 'new_piece', piece });
      }
      return;
    }
    this.stop();
    this.process.send({ type: 'start', ...position, randomizer: bagOf(now) });
    this.isStarted = true;
  }

  private async suggestions(): Promise<readonly [Move, ...Move[]]> {
    const { timeoutMs } = this.patience;
    for (
      const endMs = performance.now() + timeoutMs;
      performance.now() < endMs;
      await sleep(RETRY_MS)
    ) {
      const { moves } = await this.process.ask({ type: 'suggest' }, 'suggestion', timeoutMs);
      const [first, ...others] = moves;
      if (first) return [first, ...others];
    }
    throw new BotFault(`had no move to suggest for ${timeoutMs / 1000} s`);
  }
}
