import { setImmediate as breathe } from 'node:timers/promises';
import type { Seat } from '../../module/tbp/seats.js';
import { print, printError, safeLine } from '../../system/messages.js';
import { readModule } from '../package-files.js';
import { BotFault, endBotsOnSignals } from '../tbp/bot-process.js';
import { type Contestant, playRound } from '../tbp/contest.js';
import { Guest } from '../tbp/guest.js';
import { Progress } from '../text/progress.js';

export interface MatchOptions {
  readonly games: number;
  readonly seed?: number;
  /** Pieces a second. */
  readonly pace: number;
  readonly think: number;
  /** Seconds. */
  readonly timeout: number;
}

const SEEDS = 2 ** 32;

function ratio(amount: number, per: number): number {
  return per === 0 ? 0 : Number((amount / per).toFixed(3));
}

/** One side of the match, and its account. A bot that has forfeited is started again for the next game. */
class Side {
  wins = 0;
  private name: string;
  private guest: Guest | undefined;
  private readonly forfeits: string[] = [];
  private readonly totals = { pieces: 0, attack: 0, timeMs: 0 };

  constructor(
    private readonly bot: number | string,
    private readonly options: MatchOptions,
  ) {
    this.name = typeof bot === 'number' ? `Picomino grade ${bot}` : bot;
  }

  /** Gives null if it forfeits the game before it begins. */
  async enter(game: number): Promise<Contestant | null> {
    if (typeof this.bot === 'number') return this.bot;
    if (this.guest) return this.guest;
    const { think, timeout } = this.options;
    const guest = (this.guest = new Guest(this.bot, { thinkMs: think, timeoutMs: 1000 * timeout }));
    try {
      await guest.greet().finally(() => (this.name = guest.name));
      return guest;
    } catch (fault) {
      if (!(fault instanceof BotFault)) throw fault;
      await this.forfeit(game, fault);
      return null;
    }
  }

  async forfeit(game: number, { message }: BotFault): Promise<void> {
    printError(safeLine(`${this.name} forfeits game ${game + 1}: it ${message}`));
    this.forfeits.push(message);
    await this.leave();
  }

  async leave(): Promise<void> {
    await this.guest?.close();
    this.guest = undefined;
  }

  count({ pieces, attack, timeMs }: Seat): void {
    this.totals.pieces += pieces;
    this.totals.attack += attack;
    this.totals.timeMs += timeMs;
  }

  summary(): object {
    const { pieces, attack, timeMs } = this.totals;
    return {
      name: this.name,
      wins: this.wins,
      winRate: ratio(this.wins, this.options.games),
      pieces,
      attack,
      attackPerPiece: ratio(attack, pieces),
      attackPerMinute: ratio(60_000 * attack, timeMs),
      piecesPerSecond: ratio(1000 * pieces, timeMs),
      forfeits: this.forfeits,
    };
  }
}

export async function match(bots: (number | string)[], options: MatchOptions): Promise<void> {
  const { games, seed = Math.floor(Math.random() * SEEDS) } = options;
  const wasm = new WebAssembly.Module(readModule());
  const sides = bots.map((bot) => new Side(bot, options));
  const progress = new Progress(`Playing ${games} ${games === 1 ? 'game' : 'games'}`);
  const paceMs = Math.round(1000 / options.pace);
  endBotsOnSignals();

  async function playGame(game: number): Promise<Side | undefined> {
    // The first seat moves first when both are due, so the sides take turns in it.
    const seated = game % 2 === 0 ? sides : sides.toReversed();
    const entered = await Promise.all(seated.map((side) => side.enter(game)));
    const present = entered.filter((contestant) => contestant !== null);
    if (present.length < seated.length) return seated.find((_, seat) => entered[seat] !== null);
    const round = await playRound(wasm, present, { seed: (seed + game) % SEEDS, paceMs });
    round.seats.forEach((seat, number) => seated[number]?.count(seat));
    if (round.winner === null) return undefined;
    if (round.fault) await seated[1 - round.winner]?.forfeit(game, round.fault);
    return seated[round.winner];
  }

  try {
    for (let game = 0; game < games; game++) {
      const winner = await playGame(game);
      if (winner) winner.wins++;
      progress.set((game + 1) / games);
      // Two of our own grades never wait, and a signal is heard only while something does.
      await breathe();
    }
  } finally {
    await Promise.all(sides.map((side) => side.leave()));
  }
  progress.end();
  const draws = sides.reduce((left, side) => left - side.wins, games);
  const [a, b] = sides.map((side) => side.summary());
  print(JSON.stringify({ games, seed, draws, a, b }));
}
