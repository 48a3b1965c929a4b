// What is kept of a match that has ended, or been given up for another.
import { Effect } from '../audio/effects';
import { recorder } from '../replay/recorder';
import { suspended } from '../save/suspended';
import { writeSave } from '../save/write';
import { UNPLACED, bestOf, enterMatch, hasResult, isRankable } from '../state/best';
import { Match, shownMatch } from '../state/match';
import { menu } from '../state/menu';
import { Page } from '../state/pages';
import { record, totals } from '../state/progress';
import { NO_FIGURE, Purpose, session } from '../state/session';
import { Setting, settings } from '../state/settings';
import { Scene, stage } from '../state/stage';
import { sound } from './sound';

/** Enters a ranked match among the best and in the totals, and forgets its suspended copy. */
export function settle(match: Match): void {
  const game = match.player.game;
  const best = bestOf(game.mode);
  const isCompared = best.count != 0 && isRankable(match) && hasResult(game);
  if (isCompared) session.bestBefore = best.standings[0].figure(game.mode);
  session.rank = enterMatch(match);
  totals.add(match);
  const suggested = record.suggestedGrade;
  if (match.hasRival) record.add(match);
  if (record.suggestedGrade != suggested) settings[Setting.Grade] = record.suggestedGrade;
  suspended.forget();
}

/** Closes the live match and its replay. A game in which nothing was placed leaves no replay. */
export function close(keepsEmptyReplay: bool): void {
  const seat = shownMatch.player;
  session.isLive = 0;
  session.rank = UNPLACED;
  session.bestBefore = NO_FIGURE;
  if (session.purpose == Purpose.Ranked) settle(shownMatch);
  if (!keepsEmptyReplay && (seat.game.position.pieces | seat.earlierPieces) == 0) recorder.isOn = 0;
  recorder.finish(shownMatch, session.rank == 0 ? seat.game.options.modeId + 1 : 0);
}

/** Ends the match where it stands, and shows its results. */
export function finish(): void {
  close(true);
  if (session.purpose == Purpose.Ranked) writeSave();
  if (session.rank == 0) sound(Effect.NewBest);
  menu.open(Page.Results);
  if (shownMatch.isOver) stage.go(Scene.Lingering);
}
