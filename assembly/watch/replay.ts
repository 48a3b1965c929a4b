// A replay on show: its keys, and the box of tools that it has while it is paused.
import * as abi from '../interface';
import { Game } from '../engine/game';
import { CELLS_IN_PIECE, ROTATION_MASK } from '../engine/shapes';
import { shownMatch } from '../match/match';
import { host } from '../memory/host';
import { cycle } from '../memory/table';
import { SLICE_MS, Task, playback } from '../replay/playback';
import { Measure, playhead } from '../replay/playhead';
import { TIMELINE_CELLS, survey } from '../replay/survey';
import { start } from '../session/flow';
import { leaveReplay } from '../session/replays';
import { request } from '../session/request';
import { Alarm, alarms } from '../ui/alarms';
import { announce } from '../ui/feedback';
import { layoutOf } from '../ui/layout';
import { menu } from '../ui/menu';
import { REPEAT_DELAY_MS, REPEAT_MS, SIDEWAYS, directionOf, menuKeys } from '../ui/menu-keys';
import { Topic } from '../ui/news';
import { well } from '../ui/play-screen';
import { stage } from '../ui/stage';
import { sayValue } from '../video/phrase';
import { ROW, put, tileOf, tilesAt } from '../video/screen';
import { CENTRED, RIGHT_ALIGNED, WIDE, print, show } from '../video/writing';
import { TIMELINE_COLUMN } from './timeline';
import { FASTEST_SPEED, Tool, viewer } from './viewer';
import { seek } from './watching';

const SEEK_MS = 5000;
const PIECE_BACK = abi.BUTTON_X | abi.ACTION_TURN_CCW;
const PIECE_ON = abi.BUTTON_Y | abi.ACTION_TURN_CW;
const TOOLS_WIDTH = 14;

/** Marks the piece that has just locked, as far as its cells are still where it left them. */
function markLastPiece(game: Game): void {
  const shape = game.shapeOf(game.events.lockPiece);
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    const x = game.events.lockX + shape.column(cell);
    const y = game.events.lockY + shape.row(cell);
    if (<i32>game.field.row(y)[x] != (game.events.lockPiece & ~ROTATION_MASK)) continue;
    tilesAt(well.place + y * ROW)[x] = tileOf(ink('warning') | glyph('outline'));
  }
}

function drawReplayTools(game: Game): void {
  let place = layoutOf(game).replayTools;
  for (let tool = Tool.Time; tool < Tool.Count; tool++, place += ROW) {
    const isChosen = tool == viewer.tool;
    const look = (isChosen ? ink('news') : ink('bar')) | WIDE;
    sayValue(text('TIME|PIECE|FAULT|'), tool);
    show(place, TOOLS_WIDTH, look | CENTRED);
    if (tool == Tool.PlayOn) {
      // A wide space between the words would leave the cursor no room.
      print(text('PLAY'), place + 1, 8, look | RIGHT_ALIGNED);
      print(text('ON'), place + 10, 4, look);
    }
    if (!isChosen) continue;
    put(place, ink('news') | (tool == Tool.PlayOn ? glyph('cursor') : glyph('back-cursor')));
    if (tool != Tool.PlayOn) put(place + TOOLS_WIDTH - 1, ink('news') | glyph('cursor'));
  }
  if (playhead.waste != 0) markLastPiece(game);
}

/** Gives the player the position on show, as practice. A restart comes back to it. */
function playOn(): void {
  request.askFrom(shownMatch);
  start(true);
}

/** Moves on (1) or back (-1) from where the replay is, or is being wound to. */
function move(measure: Measure, direction: i32): void {
  const isWinding = playback.task != Task.None && playback.measure == measure;
  const from = isWinding ? playback.target : playhead.by(measure);
  if (measure == Measure.Ms) {
    return seek(measure, from + min(direction * SEEK_MS, playback.lengthMs - from));
  }
  const isBetween = direction < 0 && !isWinding && !playhead.isExactlyAt(measure);
  const target = isBetween ? from : from + direction;
  // Looking for a fault that is not there must not lose the place.
  if (measure == Measure.Steps || <u32>(target - 1) < <u32>survey.faults) seek(measure, target);
}

function choose(): void {
  if (viewer.tool == Tool.PlayOn) {
    const isInPlay = !shownMatch.player.isDone && !shownMatch.rival.isDone;
    if (playback.task == Task.None && isInPlay) playOn();
  } else if (playback.task == Task.None && playback.verdict != abi.VERDICT_NONE) {
    viewer.isPaused = 0;
    seek(Measure.Ms, 0);
  } else {
    viewer.isPaused ^= 1;
  }
}

/** Takes bits of `held`. Menu keys come first, since a keyboard's Up is a turn too. */
function steerReplay(pressed: i32): void {
  const keys = menuKeys(pressed);
  if (keys & abi.BUTTON_B) return leaveReplay();
  if (keys & SIDEWAYS) {
    const isByTool = viewer.isPaused != 0 && viewer.tool != Tool.PlayOn;
    return move(isByTool ? viewer.tool : Measure.Ms, directionOf(keys & SIDEWAYS));
  }
  if (keys == 0) {
    if (!(pressed & (PIECE_BACK | PIECE_ON))) return;
    viewer.isPaused = 1;
    return move(Measure.Steps, pressed & PIECE_BACK ? -1 : 1);
  }
  stage.needsRedraw = 1;
  announce(Topic.None, false);
  if (keys & abi.BUTTON_A) choose();
  else if (viewer.isPaused) viewer.tool = cycle(viewer.tool, directionOf(keys), Tool.Count);
  else viewer.speed = max(0, min(viewer.speed - directionOf(keys), FASTEST_SPEED));
}

/** What is held, if it is something that repeats; else 0. */
function repeating(): i32 {
  return menuKeys(host.held) & ~SIDEWAYS ? 0 : host.held;
}

@unmanaged
class ReplayScene {
  /** Every move ends here. */
  enter(): void {
    if (repeating() != 0) alarms.set(Alarm.Scene, menu.repeats != 0 ? REPEAT_MS : REPEAT_DELAY_MS);
    alarms.set(Alarm.Survey, SLICE_MS);
  }

  press(pressed: i32): void {
    menu.repeats = 0;
    steerReplay(pressed);
  }

  ring(): void {
    menu.repeats = 1;
    steerReplay(repeating());
  }

  click(place: i32): void {
    const layout = layoutOf(shownMatch.player.game);
    const cell = <u32>(place - layout.bar - TIMELINE_COLUMN);
    if (cell < <u32>TIMELINE_CELLS) return seek(Measure.Ms, cell * survey.cellMs);
    const tool = <u32>(place - layout.replayTools) / ROW;
    const column = <u32>(place - layout.replayTools) % ROW;
    let key = abi.BUTTON_A;
    if (viewer.isPaused && tool < <u32>Tool.Count && column < <u32>TOOLS_WIDTH) {
      viewer.tool = tool;
      if (tool != Tool.PlayOn)
        key = <i32>column < TOOLS_WIDTH / 2 ? abi.BUTTON_LEFT : abi.BUTTON_RIGHT;
      stage.needsRedraw = 1;
    } else if (viewer.tool == Tool.PlayOn) {
      viewer.tool = Tool.Time;
    }
    steerReplay(key);
  }

  draw(): void {
    if (viewer.isPaused) drawReplayTools(shownMatch.player.game);
  }
}

export const replayScene = changetype<ReplayScene>(0);
