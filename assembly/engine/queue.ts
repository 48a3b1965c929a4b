import { NEXT_COUNT } from '../interface';
import { Game } from './game';
import { Dealer } from './mode';
import { Goal } from './options';
import { QUEUE_BYTES } from './position';
import { KIND_COUNT, KIND_MASK, Kind, ROTATION_SHIFT, TINT_SHIFT, kindOf } from './shapes';

const ARCADE_DRAWS = 4;
const EACH_BYTE = 0x01010101;

/** Puts a piece at the end of the queue, and gives it its tint. */
export function enqueue(game: Game, piece: i32): void {
  assert(game.position.queueLength < QUEUE_BYTES && kindOf(piece) != Kind.None);
  const tint = 1 + game.position.tintRandom.below(KIND_COUNT);
  game.position.queue[game.position.queueLength++] = <u8>(piece | (tint << TINT_SHIFT));
  const recent = game.position.recentKinds != 0 ? game.position.recentKinds : Kind.Z * EACH_BYTE;
  game.position.recentKinds = (recent << 8) | kindOf(piece);
}

/** The inside-out Fisher-Yates shuffle. */
function dealBag(game: Game): void {
  const bag = game.position.queue.from(game.position.queueLength);
  for (let index = 0; index < KIND_COUNT; index++) {
    enqueue(game, index + 1);
    const other = game.position.pieceRandom.below(index + 1);
    const piece = bag[index];
    bag[index] = bag[other];
    bag[other] = piece;
  }
}

function drawKind(game: Game): Kind {
  return Kind.T + game.position.pieceRandom.below(KIND_COUNT);
}

function drawForConsole(game: Game): Kind {
  const kind = game.position.pieceRandom.below(KIND_COUNT + 1);
  return kind == Kind.None || kind == (game.position.recentKinds & KIND_MASK)
    ? drawKind(game)
    : kind;
}

function isRecent(game: Game, kind: Kind): bool {
  for (let recent = game.position.recentKinds; recent != 0; recent >>>= 8) {
    if ((recent & KIND_MASK) == kind) return true;
  }
  return false;
}

/** As a first piece. */
function leavesOverhang(kind: Kind): bool {
  return kind == Kind.S || kind == Kind.Z || kind == Kind.O;
}

function drawForArcade(game: Game): Kind {
  let kind = drawKind(game);
  while (game.position.recentKinds == 0 && leavesOverhang(kind)) kind = drawKind(game);
  for (let draws = 1; draws < ARCADE_DRAWS && isRecent(game, kind); draws++) kind = drawKind(game);
  return kind;
}

function drawPiece(game: Game): i32 {
  switch (game.mode.dealer) {
    case Dealer.Console:
      return drawForConsole(game);
    case Dealer.Arcade:
      return drawForArcade(game);
    case Dealer.AnyKind:
      return drawKind(game);
    default: {
      const entry = game.position.pieceRandom.below(4 * KIND_COUNT);
      return ((entry % KIND_COUNT) + Kind.T) | ((entry / KIND_COUNT) << ROTATION_SHIFT);
    }
  }
}

/** Takes the next piece, and leaves enough behind it for every preview. 0 if a puzzle has no more. */
export function dequeue(game: Game): i32 {
  while (game.position.queueLength <= NEXT_COUNT && game.options.goal == Goal.None) {
    if (game.mode.dealer == Dealer.Bag) dealBag(game);
    else enqueue(game, drawPiece(game));
  }
  const piece = game.position.queue[0];
  if (piece == 0) return 0;
  game.position.queueLength--;
  game.position.queue.copy(game.position.queue.from(1), game.position.queueLength);
  game.position.queue[game.position.queueLength] = 0;
  return piece;
}
