// Puzzles as a player meets them in the module: the list, hints, solutions and progress.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { parseScenario } from '../../host-sim/module/scenario/parse.js';
import { playScenario, playSteps } from '../../host-sim/module/scenario/play.js';
import { readCourse } from '../../host-sim/tools/compiler/pack-course.js';
import { A, B, DOWN, LEFT, MODULE, Player, RIGHT, UP, seededRandom } from './support.js';

const COURSE = readCourse();
const { ACTION_HARD_DROP: DROP, ACTION_UNDO: UNDO } = abi;
const MENU_MS = 500;
const LONGEST_SOLUTION_MS = 120_000;
const SPIN = 'queue: T\nfield:\n####......\n###...####\n####.#####\ngoal: spin 2\n';

function atList(save?: Uint8Array) {
  const game = new Player({ save });
  game.choose('LEARN');
  game.choose('PUZZLES');
  return game;
}

/** Plays the puzzle that the list is on, and comes back to the list. */
function solve(game: Player, place: number) {
  game.tap(A);
  playSteps(game, COURSE[place].scenario.steps);
  game.wait(MENU_MS);
  game.choose('MENU');
}

function watchSolution(game: Player) {
  game.command(abi.COMMAND_PAUSE);
  game.choose('HINT');
  game.choose('SOLUTION');
  const endMs = game.nowMs + LONGEST_SOLUTION_MS;
  while (game.scene === abi.SCENE_DEMO && game.nowMs < endMs) game.wait(1000);
  game.wait(MENU_MS);
}

function given(text: string) {
  const game = new Player();
  const scenario = parseScenario(text, game.modes);
  game.start(scenario.request);
  return { game, scenario };
}

test('the whole course can be played through, and shows each whole hint and each new control', () => {
  const game = atList();
  const taught = [];
  game.tap(A);
  for (const [place, { file, scenario }] of COURSE.entries()) {
    const { title, hint } = scenario.lesson;
    assert.deepEqual(game.report().field, scenario.request.field ?? [], file);
    const bar = game.rows.at(-1)!;
    if (bar !== title.toUpperCase().replaceAll(' ', '')) taught.push(bar.split(':')[0]);
    for (const word of hint.split(' ')) game.expect(word);
    playSteps(game, scenario.steps);
    game.expect('SOLVED!');
    game.wait(MENU_MS);
    assert.equal(game.shows('NEXT PUZZLE'), place < COURSE.length - 1, file);
    if (place < COURSE.length - 1) game.tap(A);
  }
  assert.deepEqual(taught, ['MOVE', 'TURNRIGHT', 'HOLD', 'TURNLEFT', 'SOFTDROP']);
  atList(game.save()).expect(`${COURSE.length} OF ${COURSE.length} SOLVED`);
  assert.deepEqual(game.best('zen'), []);
});

test("each solution that is shown ends as its file's does, whatever the handling, and earns nothing", () => {
  const game = new Player();
  game.set(['SOFT DROP', -2], ['SHIFT DELAY', -3], ['CLEAR DELAY', 1]);
  game.choose('LEARN');
  game.choose('PUZZLES');
  for (const { file, scenario } of COURSE) {
    game.tap(A);
    watchSolution(game);
    const { phase, field } = game.report();
    assert.deepEqual([phase, field], ['won', playScenario(MODULE, scenario).field], file);
    game.expect('NOW YOU');
    game.choose('MENU');
    game.tap(DOWN);
  }
  game.expect('0 OF');
  assert.equal(game.lastReplay(), null);
});

test('the first puzzle names the drop once the piece has moved, at each try', () => {
  const game = atList();
  for (let tries = 0; tries < 2; tries++) {
    game.tap(A);
    game.expect('MOVE: LEFT RIGHT');
    game.tap(RIGHT);
    game.wait(MENU_MS);
    game.expect('HARD DROP: B');
    game.tap(B);
    game.wait(MENU_MS);
  }
});

test('the list opens on the first puzzle unsolved, and two saves join their progress', () => {
  const [one, other] = [atList(), atList()];
  solve(one, 0);
  other.tap(DOWN);
  solve(other, 1);
  atList(one.save()).expect(`►${COURSE[1].scenario.lesson.title}`);
  assert.equal(one.mergeScores(other.save()), abi.RESULT_OK);
  one.expect('2 OF');
});

