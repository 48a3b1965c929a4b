// A replay is being checked or wound, a slice at a time, so that no `update` takes long.
import { BUTTON_B } from '../interface';
import { leaveReplay, workOnReplay } from '../app/watch';
import { SLICE_MS, Task, playback } from '../replay/playback';
import { ratio } from '../screens/figures';
import { Alarm, alarms } from '../state/alarms';
import { ROW, drawPanel, fillCells } from '../video/screen';
import { CENTRED, WIDE, print } from '../video/writing';
import { menuKeys } from './menu-keys';
import { steerReplay } from './replay';

const BAR_PLACE = 12 * ROW + 8;
const BAR_WIDTH = 32;

@unmanaged
class SeekingScene {
  enter(): void {
    alarms.set(Alarm.Scene, SLICE_MS);
  }

  press(pressed: i32): void {
    const keys = menuKeys(pressed);
    if (keys & BUTTON_B) leaveReplay();
    else if (keys != 0) steerReplay(keys, playback.targetMs);
  }

  ring(): void {
    workOnReplay();
  }

  draw(): void {
    const isWinding = playback.task == Task.Wind;
    print(isWinding ? text('WINDING') : text('OPENING'), 9 * ROW, ROW, CENTRED | WIDE);
    drawPanel(BAR_PLACE - ROW - 1, BAR_WIDTH + 2, 3);
    const done = isWinding ? <i32>ratio(playback.atMs, BAR_WIDTH, playback.targetMs) : 0;
    fillCells(BAR_PLACE, min(done, BAR_WIDTH), 1, ink('accent') | glyph('flat-both'));
  }
}

export const seekingScene = changetype<SeekingScene>(0);
