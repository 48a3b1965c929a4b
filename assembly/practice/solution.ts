// Plays a lesson's solution. Each step takes the game time that it does in a scenario, and between
// steps the game stands still, so that the eye can follow and no piece locks meanwhile.
import * as abi from '../interface';
import { Action, Game, Phase } from '../engine/game';
import { imposeTiming } from '../engine/setup';
import { untilNextTimer } from '../engine/timers';
import { shownMatch } from '../match/match';
import { Table } from '../memory/table';
import { Setting, standardOf } from '../save/settings';
import { start } from '../session/flow';
import { act, undo } from '../session/live';
import { Alarm, alarms } from '../ui/alarms';
import { drawDanger, drawPrompt, showBar } from '../ui/bar';
import { NO_CONTROL } from '../ui/coach';
import { announceEnd } from '../ui/feedback';
import { menu } from '../ui/menu';
import { menuKeys } from '../ui/menu-keys';
import { Part, news } from '../ui/news';
import { Page } from '../ui/pages';
import { drawUsualSides } from '../ui/play-screen';
import { Scene, stage } from '../ui/stage';
import { say } from '../video/phrase';
import { lesson } from './lesson';
import { drawLessonOutline } from './puzzle';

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
  game.handling.shiftCutMs = standardOf(Setting.ShiftCut);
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
  /** The KEY_ number of the step in hand, or NO_CONTROL. */
  control: i32;

  enter(): void {
    useStandardHandling(shownMatch.player.game);
    this.steps = lesson.solution;
    this.held = 0;
    this.control = NO_CONTROL;
    this.standStill(Due.Step, FIRST_REST_MS);
  }

  /** The player may have seen enough. */
  press(pressed: i32): void {
    if (menuKeys(pressed) & (abi.BUTTON_A | abi.BUTTON_B)) start(true);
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
    this.standStill(Due.Step, this.steps[0] == this.steps[-1] ? SHORT_REST_MS : REST_MS);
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
    this.control = kind == abi.STEP_RELEASE ? NO_CONTROL : key;
    this.pieces = game.position.pieces;
    if (kind == abi.STEP_PRESS) this.held = pressed;
    else if (kind != abi.STEP_SINK) this.held &= ~action;
    if (key == abi.KEY_UNDO && kind != abi.STEP_RELEASE) undo();
    act(shownMatch.player, kind == abi.STEP_RELEASE ? this.held : pressed);
    if (kind == abi.STEP_TAP) this.run(Due.Release, abi.TAP_HALF_MS);
    else if (kind == abi.STEP_SINK) this.standStill(Due.Landing, 1);
    else this.standStill(Due.Step, SHORT_REST_MS);
  }

  private run(due: Due, ms: u32): void {
    this.due = due;
    stage.isMoving = 1;
    news.changes |= Part.Bar;
    alarms.set(Alarm.Scene, max<u32>(ms, 1));
  }

  private standStill(due: Due, ms: u32): void {
    this.run(due, ms);
    stage.isMoving = 0;
    stage.needsRedraw = 1;
  }
}

export const solutionScene = changetype<SolutionScene>(memory.data(offsetof<SolutionScene>(), 4));

@unmanaged
class SolutionActivity {
  begin(): void {
    stage.go(Scene.Solution);
  }

  atLock(): void {
    stage.needsRedraw = 1;
  }

  atEnd(): void {
    announceEnd(shownMatch.player.game);
    menu.open(Page.Outcome);
  }

  drawBeside(game: Game): void {
    drawUsualSides(game);
    drawLessonOutline(game);
  }

  drawBar(game: Game): void {
    if (drawDanger(game)) return;
    const control = stage.scene == Scene.Solution ? solutionScene.control : NO_CONTROL;
    if (control != NO_CONTROL) return drawPrompt(game, control, false);
    say(text('SOLUTION'));
    showBar(game);
  }
}

export const solutionActivity = changetype<SolutionActivity>(0);
