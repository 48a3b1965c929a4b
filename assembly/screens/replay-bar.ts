// What the bar says while a replay is watched.
import { VERDICT_NONE } from '../interface';
import { Game } from '../engine/game';
import { playback } from '../replay/playback';
import { viewer } from '../replay/viewer';
import { say, sayTime, sayValue } from '../video/phrase';

/** True if it is short enough for the wide font. */
export function sayReplayBar(game: Game): bool {
  if (playback.verdict != VERDICT_NONE) {
    sayValue(
      text('|End of the replay|This replay did not end as it was recorded'),
      playback.verdict,
    );
  } else if (viewer.isPaused) {
    say(text('Replay paused   < > seek   Length '));
    sayTime(playback.lengthMs, 0);
  } else {
    say(game.mode.name);
    say(text(' replay'));
    sayValue(text(' 0.25x| 0.5x|| 2x| 4x| 8x'), viewer.speed);
  }
  return viewer.isRunning;
}
