// The `course` macro: the scenario files of assembly/puzzles/, laid out as practice/course.ts reads them.
import { readFileSync } from 'node:fs';
import {
  ACTION_LEFT,
  ACTION_RIGHT,
  ACTION_SOFT_DROP,
  FIELD_ROWS,
  GOAL_LINES,
} from '../../../assembly/interface.js';
import { CELL_LETTERS, GOALS, type Mode } from '../../module/records.js';
import { lessonBytes, rowBytes } from '../../module/scenario/lesson-bytes.js';
import { type Scenario, parseScenario } from '../../module/scenario/parse.js';
import { withoutComment } from '../../module/scenario/sections.js';
import { decodeText, plainText } from '../../module/scenario/text.js';

const FOLDER = 'assembly/puzzles/';
const ROOT = new URL('../../../', import.meta.url);

/** There is no module yet to ask. Every puzzle of the course is played in this mode. */
// prettier-ignore
const ZEN: Mode = {
  name: 'zen', id: 8, width: 10, height: FIELD_ROWS, ranksByTime: false,
  leastLevel: 1, mostLevel: 1, hasHold: true, hasHardDrop: true, hasHalfTurn: true,
  hasAttacks: false,
  isDuel: false,
};

// What the list and the save have room for.
const MOST_IN_CHAPTER = 6;
const LONGEST_NAME = 11;
const HIGHEST_ID = 255;

export interface CoursePuzzle {
  readonly id: number;
  readonly chapter: string;
  readonly file: string;
  readonly scenario: Scenario;
}

function readText(file: string): string {
  return decodeText(readFileSync(new URL(file, ROOT)));
}

function readPuzzle(file: string): Scenario {
  try {
    const scenario = parseScenario(readText(file), [ZEN]);
    const { request, lesson, steps } = scenario;
    if (!request.goal || !lesson.title || !lesson.hint || steps.length === 0) {
      throw new Error('a puzzle needs a title, a hint, a goal and keys');
    }
    if (lesson.title.length > LONGEST_NAME) {
      throw new Error(`a title is ${LONGEST_NAME} characters at most`);
    }
    if (!lessonBytes(lesson, steps).isWhole) throw new Error('the solution is too long');
    return scenario;
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`, { cause: error });
  }
}

export function readCourse(list = readText(`${FOLDER}course.txt`)): CoursePuzzle[] {
  const puzzles: CoursePuzzle[] = [];
  let chapter = '';
  for (const [index, raw] of plainText(list).split('\n').entries()) {
    const refuse = (cause: string): never => {
      throw new Error(`${FOLDER}course.txt: line ${index + 1}: ${cause}`);
    };
    const line = withoutComment(raw.trim());
    const [, heading, number, name] = /^(?:chapter: *([ -~]+)|(\d+) +([\w-]+))$/i.exec(line) ?? [];
    const id = Number(number);
    if (heading !== undefined) {
      if (heading.length > LONGEST_NAME) refuse(`a name is ${LONGEST_NAME} characters at most`);
      if (puzzles.some((each) => each.chapter === heading)) refuse('that chapter is there already');
      chapter = heading;
    } else if (line !== '') {
      if (name === undefined)
        refuse('expected "chapter: NAME", or a number and the name of a file');
      if (chapter === '') refuse('a "chapter:" must come first');
      if (id < 1 || id > HIGHEST_ID) refuse(`the number must be from 1 to ${HIGHEST_ID}`);
      if (puzzles.some((each) => each.id === id)) refuse(`the number ${id} is taken`);
      if (puzzles.filter((each) => each.chapter === chapter).length === MOST_IN_CHAPTER) {
        refuse(`a chapter has ${MOST_IN_CHAPTER} puzzles at most`);
      }
      const file = `${FOLDER}course/${name}.txt`;
      puzzles.push({ id, chapter, file, scenario: readPuzzle(file) });
    }
  }
  return puzzles;
}

/** The engine's Action bits for what the solutions use. The two moves count as one, the left. */
function controlsOf(puzzles: readonly CoursePuzzle[]): number {
  let actions = 0;
  for (const step of puzzles.flatMap(({ scenario }) => scenario.steps)) {
    if (step.kind === 'sink') actions |= ACTION_SOFT_DROP;
    else if (step.kind !== 'wait')
      actions |= step.action === ACTION_RIGHT ? ACTION_LEFT : step.action;
  }
  return Math.floor(actions / ACTION_LEFT);
}

function puzzleBytes(
  { id, scenario }: CoursePuzzle,
  chapter: number,
  newControls: number,
): number[] {
  const { goal, hold = '.', queue = '', field = [], lesson = [] } = scenario.request;
  const kinds = (letters: string): number[] =>
    Array.from(letters, (each) => CELL_LETTERS.indexOf(each));
  return [
    ...[
      id,
      chapter,
      goal ? GOAL_LINES + GOALS.indexOf(goal.kind) : 0,
      goal?.count ?? 0,
      ...kinds(hold),
    ],
    newControls,
    ...[...kinds(queue), 0],
    ...[...rowBytes(field), 0],
    ...lesson,
  ];
}

/** A List of addresses, whose count stands in the word before them. */
function listOf(records: number[][]): string {
  const addresses = records.map((bytes) => `memory.data<u8>([${bytes.join()}], 1)`);
  return `(memory.data<usize>([${[records.length, ...addresses].join()}], 4) + 4)`;
}

/** The source of the constant that `course(part)` stands for. */
export function expandCourse(part: string): string {
  const puzzles = readCourse();
  const chapters = [...new Set(puzzles.map(({ chapter }) => chapter))];
  if (part === 'chapters') return listOf(chapters.map((name) => [...Buffer.from(name), 0]));
  if (part !== 'puzzles') throw new Error(`there is no course('${part}')`);
  return listOf(
    puzzles.map((puzzle, place) => {
      const newControls = controlsOf([puzzle]) & ~controlsOf(puzzles.slice(0, place));
      return puzzleBytes(puzzle, chapters.indexOf(puzzle.chapter), newControls);
    }),
  );
}
