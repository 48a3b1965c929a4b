import { GAME_PRACTICE } from '../interface';
import { Effect } from '../audio/effects';
import { recorder } from '../replay/recorder';
import { Code } from '../replay/tape';
import { history } from '../state/history';
import { shownMatch } from '../state/match';
import { followMatch } from './live';
import { sound } from './sound';

/** Takes back the player's last piece, if that is allowed. The game is then practice. */
export function undo(): bool {
  const seat = shownMatch.player;
  if (!history.canUndo(seat.game)) return false;
  history.undo(seat.game);
  shownMatch.flags |= GAME_PRACTICE;
  recorder.record(seat, Code.Position);
  followMatch();
  sound(Effect.Undo);
  return true;
}
