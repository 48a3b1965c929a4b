// What the play screen adds in a mode with attacks: the meter, the rounds, and the rival.
import { FIELD_ROWS, OPPONENT_HOST } from '../interface';
import { rowsRipeBy, rowsWaiting } from '../engine/attack';
import { Event } from '../engine/events';
import { Game } from '../engine/game';
import { Match } from '../match/match';
import { NO_NAME, Name, spellingOf } from '../match/name';
import { Text } from '../memory/table';
import { say, sayCharacter, sayNumber, sayValue } from '../video/phrase';
import { ROW, blankTile, tileOf, tilesAt, touchRows } from '../video/screen';
import { CENTRED, RIGHT_ALIGNED, WIDE, print, show, showBig } from '../video/writing';
import {
  SMALL_WELL_PLACE,
  drawSmallMeter,
  drawSmallWalls,
  drawSmallWell,
  openSmallWell,
} from './small-well';

const METER_COLUMN = 35;
const RIVAL_PLACE = SMALL_WELL_PLACE - 3 * ROW;
const RIVAL_WIDTH = 10;

/** What was last drawn. */
@unmanaged
class Drawn {
  waiting: i32;
  ripe: i32;
  rivalIsHigh: i32;
}
const drawn = changetype<Drawn>(memory.data(offsetof<Drawn>(), 4));

/** A block for each ripe row, and above those an outline for each that is still on its way. */
export function drawMeter(game: Game): void {
  const waiting = rowsWaiting(game);
  const ripe = rowsRipeBy(game, game.elapsedMs);
  if (waiting == drawn.waiting && ripe == drawn.ripe) return;
  const height = min(max(waiting, drawn.waiting), FIELD_ROWS);
  drawn.waiting = waiting;
  drawn.ripe = ripe;
  for (let row = 0; row < height; row++) {
    const cell = row < ripe ? ink('danger') | glyph('flash') : ink('accent') | glyph('ghost');
    tilesAt((FIELD_ROWS - 1 - row) * ROW + METER_COLUMN)[0] =
      row < waiting ? tileOf(cell) : blankTile();
  }
  touchRows(((1 << height) - 1) << (FIELD_ROWS - height));
}

/** Or, for a player who has none, the words. */
export function sayName(name: Name, otherwise: Text): void {
  if (name == NO_NAME) say(otherwise);
  for (let rest = spellingOf(name); rest != 0; rest >>= 8) sayCharacter(rest & 0xff);
}

export function sayRivalIn(match: Match): void {
  if (match.isDuel) sayName(match.rival.name, text('RIVAL'));
  else sayRival(match.opponent);
}

export function sayRival(opponent: i32): void {
  if (opponent == OPPONENT_HOST) say(text('GUEST'));
  else sayValue(text('RIVAL #'), opponent);
}

/** Such as "YOU  1-0  RIVAL 7". */
export function sayRounds(match: Match): void {
  sayName(match.player.name, text('YOU'));
  sayValue(text('  #-'), match.player.wins);
  sayValue(text('#  '), match.rival.wins);
  sayRivalIn(match);
}

/** The player's wins and the opponent's, in big figures about a place. */
export function drawRounds(match: Match, middle: i32): void {
  sayNumber(match.player.wins);
  showBig(middle - 6, 4, ink('good') | RIGHT_ALIGNED);
  say(text('-'));
  showBig(middle - 1, 2, ink('label') | CENTRED);
  sayNumber(match.rival.wins);
  showBig(middle + 2, 4, ink('danger'));
}

/** Call on a cleared screen. It leaves the opponent's well empty. */
export function drawVersusFrame(match: Match): void {
  drawn.waiting = drawn.ripe = 0;
  if (!match.hasRival) return;
  const game = match.rival.game;
  print(text('RIVAL'), RIVAL_PLACE, RIVAL_WIDTH, ink('label') | WIDE | CENTRED);
  if (match.isDuel) sayName(match.rival.name, text(''));
  else if (match.opponent == OPPONENT_HOST) say(text('GUEST'));
  else sayNumber(match.opponent);
  show(RIVAL_PLACE + ROW, RIVAL_WIDTH, ink('accent') | WIDE | CENTRED);
  openSmallWell(game);
  drawSmallWalls(game);
  drawn.rivalIsHigh = i32(game.stackIsHigh);
}

export function drawRival(game: Game, changes: Event, rows: i32): void {
  drawSmallWell(game, rows);
  if (changes & Event.Threatened) drawSmallMeter(rowsWaiting(game));
  if (rows == 0 || drawn.rivalIsHigh == i32(game.stackIsHigh)) return;
  drawn.rivalIsHigh ^= 1;
  drawSmallWalls(game);
}
