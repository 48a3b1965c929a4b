// The finesse drill: a puzzle of one piece that goes on and on.
import { REQUEST_QUEUE } from '../interface';
import { Effect } from '../audio/effects';
import { Game } from '../engine/game';
import { Goal } from '../engine/options';
import { CELLS_IN_PIECE, Kind } from '../engine/shapes';
import { shownMatch } from '../match/match';
import { List, Text } from '../memory/table';
import { drillRecord } from '../save/progress';
import { writeSave } from '../save/write';
import { activity } from '../session/activity';
import { Activity } from '../session/facts';
import { start } from '../session/flow';
import { followMatch } from '../session/live';
import { request } from '../session/request';
import { drawTitledBar } from '../ui/bar';
import { layoutOf } from '../ui/layout';
import { Page } from '../ui/pages';
import { well } from '../ui/play-screen';
import { sound } from '../ui/sound';
import { sayNumber, sayValue } from '../video/phrase';
import { ROW, tileOf, tilesAt } from '../video/screen';
import { BIG_ROWS, CENTRED, WIDE, print, showBig } from '../video/writing';
import { Attempt, drill } from './drill-places';
import { NOTE_ROW, showNote } from './notes';
import { PRESS_BITS, PRESS_MASK, goesToWall } from './presses';
import { askForPuzzle, leaveFor } from './puzzle';

const FIGURE_PITCH = 6 * ROW;
const MOST_PRESSES = 4;
/** By Press. Every list of them ends with the drop. */
// prettier-ignore
const PRESS_NAMES = pack<List<Text>>([
  'DROP', 'TAP LEFT', 'TAP RIGHT', 'LEFT WALL', 'RIGHT WALL', 'TURN RIGHT', 'TURN LEFT',
]);

export function startDrill(): void {
  askForPuzzle(Activity.Drill, Goal.Lines, 1);
  request.order.queueLength = 1;
  request.order.bytesAt(REQUEST_QUEUE)[0] = <u8>Kind.T;
  start(true);
}

function drawFigure(label: Text, value: i32, place: i32, width: i32): void {
  print(label, place, width, ink('label') | WIDE | CENTRED);
  sayNumber(value);
  showBig(place + ROW, width, CENTRED);
}

function drawCorrection(game: Game): void {
  let y = game.skyline + NOTE_ROW;
  const width = 2 * game.field.width;
  const presses = drill.presses;
  sayValue(text('FAULT|MISS'), drill.attempt - Attempt.Fault);
  showBig(well.decorate(y, BIG_ROWS), width, ink('danger') | CENTRED);
  y += BIG_ROWS + 1;
  for (let left = MOST_PRESSES; left >= 0; left--) {
    const press = left == 0 ? 0 : (presses >> ((left - 1) * PRESS_BITS)) & PRESS_MASK;
    if (press == 0 && left != 0) continue;
    print(PRESS_NAMES[press], well.place + y * ROW, width, ink('accent') | WIDE | CENTRED);
    well.keepRow(y);
    y += 2;
  }
}

@unmanaged
class DrillActivity {
  begin(): void {
    drill.begin(shownMatch.player.game);
    followMatch();
  }

  /** The game ends with each piece, and is dealt the next. */
  atEnd(): void {
    drill.judge(shownMatch.player.game, activity.events);
    sound(drill.isRetry ? Effect.Fault : Effect.Land);
  }

  /** It has its longest streak to keep. */
  atPause(): void {
    writeSave();
  }

  quit(): void {
    leaveFor(Page.Learn);
  }

  drawBeside(game: Game): void {
    const layout = layoutOf(game);
    const place = layout.figures[0];
    drawFigure(text('STREAK'), drill.streak, place, layout.sideWidth);
    drawFigure(text('BEST'), drillRecord[0], place + FIGURE_PITCH, layout.sideWidth);

    const field = well.decorateWithOutline();
    const shape = game.shapeOf(drill.piece);
    for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
      const row = tilesAt(field + (drill.y(shape) + shape.row(cell)) * ROW);
      row[drill.x + shape.column(cell)] = tileOf(glyph('outline'));
    }
    if (drill.isRetry) drawCorrection(game);
    else if (drill.attempt == Attempt.None) {
      showNote(text('Reach the outline in the fewest presses.'), game);
    }
  }

  drawBar(game: Game): void {
    const needsWall = drill.isRetry && goesToWall(drill.presses);
    drawTitledBar(game, needsWall ? text('FOR A WALL, KEEP PUSHING') : text('FINESSE'));
  }
}

export const drillActivity = changetype<DrillActivity>(0);
