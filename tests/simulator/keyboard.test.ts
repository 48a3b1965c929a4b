import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as abi from '../../assembly/interface.js';
import { bindingOf } from '../../host-sim/play/bindings.js';
import type { KeyEvent } from '../../host-sim/play/input.js';
import { DEFAULT_KEYS } from '../../host-sim/play/key-map.js';
import { Keyboard } from '../../host-sim/play/keyboard.js';
import { Pacer } from '../../host-sim/play/pacer.js';
import { withoutPaste } from '../../host-sim/terminal/paste.js';
import { RepeatDetector } from '../../host-sim/terminal/repeats.js';

const BOUND_KEYS = Object.values(DEFAULT_KEYS).flat();

class Recorder {
  readonly states = [0];
  readonly shortcuts: string[] = [];
  readonly repeats = new RepeatDetector();
  readonly keyboard = new Keyboard({
    hold: (bits) => this.states.push(bits),
    shortcut: (shortcut) => this.shortcuts.push(shortcut),
    bindingOf: (key) => bindingOf(DEFAULT_KEYS, key, true),
  });

  get held(): number {
    return this.states.at(-1)!;
  }

  presses(bit: number): number {
    return this.states.filter((bits, at) => bits & bit && !(this.states[at - 1]! & bit)).length;
  }

  tap(key: string, timesMs: number[]): this {
    for (const ms of timesMs) {
      const stroke = this.repeats.classify(key, ms);
      this.keyboard.tap({ type: 'key', key, action: 'press', stroke }, ms);
    }
    return this;
  }

  track(action: KeyEvent['action'], key: string): this {
    this.keyboard.track({ type: 'key', key, action });
    return this;
  }
}

/** The times at which a held key arrives: the press, then 20 repeats. */
function heldKey(delayMs: number, gapMs: number): number[] {
  return [0, ...Array.from({ length: 20 }, (_, repeat) => delayMs + repeat * gapMs)];
}

const REPEAT_RATES = [heldKey(660, 40), heldKey(500, 33), heldKey(375, 90), heldKey(200, 15)];

test('without releases, each separate press is one action', () => {
  for (const times of [
    [0, 0, 0, 0],
    [0, 50, 100, 150],
    [0, 130, 260, 390],
    [0, 400, 800, 1200],
    [0, 400, 470, 900],
    [0, 400, 400, 400],
  ]) {
    assert.equal(new Recorder().tap('x', times).presses(abi.ACTION_TURN_CW), 4);
    assert.equal(new Recorder().tap('down', times).presses(abi.ACTION_SOFT_DROP), 4);
  }
});

test('without releases, a held arrow moves at every repeat', () => {
  for (const times of REPEAT_RATES) {
    assert.equal(new Recorder().tap('left', times).presses(abi.ACTION_LEFT), times.length);
  }
});

test('without releases, only the first repeat of a held key can pass for a press', () => {
  for (const times of REPEAT_RATES) {
    assert.equal(new Recorder().tap('space', times).presses(abi.ACTION_HARD_DROP), 2);
    assert.equal(new Recorder().tap('enter', times).presses(abi.BUTTON_A), 2);
    assert.equal(new Recorder().tap('s', times).shortcuts.length, 2);
  }
});

test('without releases, a held turn stops as soon as no double tap could explain it', () => {
  const turns = REPEAT_RATES.map((times) =>
    new Recorder().tap('up', times).presses(abi.ACTION_TURN_CW),
  );
  assert.deepEqual(turns, [2, 2, 3, 2]);
});

test('without releases, a held key is still recognised when its first repeats come bunched', () => {
  const times = [0, 540, ...heldKey(540, 40).slice(1)];
  assert.equal(new Recorder().tap('space', times).presses(abi.ACTION_HARD_DROP), 3);
});

test('without releases, a held Down is a held soft drop until its repeats stop', () => {
  for (const times of REPEAT_RATES) {
    const recorder = new Recorder().tap('down', times);
    assert.equal(recorder.held, abi.ACTION_SOFT_DROP);
    assert.equal(recorder.presses(abi.MENU_DOWN), times.length);
    assert.equal(recorder.keyboard.deadlineMs, times.at(-1)! + 100);
    assert.equal(recorder.tap('left', [times.at(-1)! + 1]).held, 0);
  }
});

test('without releases, nothing is ever held with no deadline', () => {
  const presses = fc.array(fc.tuple(fc.constantFrom(...BOUND_KEYS, 'down'), fc.nat(300)));
  const property = fc.property(presses, (list) => {
    const recorder = new Recorder();
    let nowMs = 0;
    for (const [key, gapMs] of list) {
      recorder.tap(key, [(nowMs += gapMs), nowMs + 200, (nowMs += 230)]);
      assert.ok(recorder.held === 0 || recorder.keyboard.deadlineMs <= nowMs + 100);
    }
  });
  fc.assert(property, { seed: 3 });
});

test('with releases, keys are held together and repeats are left to the game', () => {
  const recorder = new Recorder().track('press', 'x').track('press', 'space').track('repeat', 'x');
  recorder.track('release', 'x').track('release', 'space');
  const [turn, drop] = [abi.ACTION_TURN_CW, abi.ACTION_HARD_DROP];
  assert.deepEqual(recorder.states, [0, turn, turn | drop, drop, 0]);
});

test('with releases, a press after a lost release still acts', () => {
  const recorder = new Recorder().track('press', 'x').track('press', 'x');
  assert.equal(recorder.presses(abi.ACTION_TURN_CW), 2);
});

test('with releases, a second key for an action acts while the first is held', () => {
  const recorder = new Recorder().track('press', 'up').track('press', 'x');
  assert.equal(recorder.presses(abi.ACTION_TURN_CW), 2);
});

const press = (key: string): KeyEvent => ({ type: 'key', key, action: 'press' });

test('what is taken for a paste does not take a release with it', () => {
  const release: KeyEvent = { type: 'key', key: 'left', action: 'release' };
  assert.deepEqual(
    withoutPaste([...[...'qwerty'].map(press), release], (key) => BOUND_KEYS.includes(key)),
    [release],
  );
});

test('only keys bunched behind a hard drop wait, and not for ever', () => {
  /** How long a key waits that comes this long after a drop at time 0. */
  const waitMs = (atMs: number, clearingMs: number): number => {
    let nowMs = atMs;
    const pacer = new Pacer(() => nowMs >= clearingMs);
    pacer.dropped(0);
    pacer.add(press('x'), atMs);
    while (!pacer.next(nowMs)) nowMs = pacer.deadlineMs;
    assert.equal(pacer.deadlineMs, Infinity);
    return nowMs - atMs;
  };
  assert.deepEqual([waitMs(20, 0), waitMs(20, 200), waitMs(0, 0)], [0, 0, 60]);
  assert.deepEqual([waitMs(0, 200), waitMs(0, Infinity)], [204, 2004]);
});
