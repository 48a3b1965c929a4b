// Our bot, as TBP sees it. It keeps the position, and sets up a game from it for each question.
import * as abi from '../../../assembly/interface.js';
import type { Picomino } from '../picomino.js';
import { type BotMessage, type GameMessage, type Position, ProtocolError } from './messages.js';
import {
  type Kind,
  type Move,
  type Spin,
  describeLocation,
  locationOf,
  placedAt,
} from './moves.js';
import { VERSUS, chooseDemoBot, commandPlace, fieldOf, positionOf } from './seats.js';

const LONGEST_COMBO = 999;

export class Adviser {
  /** Null while it has none, or has lost track of it. */
  private position: (Position & { queue: Kind[] }) | null = null;
  /** Each question's game has another seed, from which a low grade draws its mistakes. */
  private seed = 0;

  constructor(
    private readonly game: Picomino,
    private readonly grade: number,
  ) {}

  /** Returns the answer, if the message has one. Throws a ProtocolError if it makes no sense now. */
  hear(message: GameMessage): BotMessage | null {
    switch (message.type) {
      case 'rules':
        return { type: 'ready' };
      case 'suggest':
        return { type: 'suggestion', moves: this.suggest() };
      case 'start':
        this.position = { ...message, queue: [...message.queue] };
        break;
      case 'new_piece':
        this.position?.queue.push(message.piece);
        break;
      case 'play':
        this.play(message.move);
        break;
      default:
        this.forget();
    }
    return null;
  }

  forget(): void {
    this.position = null;
  }

  /** Returns the POSITION_ bits, or null if the module can make no game of it. */
  private setUp({ board, queue, hold, combo, back_to_back }: Position): number | null {
    const field = fieldOf(board);
    if (queue.length === 0 || field.length > abi.FIELD_ROWS) return null;
    const seen = queue.slice(0, 1 + abi.NEXT_COUNT).join('');
    const position = { field, queue: seen, hold: hold ?? undefined };
    chooseDemoBot(this.game, this.grade);
    try {
      this.game.start({ mode: VERSUS, seed: ++this.seed, demo: true, practice: true, ...position });
    } catch {
      return null;
    }
    return (
      (seen.length - 1) |
      (back_to_back ? abi.POSITION_CHAINED : 0) |
      (Math.min(combo, LONGEST_COMBO) << abi.POSITION_COMBO_SHIFT)
    );
  }

  /** The bot plays the piece with its own hands, so the move is one that keys can make. */
  private suggest(): Move[] {
    const { game } = this;
    const bits = this.position && this.setUp(this.position);
    if (bits === null || game.command(abi.COMMAND_PONDER, bits) !== abi.RESULT_OK) return [];
    while (game.port(abi.PORT_SCENE) === abi.SCENE_DEMO && game.report().pieces === 0) {
      game.update(game.deadlineMs);
    }
    const { lastPlace } = game.details();
    const spin = (game.report().lastLock?.spin ?? 'none') as Spin;
    return lastPlace ? [{ location: locationOf(lastPlace), spin }] : [];
  }

  private play({ location, spin }: Move): void {
    const { game, position } = this;
    if (!position) throw new ProtocolError('"play" with no position');
    const bits = this.setUp(position);
    const { queue } = position;
    let { hold } = position;
    let piece = queue.shift();
    if (piece !== location.type) [hold, piece] = [piece ?? null, hold ?? queue.shift()];
    const isPlayed =
      piece === location.type &&
      bits !== null &&
      commandPlace(game, [abi.COMMAND_LOCK_PLACE, bits], placedAt(location), spin);
    const seat = isPlayed && game.seat(0);
    if (!seat)
      throw new ProtocolError(`a move that cannot be played: ${describeLocation(location)}`);
    this.position = { ...positionOf(seat), hold, queue };
  }
}
