import * as abi from '../interface';
import { announce } from '../app/feedback';
import { leaveReplay, playOn, seek } from '../app/watch';
import { SLICE_MS, Task, playback } from '../replay/playback';
import { Measure, playhead } from '../replay/playhead';
import { TIMELINE_CELLS, survey } from '../replay/survey';
import { FASTEST_SPEED, Tool, viewer } from '../replay/viewer';
import { layoutOf } from '../screens/layout';
import { drawPlay, well } from '../screens/play';
import { TIMELINE_COLUMN } from '../screens/replay-bar';
import { TOOLS_WIDTH, drawReplayTools } from '../screens/replay-tools';
import { Alarm, alarms } from '../state/alarms';
import { host } from '../state/host';
import { shownMatch } from '../state/match';
import { menu } from '../state/menu';
import { Topic } from '../state/news';
import { stage } from '../state/stage';
import { ROW } from '../video/screen';
import { REPEAT_DELAY_MS, REPEAT_MS, SIDEWAYS, directionOf, menuKeys } from './menu-keys';

const SEEK_MS = 5000;
const PIECE_BACK = abi.BUTTON_X | abi.ACTION_TURN_CCW;
const PIECE_ON = abi.BUTTON_Y | abi.ACTION_TURN_CW;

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
    if (playback.task == Task.None && !shownMatch.roundIsOver) playOn();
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
  else if (viewer.isPaused)
    viewer.tool = (viewer.tool + Tool.Count + directionOf(keys)) % Tool.Count;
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
    drawPlay(shownMatch.player);
    if (viewer.isPaused) drawReplayTools(well, shownMatch.player.game);
  }
}

export const replayScene = changetype<ReplayScene>(0);
