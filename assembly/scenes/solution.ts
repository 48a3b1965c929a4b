// Plays a lesson's solution. Each step takes the game time that it does in a scenario, and between
// steps the game stands still, so that the eye can follow and no piece locks meanwhile.
import * as abi from '../interface';
import { act } from '../app/live';
import { startRequested } from '../app/session';
import { undo } from '../app/undo';
import { Action, Game, Phase } from '../engine/game';
import { imposeTiming } from '../engine/setup';
import { untilNextTimer } from '../engine/timers';
import { Table } from '../memory/table';
import { drawPlay } from '../screens/play';
import { Alarm, alarms } from '../state/alarms';
import { lesson } from '../state/lesson';
import { shownMatch } from '../state/match';
import { menu } from '../state/menu';
import { NO_LESSON, Part, news } from '../state/news';
import { Page } from '../state/pages';
import { Setting, standardOf } from '../state/settings';
import { Motion, Scene, stage } from '../state/stage';
import { menuKeys } from './menu-keys';

const FIRST_REST_MS = 900;
const REST_MS = 450;
/** After a key that is about to be tapped again. */
const SHORT_REST_MS = 180;
const KEY_MASK = 0x0f;

/** What the scene's alarm is for. */
const enum Due {
  Step,
  Release,
  Landing,
  NextPiece,
}

/** A scenario's keys are timed for the default settings. */
function useStandardHandling(game: Game): void {
  game.handling.shiftDelayMs = standardOf(Setting.ShiftDelay);
  game.handling.shiftRateMs = standardOf(Setting.ShiftRate);
  game.handling.softDropFactor = standardOf(Setting.SoftDrop);
  game.handling.clearMs = standardOf(Setting.ClearDelay);
  imposeTiming(game);
}

@unmanaged
class SolutionScene {
  private steps: Table<u8>;
  private due: Due;
  /** What is held once the step in hand is over. */
  private held: Action;
  private pieces: i32;

  enter(): void {
    useStandardHandling(shownMatch.player.game);
    this.steps = lesson.solution;
    this.held = 0;
    this.wait(Due.Step, FIRST_REST_MS, Motion.None);
  }

  /** The player may have seen enough. */
  press(pressed: i32): void {
    if (menuKeys(pressed) & (abi.BUTTON_A | abi.BUTTON_B)) startRequested(true);
  }

  ring(): void {
    const game = shownMatch.player.game;
    if (this.due == Due.Step) return this.takeStep(game);
    const isSinking =
      game.position.pieces == this.pieces && (game.clearance != 0 || game.phase == Phase.Waiting);
    if (this.due == Due.Landing && isSinking) return this.run(Due.Landing, untilNextTimer(game));
    act(shownMatch.player, this.held);
    if (this.due == Due.Release) return this.run(Due.NextPiece, abi.TAP_HALF_MS);
    if (game.phase == Phase.Waiting) return this.run(Due.NextPiece, game.waitLeftMs);
    this.wait(Due.Step, this.steps[0] == this.steps[-1] ? SHORT_REST_MS : REST_MS, Motion.None);
  }

  draw(): void {
    drawPlay(shownMatch.player);
  }

  private takeStep(game: Game): void {
    const step = <i32>this.steps[0];
    const kind = step & ~KEY_MASK;
    if (step == 0) return menu.open(Page.Outcome);
    this.steps = this.steps.from(1);
    if (step >= abi.STEP_WAIT) return this.run(Due.Step, step - abi.STEP_WAIT);

    const key = kind == abi.STEP_SINK ? abi.KEY_SOFT_DROP : min(step & KEY_MASK, abi.KEY_UNDO);
    const action = (1 << key) & Action.All;
    const pressed = this.held | action;
    news.lesson = kind == abi.STEP_RELEASE ? NO_LESSON : key;
    this.pieces = game.position.pieces;
    if (kind == abi.STEP_PRESS) this.held = pressed;
    else if (kind != abi.STEP_SINK) this.held &= ~action;
    if (key == abi.KEY_UNDO && kind != abi.STEP_RELEASE) undo();
    act(shownMatch.player, kind == abi.STEP_RELEASE ? this.held : pressed);
    if (kind == abi.STEP_TAP) this.run(Due.Release, abi.TAP_HALF_MS);
    else if (kind == abi.STEP_SINK) this.wait(Due.Landing, 1, Motion.None);
    else this.wait(Due.Step, SHORT_REST_MS, Motion.None);
  }

  private run(due: Due, ms: u32): void {
    this.wait(due, max<u32>(ms, 1), Motion.Live);
  }

  /** Does nothing if the game has just ended, and the scene with it. */
  private wait(due: Due, ms: u32, motion: Motion): void {
    if (stage.scene != Scene.Solution) return;
    this.due = due;
    stage.motion = motion;
    news.changes |= Part.Bar;
    if (motion == Motion.None) stage.needsRedraw = 1;
    alarms.set(Alarm.Scene, ms);
  }
}

export const solutionScene = changetype<SolutionScene>(memory.data(offsetof<SolutionScene>(), 4));
