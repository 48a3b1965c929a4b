import { Game } from './game';
import { ANY_ENTRY, BAG } from './modes';
import { KIND_COUNT, ROTATION_SHIFT, TINT_SHIFT } from './shapes';

export const PREVIEW_COUNT = 5;

/** Puts a piece at the end of the queue, and gives it its tint. */
export function enqueue(game: Game, piece: i32): void {
  const tint = 1 + game.tintRandom.below(KIND_COUNT);
  game.queue[game.queueLength++] = <u8>(piece | (tint << TINT_SHIFT));
}

/** The inside-out Fisher-Yates shuffle. */
function dealBag(game: Game): void {
  const bag = game.queue.from(game.queueLength);
  for (let index = 0; index < KIND_COUNT; index++) {
    enqueue(game, index + 1);
    const other = game.pieceRandom.below(index + 1);
    const piece = bag[index];
    bag[index] = bag[other];
    bag[other] = piece;
  }
}

function dealOne(game: Game): void {
  const entry = game.pieceRandom.below(game.mode.dealer == ANY_ENTRY ? 4 * KIND_COUNT : KIND_COUNT);
  enqueue(game, ((entry % KIND_COUNT) + 1) | ((entry / KIND_COUNT) << ROTATION_SHIFT));
}

/** Takes the next piece, and leaves enough behind it for every preview. */
export function dequeue(game: Game): i32 {
  while (game.queueLength <= PREVIEW_COUNT) {
    if (game.mode.dealer == BAG) dealBag(game);
    else dealOne(game);
  }
  const piece = game.queue[0];
  game.queue.copy(game.queue.from(1), --game.queueLength);
  return piece;
}
