// Starting and leaving puzzles, lessons and the drill.
import * as abi from '../interface';
import { MOST_EXTRA_LOCK_MS } from '../engine/game';
import { Goal } from '../engine/options';
import { placeOfMode } from '../engine/modes';
import { Kind } from '../engine/shapes';
import { Table } from '../memory/table';
import { PUZZLES } from '../puzzles/course';
import { recorder } from '../replay/recorder';
import { writeSave } from '../save/write';
import { Activity, NO_PUZZLE, lesson, unpackRows } from '../state/lesson';
import { menu } from '../state/menu';
import { Page } from '../state/pages';
import { session } from '../state/session';
import { Scene, stage } from '../state/stage';
import { coach } from './coach';
import { close } from './ending';
import { request } from './request';
import { goHome, startRequested } from './session';

const ZEN_ID = 8;
const ZEN_WIDTH = 10;
/** A lesson has so many runs, and the host may have left out the end of any. */
const LESSON_RUNS = 4;
const hostsLesson = changetype<Table<u8>>(memory.data(abi.LESSON_CAPACITY + LESSON_RUNS));

function askForPuzzle(activity: Activity, goal: Goal, count: i32): void {
  request.ask(placeOfMode(ZEN_ID), 1, abi.START_WITH_FIELD);
  request.activity = activity;
  request.extension.goal = goal;
  request.extension.goalCount = count;
}

export function startPuzzle(place: i32): void {
  const puzzle = PUZZLES[place];
  askForPuzzle(Activity.Lesson, puzzle.goal, puzzle.goalCount);
  request.extraLockMs = MOST_EXTRA_LOCK_MS;
  request.extension.hold = puzzle.hold;
  request.queueLength = <u32>(
    (changetype<usize>(puzzle.field) - changetype<usize>(puzzle.queue) - 1)
  );
  request.bytesAt(abi.REQUEST_QUEUE).copy(puzzle.queue, request.queueLength);
  unpackRows(puzzle.field, ZEN_WIDTH, request.bytesAt(abi.REQUEST_FIELD));
  lesson.open(puzzle.lesson, place, place + 1 < PUZZLES.count, puzzle.newControls);
  startRequested(true);
}

/** The drill is a puzzle of one piece that goes on and on. It deals its own. */
export function startDrill(): void {
  askForPuzzle(Activity.Drill, Goal.Lines, 1);
  request.queueLength = 1;
  request.bytesAt(abi.REQUEST_QUEUE)[0] = <u8>Kind.T;
  startRequested(true);
}

export function startHostsLesson(): bool {
  if (!request.takeFromInbox()) return false;
  hostsLesson.copy(changetype<Table<u8>>(abi.LESSON), abi.LESSON_CAPACITY);
  lesson.open(hostsLesson, NO_PUZZLE, false, 0);
  request.flags = (request.flags | abi.START_PRACTICE) & ~abi.START_DEMO;
  request.activity = Activity.Lesson;
  return startRequested(false);
}

/** Starts the lesson afresh, for its solution to play. That is no game of the player's. */
export function showSolution(): void {
  startRequested(false);
  session.isLive = recorder.isOn = 0;
  lesson.isShown = 1;
  coach.dismiss();
  stage.go(Scene.Solution);
}

export function noteSolved(): void {
  close(true);
  if (lesson.puzzle == NO_PUZZLE || PUZZLES[lesson.puzzle].isSolved) return;
  PUZZLES[lesson.puzzle].markSolved();
  writeSave();
}

/** Goes back to the page that a puzzle or the drill was chosen on. */
export function leavePractice(): void {
  const isDrill = lesson.activity == Activity.Drill;
  if (session.isLive) close(false);
  goHome();
  if (menu.page != Page.Title) return;
  if (isDrill) menu.returnTo(Page.Learn);
  else if (lesson.puzzle != NO_PUZZLE) menu.returnTo(Page.Course);
}
