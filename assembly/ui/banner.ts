// A feat in big letters. It is written on the field's backdrop, so it hides no block.
import { FIELD_ROWS } from '../interface';
import { Game } from '../engine/game';
import { Spin } from '../engine/position';
import { MOST_LINES } from '../engine/scoring';
import { Text } from '../memory/table';
import { say, sayNumber, sayValue, unsay } from '../video/phrase';
import { ROW } from '../video/screen';
import { BIG_ROWS, CENTRED, tryBig } from '../video/writing';
import { Topic, news } from './news';
import { Well } from './well';

/** Below the skyline. */
const FIRST_ROW = 3;
const LINE_PITCH = BIG_ROWS;
const ROWS = 2 * LINE_PITCH;

/** The rows of the field that a banner may cover. */
export function bannerRows(game: Game): i32 {
  return ((1 << ROWS) - 1) << bannerTop(game);
}

function bannerTop(game: Game): i32 {
  return min(game.skyline + FIRST_ROW, FIELD_ROWS - ROWS);
}

/** A line that is too long for the well is left out. The bar has all the words. */
function writeLine(well: Well, game: Game, line: i32, paint: i32): void {
  const place = well.decorate(bannerTop(game), ROWS) + line * LINE_PITCH * ROW;
  if (!tryBig(place, 2 * game.field.width, paint | CENTRED)) unsay();
}

function write(well: Well, game: Game, paint: i32, first: Text, number: i32): void {
  say(first);
  writeLine(well, game, 0, paint);
  if (number == 0) return;
  sayNumber(number);
  writeLine(well, game, 1, paint);
}

/** Then draw the rows. */
export function writeBanner(well: Well, game: Game): void {
  well.undecorate(bannerRows(game));
  if (!news.hasBanner) return;
  if (news.topic == Topic.Go) write(well, game, ink('good'), text('GO!'), 0);
  else if (news.topic == Topic.Level) write(well, game, ink('good'), text('LEVEL'), news.level);
  else if (news.isPerfect) {
    write(well, game, ink('accent'), text('ALL'), 0);
    say(text('CLEAR'));
    writeLine(well, game, 1, ink('accent'));
  } else if (news.spin != Spin.None) write(well, game, ink('T'), text('SPIN'), news.lines);
  else if (news.lines == MOST_LINES) write(well, game, ink('I'), text('QUAD'), 0);
  else {
    sayValue(text('X#'), news.combo);
    writeLine(well, game, 0, ink('L'));
  }
}
