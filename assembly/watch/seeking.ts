// A replay is being checked or wound, a slice at a time, so that no `update` takes long.
import { SLICE_MS, Task, playback } from '../replay/playback';
import { TIMELINE_CELLS } from '../replay/survey';
import { Alarm, alarms } from '../ui/alarms';
import { ROW } from '../video/screen';
import { CENTRED, WIDE, print } from '../video/writing';
import { replayScene } from './replay';
import { drawTimeline } from './timeline';
import { workOnReplay } from './watching';

@unmanaged
class SeekingScene {
  enter(): void {
    alarms.set(Alarm.Scene, SLICE_MS);
  }

  press(pressed: i32): void {
    replayScene.press(pressed);
  }

  ring(): void {
    workOnReplay();
  }

  draw(): void {
    const isWinding = playback.task == Task.Wind;
    print(isWinding ? text('WINDING') : text('OPENING'), 10 * ROW, ROW, CENTRED | WIDE);
    if (isWinding) drawTimeline(12 * ROW + (ROW - TIMELINE_CELLS) / 2);
  }
}

export const seekingScene = changetype<SeekingScene>(0);
