import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, test } from 'node:test';
import fc from 'fast-check';
import * as abi from '../../assembly/interface.js';
import { bindingOf } from '../../host-sim/play/bindings.js';
import { KeptKeys, readKeys } from '../../host-sim/play/kept-keys.js';
import { ACTIONS, DEFAULT_KEYS, PRESETS, withSwap } from '../../host-sim/play/key-map.js';
import { WORD_KEYS } from '../../host-sim/play/key-names.js';
import { formatKeys, withChoice } from '../../host-sim/play/key-text.js';
import { FolderStore } from '../../host-sim/system/folder-store.js';
import { picomino } from './support/command.js';
import { newFolder } from './support/folders.js';
import { STILL, STILL_ARGS, fileOf, filesIn, savedGame, started, tap } from './support/game.js';
import { MemoryStore, Rig } from './support/rig.js';
import { Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

const read = (
  text: string,
  encoding: BufferEncoding = 'utf8',
  warn: (text: string) => void = assert.fail,
) => {
  const store = new MemoryStore();
  store.write('keys.txt', Buffer.from(text, encoding));
  return readKeys(store, warn);
};

test('whatever is chosen, no key has two actions, menus work, and the file says the same', () => {
  const key = fc.constantFrom(...WORD_KEYS.filter((name) => name !== 'escape'), ...'zxcq=#é');
  const assignment = fc
    .tuple(fc.constantFrom(...ACTIONS), fc.array(key, { maxLength: 4 }))
    .map(([action, keys]) => `${action}=${keys.join()}`);
  const choices = fc.array(
    fc.oneof(assignment, assignment, fc.constantFrom(...Object.keys(PRESETS))),
  );
  const property = fc.property(choices, (list) => {
    const keys = list.reduce(withChoice, DEFAULT_KEYS);
    const all = Object.values(keys).flat();
    assert.equal(new Set(all).size, all.length);
    const menus = {
      up: abi.MENU_UP,
      down: abi.MENU_DOWN,
      left: abi.MENU_LEFT,
      right: abi.MENU_RIGHT,
      enter: abi.BUTTON_A,
      escape: abi.MENU_BACK,
    };
    const menuBits = Object.values(menus).reduce((a, b) => a | b);
    for (const [name, bit] of Object.entries(menus))
      assert.equal(Number(bindingOf(keys, name, false)) & menuBits, bit);
    assert.equal(bindingOf(keys, 'escape', true), abi.MENU_BACK);
    assert.equal(bindingOf(keys, 'ctrl+c', true), 'interrupt');
    assert.deepEqual(read(formatKeys(keys)), keys);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test('keys.txt reads the same however it was saved, and a wrong line costs only itself', () => {
  const text = '\ufeff# mine\r\nWASD\r\n Hold = Shift, É \r\n';
  const wanted = { ...PRESETS.wasd, hold: ['shift', 'é'] };
  assert.deepEqual([read(text), read(text, 'utf16le')], [wanted, wanted]);
  const said: string[] = [];
  assert.deepEqual(
    read(`jump=x\n${text.slice(1)}`, 'utf8', (line) => said.push(line)),
    wanted,
  );
  assert.match(said.join(), /keys\.txt: line 1: the action "jump" is none of left/);
});

test('picomino keys takes a key from its old action, and play follows', async () => {
  const data = newFolder();
  assert.match(picomino(['keys'], data).stdout, /^Keys: arrows\nleft +left,h\n/);
  assert.deepEqual(filesIn(data), []);
  const { stdout, stderr } = picomino(['keys', 'wasd', 'drop=enter,q'], data);
  assert.match(stdout, /drop +enter,q\n[^]*pause +escape,p,backspace\n/);
  assert.match(stderr, /quit now has no key, but Ctrl-C/);

  const window = Window.play(STILL_ARGS, { data });
  await window.sees('Enter hard drop');
  await window.sees('Ctrl-C quit');
  window.type('aw\r\x03');
  await window.ended();
  const expected = tap(started(STILL), abi.ACTION_LEFT, abi.ACTION_TURN_CW, abi.ACTION_HARD_DROP);
  assert.deepEqual(savedGame(data).report().field, expected.report().field);
});

test('picomino keys refuses a wrong choice by name, and then changes nothing', () => {
  const data = dirname(fileOf('keys.txt', 'vim\n'));
  for (const [choice, cause] of [
    ['dvorak', /"dvorak" is neither ACTION=KEY nor one of arrows, wasd, vim/],
    ['jump=j', /the action "jump"/],
    ['hold=banana', /the key "banana"/],
    ['hold=ctrl+c', /keys with Ctrl/],
    ['quit=esc', /Esc always pauses/],
  ] as const) {
    const { status, stderr } = picomino(['keys', 'wasd', choice], data);
    assert.match(stderr, cause);
    assert.equal(status, 2);
  }
  assert.equal(readFileSync(join(data, 'keys.txt'), 'utf8'), 'vim\n');
});

for (const [layout, typed] of [
  ['AZERTY', 'cwwxw'],
  ['Russian', 'сяячя'],
] as const) {
  test(`the keys in the places of Z, X and C work on the ${layout} layout`, async () => {
    const window = Window.play(STILL_ARGS);
    await window.sees('quit');
    window.type(typed);
    await window.quit();
    const { hold, piece } = savedGame(window.data).report();
    const expected = tap(
      started(STILL),
      abi.ACTION_HOLD,
      abi.ACTION_TURN_CCW,
      abi.ACTION_TURN_CCW,
    ).report();
    assert.deepEqual([hold, piece], [expected.hold, expected.piece]);
  });
}

/** From the title, to the item of the Controls page that has this label. */
function atControl(label: string): Rig {
  const rig = new Rig();
  return rig.choose('SETTINGS').choose('CONTROLS').moveTo(label);
}

function nameOf({ game }: Rig, key: number): string {
  const at = game.port(abi.PORT_KEY_NAMES) + key * abi.KEY_NAME_BYTES;
  return Buffer.from(game.memory.subarray(at, game.memory.indexOf(0, at))).toString();
}

test('the key that the Controls page waits for does nothing else, and is kept', () => {
  const rig = atControl('HOLD');
  assert.deepEqual(
    [abi.KEY_HOLD, abi.KEY_QUIT, abi.KEY_PRESET].map((key) => nameOf(rig, key)),
    ['C', 'Q', 'Arrows'],
  );
  rig.press('enter').send(['enter'], 'repeat');
  rig.press('q');
  assert.deepEqual(
    [abi.KEY_HOLD, abi.KEY_QUIT, abi.KEY_PRESET].map((key) => nameOf(rig, key)),
    ['Q', 'C', 'Custom'],
  );
  assert.deepEqual([rig.shortcuts, rig.playable.keyRequest], [[], 0]);
  rig.press('enter', 'escape');
  assert.ok(rig.shows('►HOLD'));
  assert.deepEqual(new Rig(rig.store).keys.map.hold, ['q']);
});

test('browsing the presets comes back to one’s own keys', () => {
  const rig = atControl('HOLD').press('enter', 'v').moveTo('PRESET');
  const after = (key: string): string => nameOf(rig.press(key), abi.KEY_PRESET);
  assert.deepEqual(['right', 'right', 'right', 'right', 'left'].map(after), [
    'Arrows',
    'WASD',
    'Vim',
    'Custom',
    'Vim',
  ]);
  rig.press('escape').choose('RESET').choose('YES');
  assert.deepEqual(new Rig(rig.store).keys.map, DEFAULT_KEYS);
});

test('one’s own keys outlast a preset and a restart, however the preset was chosen', () => {
  const { store } = atControl('HOLD').press('enter', 'v').moveTo('PRESET').press('right');
  const rig = new Rig(store).choose('SETTINGS').choose('CONTROLS').moveTo('PRESET');
  assert.deepEqual(rig.keys.map, PRESETS.arrows);
  assert.deepEqual(rig.press('left').keys.map.hold, ['v']);

  const data = newFolder();
  for (const choice of ['hold=v', 'wasd', 'vim']) picomino(['keys', choice], data);
  assert.deepEqual(new KeptKeys(new FolderStore(data), assert.fail).own?.hold, ['v']);
});

test('a key that is in use is swapped, with a word, and no action is left without one', () => {
  const rig = atControl('HOLD').press('enter', 'space');
  assert.deepEqual([rig.keys.map.hold, rig.keys.map.drop], [['space'], ['c']]);
  assert.deepEqual(rig.captions.notices, ['Space was the key for hard drop, which now has C.']);

  const key = fc.constantFrom(...Object.values(DEFAULT_KEYS).flat(), 'v', 'shift');
  const answer = fc.tuple(fc.constantFrom(...ACTIONS), key).filter(([, each]) => each !== 'escape');
  const property = fc.property(fc.array(answer, { size: 'medium' }), (answers) => {
    const keys = answers.reduce((map, [action, each]) => withSwap(map, action, each), DEFAULT_KEYS);
    const all = Object.values(keys).flat();
    assert.equal(new Set(all).size, all.length);
    assert.ok(ACTIONS.every((action) => keys[action].length > 0));
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test('a double tap of Enter gives no key, and a later Enter does', () => {
  const rig = atControl('HOLD').press('enter', 'enter');
  assert.deepEqual([rig.keys.map, rig.playable.keyRequest], [DEFAULT_KEYS, abi.KEY_HOLD + 1]);
  assert.deepEqual(rig.press('enter').keys.map.hold, ['enter']);
});

test('a key changed in one copy is not undone by a change in another', () => {
  const first = atControl('HOLD');
  const second = new Rig(first.store).choose('SETTINGS').choose('CONTROLS').moveTo('UNDO');
  first.press('enter', 'v');
  second.press('enter', 'b');
  const { hold, undo } = new Rig(first.store).keys.map;
  assert.deepEqual([hold, undo], [['v'], ['b']]);
});

test('the module is told whether keys are released, also when that is learned late', () => {
  const rig = new Rig();
  const lacks = (): number => rig.game.port(abi.PORT_HOST_FLAGS) & abi.HOST_LACKS_RELEASES;
  assert.ok(lacks());
  rig.screen.hasKeyReleases = true;
  rig.loop.step();
  assert.ok(!lacks());
});

test('the system’s repeats cost no finesse fault', () => {
  const rig = new Rig();
  rig.game.start(STILL);
  rig.press('left', 'left');
  for (let count = 0; count < 12; count++) {
    rig.send(['left'], 'repeat');
    rig.clock.pass(33);
  }
  const { pieces, finesseFaults } = rig.press('space').game.report();
  assert.deepEqual({ pieces, finesseFaults }, { pieces: 1, finesseFaults: 0 });
});

test('the legend leaves out what the mode in hand lacks', () => {
  const rig = new Rig();
  const meanings = (): string =>
    rig
      .press('b')
      .captions.legend.map(([, meaning]) => meaning)
      .join();
  assert.match(meanings(), /hard drop.*half turn,hold/);
  rig.game.start({ mode: 'retro' });
  assert.doesNotMatch(meanings(), /hard drop|half turn|hold/);
});

test('R asks before it ends a game of three pieces, and that game’s replay is kept', async () => {
  const rig = new Rig();
  rig.game.start(STILL);
  assert.equal(rig.press('space', 'space', 'space', 'r').game.report().pieces, 3);
  assert.equal(rig.press('r').game.report().pieces, 0);
  await rig.loop.stop();
  assert.equal(rig.store.list('replays').length, 1);
});