test('left and right go by chapters, and the list goes round', () => {
  const game = atList();
  const firsts = COURSE.filter(({ chapter }, place) => chapter !== COURSE[place - 1]?.chapter);
  for (const { chapter, scenario } of [...firsts.slice(1), firsts[0]]) {
    game.tap(RIGHT);
    game.expect(chapter);
    game.expect(`►${scenario.lesson.title}`);
  }
  game.tap(UP);
  game.expect(`►${COURSE.at(-1)!.scenario.lesson.title}`);
  game.tap(LEFT, B);
  game.expect('►PUZZLES');
});

test('a puzzle that has failed can be undone and then solved, and its replay verifies', () => {
  const game = atList();
  game.tap(A, DROP);
  game.expect('NOT YET');
  game.tap(UNDO);
  playSteps(game, COURSE[0].scenario.steps);
  game.expect('SOLVED!');
  const viewer = new Player();
  assert.equal(viewer.playReplay(game.lastReplay()!), abi.RESULT_OK);
  viewer.wait(10_000);
  assert.deepEqual([viewer.report().verdict, viewer.report().phase], ['same', 'won']);
});

test('nothing falls in a puzzle, and in the course a piece rests for two seconds', () => {
  const game = atList();
  game.tap(A);
  const { clearance } = game.report();
  game.wait(20_000);
  assert.equal(game.report().clearance, clearance);
  playSteps(game, [{ kind: 'sink', line: 0 }]);
  game.wait(1999);
  assert.equal(game.report().pieces, 0);
  game.wait(1);
  assert.equal(game.report().pieces, 1);
});

test("anyone's puzzle has its own words and solution, and counts for nothing in the course", () => {
  const words = 'title: Café #1 | 100%\nhint: Turn it “twice”\n';
  const { game, scenario } = given(`${words}${SPIN}keys: cw +down wait 1200 -down cw drop`);
  game.expect('Cafe #1 | 100%');
  game.expect('"twice"');
  watchSolution(game);
  assert.equal(game.report().phase, 'won');
  game.choose('TRY AGAIN');
  playSteps(game, scenario.steps);
  game.wait(MENU_MS);
  game.expect('SOLVED!');
  assert.ok(!game.shows('NEXT PUZZLE'));
  game.choose('MENU');
  game.choose('LEARN');
  game.choose('PUZZLES');
  game.expect('0 OF');
});

test('a solution is offered only if there is one, and it fits', () => {
  for (const keys of ['', `keys: ${'left right '.repeat(abi.LESSON_CAPACITY)}`]) {
    const { game } = given(SPIN + keys);
    game.tap(DROP);
    game.wait(MENU_MS);
    game.expect('NOT YET');
    assert.ok(!game.shows('SOLUTION'));
  }
});

test('a puzzle leaves a suspended game waiting', () => {
  const game = new Player();
  game.start({ mode: 'marathon' });
  game.tap(DROP);
  const { field } = game.report();
  game.start(parseScenario(SPIN, game.modes).request);
  game.quit();
  assert.deepEqual([game.scene, game.report().field], [abi.SCENE_PAUSE, field]);
});

test('random presses and commands in the course and the drill leave only replays that verify', () => {
  const below = seededRandom(7);
  const presses = [A, A, B, B, UP, DOWN, LEFT, RIGHT, UNDO, abi.BUTTON_X, DROP | UNDO];
  const commands = [abi.COMMAND_PAUSE, abi.COMMAND_ASK_RESTART, abi.COMMAND_CLICK];
  const viewer = new Player();
  let verified = 0;
  for (let round = 0; round < 24; round++) {
    const game = atList();
    if (round % 8 === 7) game.tap(B, DOWN);
    else for (let chapter = 0; chapter < round; chapter++) game.tap(RIGHT);
    game.tap(A);
    for (let step = 0; step < 150; step++) {
      const count = game.port(abi.PORT_REPLAY_COUNT);
      if (below(12) === 0)
        game.command(commands[below(commands.length)], below(game.screen.length));
      else game.holdFor(presses[below(presses.length)], below(400));
      game.wait(below(300));
      if (game.port(abi.PORT_REPLAY_COUNT) === count) continue;
      assert.equal(viewer.playReplay(game.lastReplay()!), abi.RESULT_OK);
      viewer.command(abi.COMMAND_SEEK, viewer.report().replayMs);
      assert.equal(viewer.report().verdict, 'same', `round ${round}, step ${step}`);
      verified++;
    }
  }
  assert.ok(verified > 50, `${verified} replays`);
});
