// The puzzles of the course, as scenario files.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { playScenario } from '../../host-sim/module/scenario/play.js';
import { readCourse } from '../../host-sim/tools/compiler/pack-course.js';
import { MODULE } from './support.js';

const COURSE = readCourse();

test('the course lists every file once, and has at least 40', () => {
  const listed = COURSE.map(({ file }) => basename(file));
  assert.deepEqual(listed.toSorted(), readdirSync('assembly/puzzles/course').sort());
  assert.ok(listed.length >= 40);
});

test('every solution solves its puzzle, with its last key and no sooner', () => {
  for (const { file, scenario } of COURSE) {
    assert.equal(playScenario(MODULE, scenario).solved, true, file);
    const steps = scenario.steps.slice(0, -1);
    assert.equal(playScenario(MODULE, { ...scenario, steps }).over, false, file);
  }
});

test('dropping the pieces where they appear solves none', () => {
  const drop = { kind: 'tap', action: abi.ACTION_HARD_DROP, line: 0 } as const;
  for (const { file, scenario } of COURSE) {
    const steps = Array(scenario.request.queue!.length + 1).fill(drop);
    const { over, solved } = playScenario(MODULE, { ...scenario, steps });
    assert.deepEqual({ over, solved }, { over: true, solved: false }, file);
  }
});

test("no solution needs the half turn, which a Pico's buttons lack at first", () => {
  for (const { file, scenario } of COURSE) {
    const turnsOver = (step) => step.action === abi.ACTION_TURN_HALF;
    assert.ok(!scenario.steps.some(turnsOver), file);
  }
});

test("the three openers' solutions are built on their outlines", () => {
  const openers = COURSE.filter(({ scenario }) => scenario.lesson.outline.length > 0);
  assert.equal(openers.length, 3);
  for (const { file, scenario } of openers) {
    const fields = new Set();
    const { outline } = scenario.lesson;
    playScenario(MODULE, scenario, (game) => fields.add(game.report().field.join()));
    assert.ok(fields.has(outline.join()), file);
  }
});

test('a mistake in the list gets its line and cause', () => {
  const cases: [string, RegExp][] = [
    ['1 tki', /line 1: a "chapter:" must come first/],
    ['chapter: A\ntki', /line 2: expected "chapter: NAME"/],
    ['chapter: A\n1 tki\n1 a-pair', /line 3: the number 1 is taken/],
    ['chapter: A\n256 tki', /line 2: the number must be from 1 to 255/],
    ['chapter: A\n1 nothing', /course\/nothing\.txt: ENOENT/],
    ['chapter: A\n1 tki\nchapter: A', /line 3: that chapter is there already/],
    [
      `chapter: A\n${[1, 2, 3, 4, 5, 6, 7].map((id) => `${id} tki`).join('\n')}`,
      /line 8: .* 6 puzzles/,
    ],
  ];
  for (const [list, cause] of cases) assert.throws(() => readCourse(list), cause);
});
