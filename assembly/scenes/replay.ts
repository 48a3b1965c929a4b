import * as abi from '../interface';
import { leaveReplay, seek } from '../app/watch';
import { playback } from '../replay/playback';
import { FASTEST_SPEED, viewer } from '../replay/viewer';
import { drawPlay } from '../screens/play';
import { shownMatch } from '../state/match';
import { Scene, stage } from '../state/stage';
import { SIDEWAYS, UPRIGHT, directionOf, menuKeys } from './menu-keys';

const SEEK_MS = 5000;

/** Takes menu keys. `atMs` is where the replay is, or is being wound to. */
export function steerReplay(keys: i32, atMs: i32): void {
  const hasEnded = stage.scene == Scene.Replay && playback.verdict != abi.VERDICT_NONE;
  if (keys & UPRIGHT) {
    viewer.speed = max(0, min(viewer.speed - directionOf(keys & UPRIGHT), FASTEST_SPEED));
  }
  if (keys & abi.BUTTON_A) viewer.isPaused = i32(!viewer.isPaused && !hasEnded);
  if (keys & SIDEWAYS) {
    seek(atMs + min(directionOf(keys & SIDEWAYS) * SEEK_MS, playback.lengthMs - atMs));
  } else if (keys & abi.BUTTON_A && hasEnded) seek(0);
  else stage.go(stage.scene);
}

@unmanaged
class ReplayScene {
  press(pressed: i32): void {
    const keys = menuKeys(pressed);
    if (keys & abi.BUTTON_B) leaveReplay();
    else if (keys != 0) steerReplay(keys, playback.atMs);
  }

  draw(): void {
    drawPlay(shownMatch.player);
  }
}

export const replayScene = changetype<ReplayScene>(0);
