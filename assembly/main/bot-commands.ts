// The commands by which a host plays a seat, or asks the bot about a position.
import * as abi from '../interface';
import { NOWHERE, Place, Places } from '../bot/place';
import { MOST_ROWS_IN_ATTACK, receive } from '../engine/attack';
import { finishWaiting, lock } from '../engine/cycle';
import { Event } from '../engine/events';
import { FIELD_CELLS } from '../engine/field';
import { Game, MAX_COMBO, Phase } from '../engine/game';
import { Rule } from '../engine/mode';
import { measurePiece } from '../engine/piece';
import { Spin } from '../engine/position';
import { LAST_SRS_KICK } from '../engine/rotation';
import { CELLS_IN_PIECE, KIND_COUNT, turned } from '../engine/shapes';
import { shownMatch } from '../match/match';
import { Seat } from '../match/seat';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';
import { activity } from '../session/activity';
import { followMatch } from '../session/live';
import { botAt, hasLiveBot, wantsPlace } from '../session/seating';

/** The PLACE_ record, or NOWHERE if its cells are not a piece of its kind at rest in this game. */
function readPlace(game: Game): Place {
  const kind = Port.read(abi.PLACE_KIND);
  const cells = changetype<Table<u16>>(abi.PLACE_CELLS);
  if (<u32>(kind - 1) >= <u32>KIND_COUNT || <i32>cells[0] >= FIELD_CELLS) return NOWHERE;
  for (let turns = 0; turns < 4; turns++) {
    const piece = turned(kind, turns);
    const shape = game.shapeOf(piece);
    const x = (<i32>cells[0] % abi.FIELD_COLUMNS) - shape.column(0);
    const y = <i32>cells[0] / abi.FIELD_COLUMNS - shape.row(0);
    let same = 0;
    for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
      const index = (y + shape.row(cell)) * abi.FIELD_COLUMNS + x + shape.column(cell);
      same += i32(<i32>cells[cell] == index);
    }
    if (same == CELLS_IN_PIECE && game.field.clearance(shape, x, y) == 0) {
      return Places.at(piece, x, y);
    }
  }
  return NOWHERE;
}

function offerPlace(seat: Seat): bool {
  const place = readPlace(seat.game);
  return place != NOWHERE && wantsPlace(seat) && botAt(seat).offer(place);
}

function forfeit(seat: Seat): bool {
  if (!shownMatch.hasRival || !hasLiveBot(seat) || !botAt(seat).isMovedByHost) return false;
  activity.forfeit(seat);
  return true;
}

/** The kick is one that gives the record's spin, where the piece's corners allow it. */
function lockPlace(game: Game): bool {
  const place = readPlace(game);
  if (place == NOWHERE) return false;
  const spin = Port.read(abi.PLACE_SPIN);
  game.piece = Places.piece(place);
  game.x = Places.x(place);
  game.y = Places.y(place);
  game.lastKick = spin == Spin.Full ? LAST_SRS_KICK : i32(spin == Spin.Mini);
  measurePiece(game);
  lock(game);
  if (game.fullRows != 0) finishWaiting(game);
  game.events.note(Event.Replaced);
  return true;
}

function analyse(id: i32, argument: u32): bool {
  const seat = shownMatch.player;
  const game = seat.game;
  if (!hasLiveBot(seat) || game.isOver || shownMatch.hasRival) return false;
  if (id == abi.COMMAND_SEND_ROWS) {
    if (!game.mode.has(Rule.Attacks) || argument - 1 >= <u32>MOST_ROWS_IN_ATTACK) return false;
    receive(game, argument);
  } else {
    if (game.phase != Phase.Falling) return false;
    game.position.chained = i32((argument & abi.POSITION_CHAINED) != 0);
    game.position.combo = min<u32>(argument >> abi.POSITION_COMBO_SHIFT, MAX_COMBO);
    if (id == abi.COMMAND_PONDER) {
      botAt(seat).ponder(min<i32>(argument & abi.POSITION_PREVIEWS_MASK, abi.NEXT_COUNT));
    } else if (!lockPlace(game)) return false;
  }
  activity.stopRecording();
  return true;
}

/** Takes the commands from COMMAND_OFFER_PLACE to COMMAND_SEND_ROWS. False if it is refused. */
export function runBotCommand(id: i32, argument: i32): bool {
  let isDone = false;
  if (id >= abi.COMMAND_PONDER) {
    isDone = analyse(id, argument);
  } else if (<u32>argument < <u32>shownMatch.seatCount) {
    const seat = shownMatch.seat(argument);
    isDone = id == abi.COMMAND_FORFEIT ? forfeit(seat) : offerPlace(seat);
  }
  if (isDone) followMatch();
  return isDone;
}
