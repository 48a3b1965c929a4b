// Which scene is on. main/scenes.ts calls its file.
import * as abi from '../interface';
import { Port } from '../memory/ports';
import { Rows, Text } from '../memory/table';
import { Alarm, alarms } from './alarms';

export const enum Scene {
  Title,
  Picker,
  Seed,
  Rules,
  /** The settings, and every page under them. */
  Settings,
  Scores,
  Help,
  /** Waiting for the button or key that a control is to have. */
  Capture,
  /** Asking whether the panel can do a faster scan. */
  ScanTrial,
  Countdown,
  Play,
  Demo,
  /** A has paused the game, and is still down. */
  Restarting,
  Pause,
  /** The ended game is still on show. Its results, or the next round, are to come. */
  Lingering,
  Results,
  /** Checking a replay or winding it, a slice at a time. */
  Seeking,
  Replay,
  Learn,
  /** The list of puzzles. */
  Course,
  Hint,
  Solution,
  /** A puzzle has ended. */
  Outcome,
  Naming,
  Lobby,
  /** A duel's results. */
  Rematch,
}

/** What is drawn before the scene draws. */
export const enum Backdrop {
  None,
  Match,
  /** A timed game hides its field, so that a pause gives no time to think. */
  PausedMatch,
}

@unmanaged
class SceneFacts {
  @inOrder scene: Scene;
  /** The SCENE_ value that hosts know it by. */
  port: i32 = abi.SCENE_MENU;
  backdrop: Backdrop = Backdrop.None;
  /** The match's time passes. */
  isMoving: i32 = false;
  stallIsHarmless: i32 = true;
}

// prettier-ignore
const SCENES = pack<Rows<SceneFacts>>([
  { scene: Scene.Title, port: abi.SCENE_TITLE },
  { scene: Scene.Picker },
  { scene: Scene.Seed },
  { scene: Scene.Rules },
  { scene: Scene.Settings },
  { scene: Scene.Scores },
  { scene: Scene.Help },
  { scene: Scene.Capture },
  { scene: Scene.ScanTrial },
  { scene: Scene.Countdown, port: abi.SCENE_COUNTDOWN, backdrop: Backdrop.Match, stallIsHarmless: false },
  { scene: Scene.Play, port: abi.SCENE_PLAY, backdrop: Backdrop.Match, isMoving: true, stallIsHarmless: false },
  { scene: Scene.Demo, port: abi.SCENE_DEMO, backdrop: Backdrop.Match, isMoving: true, stallIsHarmless: false },
  { scene: Scene.Restarting, port: abi.SCENE_PAUSE, backdrop: Backdrop.PausedMatch },
  { scene: Scene.Pause, port: abi.SCENE_PAUSE, backdrop: Backdrop.PausedMatch },
  { scene: Scene.Lingering, port: abi.SCENE_RESULTS, backdrop: Backdrop.Match },
  { scene: Scene.Results, port: abi.SCENE_RESULTS },
  { scene: Scene.Seeking, port: abi.SCENE_REPLAY, stallIsHarmless: false },
  { scene: Scene.Replay, port: abi.SCENE_REPLAY, backdrop: Backdrop.Match, isMoving: true, stallIsHarmless: false },
  { scene: Scene.Learn },
  { scene: Scene.Course },
  { scene: Scene.Hint },
  { scene: Scene.Solution, port: abi.SCENE_DEMO, backdrop: Backdrop.Match, stallIsHarmless: false },
  { scene: Scene.Outcome, port: abi.SCENE_RESULTS, backdrop: Backdrop.Match },
  { scene: Scene.Naming },
  { scene: Scene.Lobby, port: abi.SCENE_LOBBY },
  { scene: Scene.Rematch, port: abi.SCENE_RESULTS },
]);

@unmanaged
class Stage {
  scene: Scene;
  backdrop: Backdrop;
  /** As the scene's facts say, unless it stops and starts the match itself. */
  isMoving: i32;
  /** The scene's `enter` has yet to be called. */
  isEntering: i32;
  needsRedraw: i32;
  /** Shown in place of a menu's hint until the next press. */
  notice: Text;

  /** Whatever the last scene was in the middle of ends here. */
  go(scene: Scene): void {
    const facts = SCENES[scene];
    this.scene = scene;
    this.backdrop = facts.backdrop;
    this.isMoving = facts.isMoving;
    this.isEntering = this.needsRedraw = 1;
    Port.write(abi.PORT_SCENE, facts.port);
    Port.write(abi.PORT_STALL_IS_HARMLESS, facts.stallIsHarmless);
    Port.write(abi.PORT_KEY_REQUEST, 0);
    alarms.cancel(Alarm.Scene);
  }

  warn(notice: Text): void {
    this.notice = notice;
    this.needsRedraw = 1;
  }
}

export const stage = changetype<Stage>(memory.data(offsetof<Stage>(), 4));
