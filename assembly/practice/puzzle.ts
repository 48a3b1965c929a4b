// A position with a lesson, from the course or from the host. Without a goal it ends as any game does.
import * as abi from '../interface';
import { Game, MOST_EXTRA_LOCK_MS, Phase } from '../engine/game';
import { placeOfMode } from '../engine/modes';
import { Goal } from '../engine/options';
import { shownMatch } from '../match/match';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';
import { writeSave } from '../save/write';
import { activity } from '../session/activity';
import { Activity } from '../session/facts';
import { endRound, finish, goHome, start } from '../session/flow';
import { act } from '../session/live';
import { request } from '../session/request';
import { drawTitledBar, drawUsualBar } from '../ui/bar';
import { coach } from '../ui/coach';
import { announceEnd } from '../ui/feedback';
import { menu } from '../ui/menu';
import { Page } from '../ui/pages';
import { drawUsualSides, well } from '../ui/play-screen';
import { stage } from '../ui/stage';
import { PUZZLES } from './course';
import { NO_PUZZLE, lesson, unpackRows } from './lesson';
import { drawPackedRows, showNote } from './notes';

const ZEN_ID = 8;
const ZEN_WIDTH = 10;
/** A lesson has so many runs, and the host may have left out the end of any. */
const LESSON_RUNS = 4;
const hostsLesson = changetype<Table<u8>>(memory.data(abi.LESSON_CAPACITY + LESSON_RUNS));

export function askForPuzzle(activity: Activity, goal: Goal, count: i32): void {
  request.ask(activity, placeOfMode(ZEN_ID), 1, abi.START_WITH_FIELD);
  const order = request.order;
  order.extension.goal = goal;
  order.extension.goalCount = count;
}

export function startPuzzle(place: i32): void {
  const puzzle = PUZZLES[place];
  const order = request.order;
  askForPuzzle(Activity.Puzzle, puzzle.goal, puzzle.goalCount);
  request.extraLockMs = MOST_EXTRA_LOCK_MS;
  order.extension.hold = puzzle.hold;
  order.queueLength = <u32>(changetype<usize>(puzzle.field) - changetype<usize>(puzzle.queue) - 1);
  order.bytesAt(abi.REQUEST_QUEUE).copy(puzzle.queue, order.queueLength);
  unpackRows(puzzle.field, ZEN_WIDTH, order.bytesAt(abi.REQUEST_FIELD));
  lesson.open(puzzle.lesson, place, place + 1 < PUZZLES.count, puzzle.newControls);
  start(true);
}

export function startHostsLesson(): i32 {
  const flags = Port.read(abi.REQUEST_FLAGS);
  Port.write(abi.REQUEST_FLAGS, (flags | abi.START_PRACTICE) & ~abi.START_DEMO);
  const result = request.takeFromInbox();
  if (result != abi.RESULT_OK) return result;
  hostsLesson.copy(changetype<Table<u8>>(abi.LESSON), abi.LESSON_CAPACITY);
  lesson.open(hostsLesson, NO_PUZZLE, false, 0);
  request.activity = Activity.Puzzle;
  start(false);
  return result;
}

/** Goes back to the page that practice was chosen on, unless a suspended game waits. */
export function leaveFor(page: Page): void {
  goHome();
  if (menu.page == Page.Title) menu.returnTo(page);
}

export function leavePuzzle(): void {
  leaveFor(lesson.puzzle != NO_PUZZLE ? Page.Course : Page.Title);
}

/** The outline shows what to build, until a row has cleared. */
export function drawLessonOutline(game: Game): void {
  if (game.position.lines != 0 || lesson.outline[0] == 0) return;
  const place = well.decorateWithOutline();
  drawPackedRows(lesson.outline, game.field.width, place, game.field.top, true);
}

function hasGoal(): bool {
  return shownMatch.player.game.options.goal != Goal.None;
}

function noteSolved(): void {
  activity.finish();
  if (lesson.puzzle == NO_PUZZLE || PUZZLES[lesson.puzzle].isSolved) return;
  PUZZLES[lesson.puzzle].markSolved();
  writeSave();
}

@unmanaged
class PuzzleActivity {
  begin(): void {
    coach.teach(lesson.newControls);
    if (load<u8>(lesson.hint) != 0 || lesson.solution[0] != 0) activity.offerHint();
  }

  /** The hint and the outline may have to go. */
  atLock(): void {
    stage.needsRedraw = 1;
  }

  /** One that is not solved stays live, so that its last piece can be taken back. */
  atEnd(): void {
    if (!hasGoal()) return endRound();
    const player = shownMatch.player;
    announceEnd(player.game);
    coach.dismiss();
    act(player, 0);
    if (player.game.phase == Phase.Won) noteSolved();
    menu.open(Page.Outcome);
  }

  quit(): void {
    if (hasGoal()) leavePuzzle();
    else finish();
  }

  drawBeside(game: Game): void {
    drawUsualSides(game);
    if (game.position.pieces == 0) showNote(lesson.hint, game);
    drawLessonOutline(game);
  }

  drawBar(game: Game): void {
    if (game.isOver && !hasGoal()) drawUsualBar(game);
    else drawTitledBar(game, lesson.title);
  }
}

export const puzzleActivity = changetype<PuzzleActivity>(0);
