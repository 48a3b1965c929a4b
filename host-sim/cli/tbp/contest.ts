// Two bots in one module, with no screen. Game time stands still while an outside bot thinks.
import * as abi from '../../../assembly/interface.js';
import { Picomino } from '../../module/picomino.js';
import { type Seat, VERSUS, chooseDemoBot, wantsPlace } from '../../module/tbp/seats.js';
import { BotFault } from './bot-process.js';
import type { Guest } from './guest.js';

/** A grade of our own bot, or an outside one. */
export type Contestant = number | Guest;

export interface Round {
  /** Each side's game as the round ended. */
  readonly seats: readonly Seat[];
  /** Null if both topped out at one moment. */
  readonly winner: number | null;
  /** Why the other side forfeited, if it did. */
  readonly fault?: BotFault;
}

/** Shorter than the pause between rounds, so that no ending is missed. */
const LOOK_EVERY_MS = 1000;

/** Plays one round. With a `paceMs` of 0, each side keeps its own pace. */
export async function playRound(
  wasm: WebAssembly.Module,
  sides: readonly Contestant[],
  { seed, paceMs }: { seed: number; paceMs: number },
): Promise<Round> {
  const game = new Picomino(wasm, { ownTape: true });
  const [first = 0, opponent] = sides.map((side) =>
    typeof side === 'number' ? side : abi.OPPONENT_HOST,
  );
  game.command(abi.COMMAND_STAY_AWAKE);
  chooseDemoBot(game, first, paceMs);
  game.start({ mode: VERSUS, seed, demo: true, opponent });
  const guests = [...sides.entries()].filter(([, side]) => typeof side !== 'number');
  const look = (): Seat[] => sides.flatMap((_, seat) => game.seat(seat) ?? []);

  for (;;) {
    for (const lookMs = game.nowMs + LOOK_EVERY_MS; game.nowMs < lookMs;) {
      game.update(guests.length > 0 ? Math.min(game.deadlineMs, lookMs) : lookMs);
      for (const [seat, guest] of guests) {
        try {
          if (wantsPlace(game, seat)) await (guest as Guest).move(game, seat);
        } catch (fault) {
          if (fault instanceof BotFault) return { seats: look(), winner: 1 - seat, fault };
          throw fault;
        }
      }
    }
    if (game.port(abi.PORT_SCENE) === abi.SCENE_DEMO) continue;
    const seats = look();
    const winner = seats.findIndex(({ phase }) => phase === 'won');
    return { seats, winner: winner < 0 ? null : winner };
  }
}
