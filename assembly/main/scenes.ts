// The one switch over the scenes. A scene has any of these that it needs:
//   draw()         over the backdrop that its facts name
//   press(pressed) for one that takes presses as they come
//   steer(keys)    for one that takes menu keys, which sound and repeat. With neither of these,
//                  the scene is its page's list of items: see `useList`
//   offers()       the Needs of its page's items that are met
//   enter()        it has just come on
//   release()      a button has been let go, and none pressed
//   ring()         its alarm is due
//   click(place)   beside `press`; without one, a click is a press of A
//   keysAt(place)  the menu keys that a click stands for; without one, it chooses an item
import { BUTTON_A } from '../interface';
import { lobbyScene } from '../duel/lobby';
import { rematchScene } from '../duel/rematch';
import { helpScene } from '../menus/help';
import { namingScene } from '../menus/naming';
import { pickerScene } from '../menus/picker';
import { captureScene, settingsScene } from '../menus/preferences';
import { rulesScene } from '../menus/rules';
import { scanTrialScene } from '../menus/scan-trial';
import { scoresScene } from '../menus/scores';
import { seedScene } from '../menus/seed';
import { titleScene } from '../menus/title';
import { countdownScene } from '../play/countdown';
import { demoScene } from '../play/demo';
import { lingeringScene } from '../play/lingering';
import { pauseScene } from '../play/pause';
import { playScene } from '../play/playing';
import { restartingScene } from '../play/restarting';
import { resultsScene } from '../play/results';
import { courseScene } from '../practice/course-list';
import { hintScene } from '../practice/hint';
import { learnScene } from '../practice/learn';
import { outcomeScene } from '../practice/outcome';
import { solutionScene } from '../practice/solution';
import { menu } from '../ui/menu';
import { acknowledge, keysOfClick, repeatedKeys, takeKeys, useList } from '../ui/menu-keys';
import { SCREEN_MIDDLE } from '../ui/menu-page';
import { Scene, stage } from '../ui/stage';
import { replayScene } from '../watch/replay';
import { seekingScene } from '../watch/seeking';

export const enum Call {
  Press,
  Release,
  Enter,
  Ring,
  Click,
  Draw,
}

function keysFor<T>(scene: T, what: Call, argument: i32): i32 {
  if (what == Call.Press) return takeKeys(argument);
  if (what == Call.Ring) return repeatedKeys();
  if (what != Call.Click) return 0;
  if (isDefined(scene.keysAt)) return scene.keysAt(argument);
  else return keysOfClick(argument, SCREEN_MIDDLE);
}

/** `isDefined` is settled by the compiler, so a scene pays only for what it has. */
function call<T>(scene: T, what: Call, argument: i32): void {
  if (isDefined(scene.offers)) menu.offer(scene.offers());
  if (isDefined(scene.press)) if (what == Call.Press) return scene.press(argument);
  if (isDefined(scene.draw)) if (what == Call.Draw) return scene.draw();
  if (isDefined(scene.release)) if (what == Call.Release) return scene.release();
  if (isDefined(scene.enter)) if (what == Call.Enter) return scene.enter();
  if (isDefined(scene.ring)) if (what == Call.Ring) return scene.ring();
  if (isDefined(scene.click)) if (what == Call.Click) return scene.click(argument);
  if (isDefined(scene.steer)) {
    const keys = keysFor(scene, what, argument);
    if (acknowledge(keys)) scene.steer(keys);
  } else if (!isDefined(scene.press)) useList(scene, keysFor(scene, what, argument));
  else if (!isDefined(scene.click)) if (what == Call.Click) scene.press(BUTTON_A);
}

export function callScene(what: Call, argument: i32): void {
  switch (stage.scene) {
    case Scene.Title:
      return call(titleScene, what, argument);
    case Scene.Picker:
      return call(pickerScene, what, argument);
    case Scene.Seed:
      return call(seedScene, what, argument);
    case Scene.Rules:
      return call(rulesScene, what, argument);
    case Scene.Settings:
      return call(settingsScene, what, argument);
    case Scene.Scores:
      return call(scoresScene, what, argument);
    case Scene.Help:
      return call(helpScene, what, argument);
    case Scene.Capture:
      return call(captureScene, what, argument);
    case Scene.ScanTrial:
      return call(scanTrialScene, what, argument);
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
    case Scene.Learn:
      return call(learnScene, what, argument);
    case Scene.Course:
      return call(courseScene, what, argument);
    case Scene.Hint:
      return call(hintScene, what, argument);
    case Scene.Solution:
      return call(solutionScene, what, argument);
    case Scene.Outcome:
      return call(outcomeScene, what, argument);
    case Scene.Naming:
      return call(namingScene, what, argument);
    case Scene.Lobby:
      return call(lobbyScene, what, argument);
    case Scene.Rematch:
      return call(rematchScene, what, argument);
  }
}
