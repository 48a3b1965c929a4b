// What the bar shows while a replay is watched: a few words, and the timeline.
import { VERDICT_NONE } from '../interface';
import { Game } from '../engine/game';
import { playback } from '../replay/playback';
import { playhead } from '../replay/playhead';
import { TIMELINE_CELLS, survey } from '../replay/survey';
import { showBar, usualBarInk } from '../ui/bar';
import { layoutOf } from '../ui/layout';
import { say, sayTime, sayValue, unsay } from '../video/phrase';
import { ROW, put, touchBox } from '../video/screen';
import { CENTRED, WIDE, fitsWide, show } from '../video/writing';
import { NORMAL_SPEED, Tool, viewer } from './viewer';

export const TIMELINE_COLUMN = ROW - TIMELINE_CELLS;

/** Words that fit beside the timeline, unless the timeline is of no use. */
function sayReplayBar(game: Game): void {
  if (viewer.tool == Tool.PlayOn) {
    sayValue(text('Play on from here|The game is over here'), i32(game.isOver));
  } else if (playback.verdict != VERDICT_NONE) {
    sayValue(text('|End of the replay|Did not end as recorded'), playback.verdict);
  } else if (!viewer.isPaused) {
    say(game.mode.name);
    say(text(' replay'));
    if (viewer.speed == NORMAL_SPEED && fitsWide(TIMELINE_COLUMN - 1)) return;
    unsay();
    sayValue(text('Replay 0.25x|Replay 0.5x|Replay|Replay 2x|Replay 4x|Replay 8x'), viewer.speed);
  } else if (playhead.waste != 0) {
    sayValue(text('|1 extra key|# extra keys'), playhead.waste);
  } else if (viewer.tool == Tool.Piece) {
    sayValue(text('No piece yet|Piece #'), game.position.pieces);
  } else if (viewer.tool == Tool.Fault) {
    sayValue(text('No faults|1 fault|# faults'), survey.faults);
  } else {
    sayTime(playhead.atMs, 0);
    say(text(' of '));
    sayTime(playback.lengthMs, 0);
  }
}

/** A line that is lit up to the cursor, with a mark across it wherever there is a finesse fault. */
export function drawTimeline(place: i32): void {
  const cursor = survey.cellOf(playhead);
  for (let cell = 0; cell < TIMELINE_CELLS; cell++) {
    let look = (cell < cursor ? ink('accent') : ink('frame')) | glyph('edge');
    if ((survey.faultyCells >> cell) & 1) look = ink('danger') | glyph('mark');
    put(place + cell, cell == cursor ? ink('accent') | glyph('flat-both') : look);
  }
}

export function drawReplayBar(game: Game): void {
  sayReplayBar(game);
  if (!fitsWide(TIMELINE_COLUMN)) return showBar(game);
  const place = layoutOf(game).bar;
  show(place, TIMELINE_COLUMN, usualBarInk(game) | WIDE | CENTRED);
  drawTimeline(place + TIMELINE_COLUMN);
  touchBox(place, 1);
}
