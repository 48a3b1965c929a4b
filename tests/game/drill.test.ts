// The finesse drill, played from what its screen shows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { screenText } from '../../host-sim/module/picture.js';
import { Player } from './support.js';

const { ACTION_LEFT: LEFT, ACTION_RIGHT: RIGHT, ACTION_HARD_DROP: DROP } = abi;
const { ACTION_TURN_CW: CW, ACTION_TURN_CCW: CCW } = abi;
const FIELD_LEFT = 14;
const OUTLINE = '[]';
const TO_WALL_MS = 600;
/** O has 9 places, I, S and Z have 17 each, and T, L and J 34 each. */
const PLACE_COUNT = 162;

const PRESSES: Record<string, (game: Player) => void> = {
  TAPLEFT: (game) => game.tap(LEFT),
  TAPRIGHT: (game) => game.tap(RIGHT),
  LEFTWALL: (game) => game.holdFor(LEFT, TO_WALL_MS),
  RIGHTWALL: (game) => game.holdFor(RIGHT, TO_WALL_MS),
  TURNRIGHT: (game) => game.tap(CW),
  TURNLEFT: (game) => game.tap(CCW),
  DROP: (game) => game.tap(DROP),
};

class Pupil extends Player {
  /** The presses that the drill has taught, by place. */
  readonly learnt = new Map<string, string[]>();

  constructor(save?: Uint8Array) {
    super({ save, entropy: 1 });
    if (!save) this.set(['GHOST', 1]);
    this.choose('LEARN');
    this.choose('FINESSE');
  }

  private get fieldRows() {
    return screenText(this.screen, this.art).map((row) => row.slice(FIELD_LEFT, FIELD_LEFT + 20));
  }

  /** The outline, as the field's four lowest rows. */
  get place() {
    return this.fieldRows.slice(19, 23).join('\n');
  }

  get advice() {
    return this.fieldRows.map((row) => row.replace(/\W/g, '')).filter((row) => row in PRESSES);
  }

  /** Four turns are too many for any place. */
  fail() {
    this.tap(CW, CW, CW, CW, DROP);
    this.learnt.set(this.place, this.advice);
  }

  pass() {
    if (!this.learnt.has(this.place)) this.fail();
    for (const press of this.learnt.get(this.place)!) PRESSES[press](this);
    assert.deepEqual(this.advice, [], 'the advice was followed');
  }
}

/** Has been shown every place. */
const pupil = new Pupil();

test('every place comes up, and the presses that are shown reach it with no fault', () => {
  for (let count = 0; count < 3000 && pupil.learnt.size < PLACE_COUNT; count++) pupil.pass();
  assert.equal(pupil.learnt.size, PLACE_COUNT);
  for (const presses of pupil.learnt.values()) assert.ok(presses.length <= 5);
});

test('a wasted press is a fault, a wrong place is a miss, and both bring the same piece again', () => {
  const { place } = pupil;
  const { kind } = pupil.report().piece!;
  pupil.tap(CW, CCW);
  for (const press of pupil.learnt.get(place)!) PRESSES[press](pupil);
  pupil.expect('FAULT');
  assert.deepEqual([pupil.place, pupil.report().piece!.kind], [place, kind]);

  const isAtLeftWall = place.split('\n').some((row) => row.startsWith(OUTLINE));
  pupil.holdFor(isAtLeftWall ? RIGHT : LEFT, TO_WALL_MS);
  pupil.tap(DROP);
  pupil.expect('MISS');
  assert.deepEqual([pupil.place, pupil.report().field], [place, []]);
  pupil.pass();
});

test('a place that went wrong comes back as the third and as the eleventh after it', () => {
  for (let count = 0; count < 40; count++) pupil.pass();
  const { place } = pupil;
  pupil.fail();
  const returns = [];
  for (let count = 1; count <= 12; count++) {
    pupil.pass();
    if (pupil.place === place) returns.push(count);
  }
  assert.deepEqual(returns, [3, 11]);
});

test('the longest streak is saved by a pause, and the drill leaves no score and no replay', () => {
  const game = new Pupil();
  for (const [place, presses] of pupil.learnt) game.learnt.set(place, presses);
  for (let count = 0; count < 7; count++) game.pass();
  game.fail();
  game.command(abi.COMMAND_PAUSE);
  assert.deepEqual(new Pupil(game.save()).bigText, ['0', '7']);
  game.quit();
  game.expect('►FINESSE');
  assert.deepEqual([game.best('zen'), game.lastReplay()], [[], null]);
});
