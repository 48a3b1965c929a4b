// A game's position as undo keeps it. The clock and the keys that are held go on as they are.
import { Game } from '../engine/game';
import { POSITION_BYTES, Position } from '../engine/position';
import { returnTo } from '../engine/setup';
import { Table } from '../memory/table';

export const MOMENT_CHUNKS = <i32>((POSITION_BYTES + 7) / sizeof<u64>());

export type Moment = Table<u64>;

export function captureMoment(game: Game, moment: Moment): void {
  changetype<Position>(moment).copy(game.position);
}

export function restoreMoment(game: Game, moment: Moment): void {
  returnTo(game, changetype<Position>(moment));
}
