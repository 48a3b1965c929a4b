// The play screen, but for its bar. Drawing the changes must always leave what drawing it afresh would.
import { untilRipe } from '../engine/attack';
import { Event } from '../engine/events';
import { ALL_ROWS } from '../engine/field';
import { Game, Phase } from '../engine/game';
import { Rule } from '../engine/mode';
import { NEVER } from '../engine/timers';
import { shownMatch } from '../match/match';
import { Seat } from '../match/seat';
import { bannerRows, writeBanner } from './banner';
import { dashboard } from './dashboard';
import { clockTickMs } from './figures';
import { drawGoal } from './goal';
import { Layout, fieldPlace, layoutOf, scoreIsOnBar } from './layout';
import { Part, news } from './news';
import { choosePaletteFor } from './palette';
import { drawPreviewLabels, drawPreviews } from './previews';
import { drawMeter, drawRival, drawVersusFrame } from './versus';
import { WELL_BYTES, Well, clearFrame, untilClearFrame } from './well';

const PIECE_CHANGES =
  Event.Moved | Event.Turned | Event.Fell | Event.Spawned | Event.Locked | Event.Rose;
const FIGURE_CHANGES = Event.Spawned | Event.Locked | Event.Rose | Event.Threatened;
const UNDRAWN = -1;

export const well = changetype<Well>(memory.data(WELL_BYTES, 4));

/** What was last drawn. Nothing but drawing reads it. */
@unmanaged
class Drawn {
  layout: Layout;
  score: i32;
  lines: i32;
  stackIsHigh: i32;
  clearFrame: i32;
  nextTickMs: i32;
}
const drawn = changetype<Drawn>(memory.data(offsetof<Drawn>(), 4));

/** Returns the parts that must follow. */
function drawStack(game: Game, rows: i32): Part {
  well.drawRows(rows & ~game.fullRows, game.occupiedRows);
  drawn.clearFrame = UNDRAWN;
  const isHigh = i32(game.stackIsHigh);
  // The level, and so the colour of the walls and the bar, changes with the lines.
  if (drawn.stackIsHigh == isHigh && drawn.lines == game.position.lines) return 0;
  drawn.stackIsHigh = isHigh;
  drawn.lines = game.position.lines;
  well.drawWalls();
  return Part.Bar;
}

function drawField(game: Game, changes: Event, rows: i32, parts: Part): Part {
  well.erasePiece();
  if (parts & Part.Banner) {
    writeBanner(well, game);
    rows |= bannerRows(game);
  }
  if (rows != 0) parts |= drawStack(game, rows);
  if (game.phase == Phase.Falling) well.drawPiece();
  if (changes & Event.Spawned) drawPreviews(game, drawn.layout);
  return parts;
}

function drawChanges(game: Game, changes: Event, rows: i32, parts: Part): Part {
  if (changes & PIECE_CHANGES || rows != 0 || parts & Part.Banner) {
    parts = drawField(game, changes, rows, parts);
  }
  if (game.fullRows != 0 && drawn.clearFrame != clearFrame(game)) {
    drawn.clearFrame = clearFrame(game);
    well.drawClearingRows();
  }
  if (
    changes & FIGURE_CHANGES ||
    drawn.score != game.position.score ||
    game.elapsedMs >= drawn.nextTickMs
  ) {
    if (drawn.score != game.position.score && scoreIsOnBar(game)) parts |= Part.Bar;
    drawn.score = game.position.score;
    drawn.nextTickMs = game.elapsedMs + untilClockTicks(game);
    dashboard.drawChanges(game);
    if (game.mode.has(Rule.Attacks)) drawMeter(game);
  }
  return parts;
}

function allRows(game: Game): i32 {
  return ALL_ROWS & (-1 << game.field.top);
}

/** True if the bar must be drawn again too. */
export function drawPlayChanges(seat: Seat): bool {
  const parts = drawChanges(seat.game, seat.changes, seat.changedRows, news.changes);
  const rival = shownMatch.rival;
  if (rival.changes | rival.changedRows) drawRival(rival.game, rival.changes, rival.changedRows);
  return (parts & Part.Bar) != 0;
}

/** Call on a cleared screen. Then the activity adds its own, and one of the next two fills it. */
export function drawPlayFrame(game: Game): void {
  drawn.layout = layoutOf(game);
  drawn.stackIsHigh = UNDRAWN;
  choosePaletteFor(game);
  well.open(game, fieldPlace(game));
  dashboard.open(game, drawn.layout);
  drawVersusFrame(shownMatch);
}

export function fillPlay(game: Game): void {
  drawChanges(game, Event.Spawned, allRows(game), news.hasBanner ? Part.Banner : 0);
  if (shownMatch.hasRival) drawRival(shownMatch.rival.game, Event.Threatened, ALL_ROWS);
}

/** Without field, queue or hold. */
export function fillHiddenPlay(game: Game): void {
  well.drawRows(allRows(game), 0);
  well.drawWalls();
  dashboard.drawChanges(game);
}

/** What most activities have beside the well. */
export function drawUsualSides(game: Game): void {
  drawPreviewLabels(game, drawn.layout);
  drawGoal(game, drawn.layout);
}

/** Or until the meter changes. */
function untilClockTicks(game: Game): i32 {
  const tickMs = clockTickMs(game);
  const untilTick = tickMs - (game.elapsedMs % tickMs);
  return game.position.attackCount != 0 ? untilRipe(game, untilTick) : untilTick;
}

/** Game time until the clock or an animation next changes the picture. */
export function untilPictureChanges(game: Game): u32 {
  if (game.isOver) return NEVER;
  const untilTick = untilClockTicks(game);
  return game.fullRows != 0 ? min(untilTick, untilClearFrame(game)) : untilTick;
}
