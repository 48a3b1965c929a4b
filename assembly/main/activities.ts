// The one switch over the activities. An activity has any of these that it needs:
//   begin()            it has just become the activity
//   atLock()           the player's piece has locked, and the game goes on
//   atEnd()            the player's game has ended
//   atPause()
//   resume()           for one that is shared: the player, or the end of a break, would have play go on
//   quit()             the pause menu's QUIT has been confirmed
//   drawBeside(game)   what it has beside the well, and in it behind the pieces
//   drawBar(game)
import { duelActivity } from '../duel/duelling';
import { lobbyActivity } from '../duel/lobby';
import { shownMatch } from '../match/match';
import { demoActivity } from '../play/demo';
import { ordinaryActivity } from '../play/ordinary';
import { drillActivity } from '../practice/drill';
import { puzzleActivity } from '../practice/puzzle';
import { solutionActivity } from '../practice/solution';
import { Cue, activity } from '../session/activity';
import { Activity } from '../session/facts';
import { drawUsualBar } from '../ui/bar';
import { drawUsualSides } from '../ui/play-screen';
import { watchingActivity } from '../watch/watching';

/** Bits, beside those of Cue. */
export const enum Draw {
  Beside = 0x100,
  Bar = 0x200,
}

function call<T>(kind: T, what: i32): void {
  const game = shownMatch.player.game;
  if (isDefined(kind.begin)) if (what & Cue.Begin) kind.begin();
  if (isDefined(kind.atLock)) if (what & Cue.Lock) kind.atLock();
  if (isDefined(kind.atEnd)) if (what & Cue.End) kind.atEnd();
  if (isDefined(kind.atPause)) if (what & Cue.Pause) kind.atPause();
  if (isDefined(kind.resume)) if (what & Cue.Resume) kind.resume();
  if (isDefined(kind.quit)) if (what & Cue.Quit) kind.quit();
  if (what & Draw.Beside) {
    if (isDefined(kind.drawBeside)) kind.drawBeside(game);
    else drawUsualSides(game);
  }
  if (what & Draw.Bar) {
    if (isDefined(kind.drawBar)) kind.drawBar(game);
    else drawUsualBar(game);
  }
}

/** Takes bits of Cue or of Draw. */
export function callActivity(what: i32): void {
  switch (activity.kind) {
    case Activity.Ranked:
    case Activity.Practice:
      return call(ordinaryActivity, what);
    case Activity.Puzzle:
      return call(puzzleActivity, what);
    case Activity.Drill:
      return call(drillActivity, what);
    case Activity.Solution:
      return call(solutionActivity, what);
    case Activity.Demo:
      return call(demoActivity, what);
    case Activity.Watching:
      return call(watchingActivity, what);
    case Activity.Lobby:
      return call(lobbyActivity, what);
    case Activity.Duel:
      return call(duelActivity, what);
  }
}
