// A scratch game in which the engine itself tries moves, so that the bot holds no rule of movement.
import { Field } from '../engine/field';
import { GAME_BYTES, Game } from '../engine/game';
import { measurePiece } from '../engine/piece';
import { Spin } from '../engine/position';
import { LAST_SRS_KICK } from '../engine/rotation';
import { spinOf } from '../engine/spins';
import { copyRecord } from '../memory/table';
import { Place, Places } from './place';

/** All bots share it, so nothing in it lasts from one slice of thought to the next. */
export const probe = changetype<Game>(memory.data(GAME_BYTES, 4));

/** Gives the probe a game's rules, and the outline of a field. */
export function loadProbe(game: Game, outline: Field): void {
  copyRecord(probe, game);
  copyRecord(probe.mode, game.mode);
  copyRecord(probe.options, game.options);
  copyRecord(probe.handling, game.handling);
  probe.field.copyOutline(outline);
}

export function putProbe(place: Place): void {
  probe.piece = Places.piece(place);
  probe.x = Places.x(place);
  probe.y = Places.y(place);
  probe.lastKick = 0;
  measurePiece(probe);
}

/** Where a game's piece would lock if it were dropped now, and with what spin. */
export function landingOf(game: Game): Place {
  const place = Places.at(game.piece, game.x, game.y + game.clearance);
  return game.clearance == 0 ? Places.withSpin(place, spinOf(game)) : place;
}

/** The spin that the probe's piece would have, if the best of kicks had brought it there. */
export function bestSpin(): Spin {
  probe.lastKick = LAST_SRS_KICK;
  return spinOf(probe);
}
