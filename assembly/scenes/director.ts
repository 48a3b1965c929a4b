// The one switch over the scenes. A scene has `draw`, and any of these that it needs:
//   press(pressed) without one, the scene is its page's list of items, and takes keys as a menu
//   enter()        it has just come on
//   release()      a button has been let go, and none pressed
//   ring()         its alarm is due
//   click(place)   without one, a click chooses an item, or else is a press of A
import { BUTTON_A } from '../interface';
import { suitIdlenessToScene } from '../app/idle';
import { suitMusicToScene } from '../app/sound';
import { SCREEN_MIDDLE } from '../screens/menu';
import { drawPlayChanges } from '../screens/play';
import { shownMatch } from '../state/match';
import { news } from '../state/news';
import { Setting, settings } from '../state/settings';
import { Motion, Scene, stage } from '../state/stage';
import { clearScreen, useTheme } from '../video/screen';
import { captureScene } from './capture';
import { countdownScene } from './countdown';
import { courseScene } from './course';
import { demoScene } from './demo';
import { helpScene } from './help';
import { hintScene } from './hint';
import { lingeringScene } from './lingering';
import { menuScene } from './list';
import { clickList, repeatedKeys, takeKeys, useList } from './menu-keys';
import { outcomeScene } from './outcome';
import { pauseScene } from './pause';
import { pickerScene } from './picker';
import { playScene } from './play';
import { replayScene } from './replay';
import { restartingScene } from './restarting';
import { resultsScene } from './results';
import { scoresScene } from './scores';
import { seekingScene } from './seeking';
import { solutionScene } from './solution';
import { titleScene } from './title';

export const enum Call {
  Press,
  Release,
  Enter,
  Ring,
  Click,
  Draw,
}

function callList(what: Call, argument: i32): void {
  if (what == Call.Press) useList(takeKeys(argument));
  else if (what == Call.Ring) useList(repeatedKeys());
  else if (what == Call.Click) clickList(argument, SCREEN_MIDDLE);
}

/** `isDefined` is settled by the compiler, so a scene pays only for what it has. */
function call<T>(scene: T, what: Call, argument: i32): void {
  if (isDefined(scene.press)) if (what == Call.Press) return scene.press(argument);
  if (what == Call.Draw) return scene.draw();
  if (isDefined(scene.release)) if (what == Call.Release) return scene.release();
  if (isDefined(scene.enter)) if (what == Call.Enter) return scene.enter();
  if (isDefined(scene.ring)) if (what == Call.Ring) return scene.ring();
  if (isDefined(scene.click)) if (what == Call.Click) return scene.click(argument);
  if (!isDefined(scene.press)) callList(what, argument);
  else if (!isDefined(scene.click)) if (what == Call.Click) scene.press(BUTTON_A);
}

export function callScene(what: Call, argument: i32): void {
  switch (stage.scene) {
    case Scene.Title:
      return call(titleScene, what, argument);
    case Scene.Picker:
      return call(pickerScene, what, argument);
    case Scene.Menu:
      return call(menuScene, what, argument);
    case Scene.Scores:
      return call(scoresScene, what, argument);
    case Scene.Help:
      return call(helpScene, what, argument);
    case Scene.Capture:
      return call(captureScene, what, argument);
    case Scene.Countdown:
      return call(countdownScene, what, argument);
    case Scene.Play:
      return call(playScene, what, argument);
    case Scene.Demo:
      return call(demoScene, what, argument);
    case Scene.Restarting:
      return call(restartingScene, what, argument);
    case Scene.Pause:
      return call(pauseScene, what, argument);
    case Scene.Lingering:
      return call(lingeringScene, what, argument);
    case Scene.Results:
      return call(resultsScene, what, argument);
    case Scene.Seeking:
      return call(seekingScene, what, argument);
    case Scene.Replay:
      return call(replayScene, what, argument);
    case Scene.Course:
      return call(courseScene, what, argument);
    case Scene.Hint:
      return call(hintScene, what, argument);
    case Scene.Solution:
      return call(solutionScene, what, argument);
    case Scene.Outcome:
      return call(outcomeScene, what, argument);
  }
}

/** Call after anything that may have changed the scene. */
export function enterScene(): void {
  while (stage.isEntering) {
    stage.isEntering = 0;
    suitMusicToScene();
    suitIdlenessToScene();
    callScene(Call.Enter, 0);
  }
}

/** Brings the framebuffer up to date. Hosts send only the cells that differ. */
export function present(): void {
  const player = shownMatch.player;
  if (stage.needsRedraw) {
    stage.needsRedraw = 0;
    useTheme(settings[Setting.Theme]);
    clearScreen();
    callScene(Call.Draw, 0);
  } else if (stage.motion != Motion.None) {
    drawPlayChanges(player);
  }
  player.changes = player.changedRows = news.changes = 0;
  shownMatch.rival.changes = shownMatch.rival.changedRows = 0;
}
