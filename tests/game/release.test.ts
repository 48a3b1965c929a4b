// What the first release stored, and what a host written for it does, must work for ever.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { B, MODULE, Player, outcomeOf } from './support.js';

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`);
const json = (name: string) => JSON.parse(fixture(name).toString());

/** Every line of the pages that hold the first release's settings. */
function settingsOf(game: Player) {
  game.choose('SETTINGS');
  const lines = ['HANDLING', 'BUTTONS', 'LOOKS', 'SOUND'].flatMap((group) => {
    game.choose(group);
    const rows = game.wholeList().map((row) => row.replace(/[►<>]/g, '').toUpperCase());
    game.tap(B);
    return rows;
  });
  game.tap(B);
  return lines;
}

const SAVES = [
  { file: 'format-1.sav', wanted: json('format-1.json').save },
  {
    file: 'release-1/save.bin',
    wanted: {
      ...json('release-1/outcomes.json').save,
      // prettier-ignore
      settings: [
        'SHIFT DELAY 133 ms', 'SHIFT RATE 25 ms', 'SOFT DROP 30x', 'GRID Off', 'PREVIEWS 3',
        'COLOURS Patterns', 'BRIGHTNESS 4 of 8', 'LAYOUT Custom', 'HOLD B', 'HARD DROP X',
      ],
    },
  },
];

for (const { file, wanted } of SAVES) {
  test(`${file} opens whole, and is still whole once it is written in today's format`, () => {
    const first = new Player({ save: fixture(file) });
    first.choose('SETTINGS');
    first.choose('LOOKS');
    first.choose('THEME');
    assert.equal(first.save()[4], 2);
    for (const save of [fixture(file), first.save()]) {
      const game = new Player({ save });
      assert.deepEqual(outcomeOf(game), wanted.suspended);
      for (const [mode, best] of Object.entries(wanted.best))
        assert.deepEqual(game.best(mode), best);
      const lines = settingsOf(game);
      for (const setting of wanted.settings) {
        const line = setting.replace('SOUND', 'EFFECTS').replaceAll(' ', '').toUpperCase();
        assert.ok(
          lines.some((each) => each.endsWith(line)),
          `${line} in ${lines}`,
        );
      }
      game.resume();
      game.topOut();
      assert.deepEqual(game.report().field, wanted.fieldAfterDrops);
    }
  });
}

test('every constant of the first interface keeps its value', () => {
  const released = json('release-1/interface.json');
  assert.ok(Object.keys(released).length > 100);
  assert.deepEqual(
    Object.fromEntries(Object.keys(released).map((name) => [name, abi[name]])),
    released,
  );
});

/** A host that knows only the first release's constants, and shares no code with today's. */
function firstHost(save = new Uint8Array()) {
  const old = json('release-1/interface.json');
  const { memory, boot, update, command } = new WebAssembly.Instance(MODULE).exports;
  const [bytes, view] = [new Uint8Array(memory.buffer), new DataView(memory.buffer)];
  const word = (name: string, offset = 0) => view.getUint32(old[name] + offset, true);
  const setWord = (name: string, value: number) => view.setUint32(old[name], value, true);
  let nowMs = 0;
  bytes.set(save, old.INBOX);
  setWord('PORT_INBOX_LENGTH', save.length);
  boot(nowMs, 1);
  return {
    old,
    word,
    setWord,
    wait: (ms: number) => update((nowMs += ms), 0),
    tap(...names: string[]) {
      for (const name of names) for (const held of [old[name], 0]) update((nowMs += 60), held);
    },
    give: (name: string, argument = 0) => command(nowMs, old[name], argument),
    modeName(place: number) {
      const at = view.getUint32(
        word('PORT_MODES') + place * word('PORT_MODE_BYTES') + old.MODE_NAME,
        true,
      );
      return Buffer.from(bytes.subarray(at, bytes.indexOf(0, at))).toString();
    },
    inks: () => new Uint16Array(memory.buffer, old.SCREEN, 48 * 24).map((cell) => cell >> 8),
    save: () => bytes.slice(old.SAVE, old.SAVE + word('PORT_SAVE_LENGTH')),
  };
}

test('a host of the first interface plays, saves, resumes and verifies a game', () => {
  let host = firstHost();
  const { old } = host;
  assert.equal(host.word('PORT_INTERFACE_VERSION'), 1);
  assert.equal(host.word('PORT_SCENE'), old.SCENE_TITLE);
  host.tap('BUTTON_A', 'BUTTON_LEFT', 'BUTTON_B', 'BUTTON_A');
  assert.deepEqual([host.word('PORT_SCENE'), host.word('PORT_SAVE_COUNT')], [old.SCENE_PAUSE, 1]);

  host = firstHost(host.save());
  host.tap('BUTTON_A');
  host.wait(1200);
  assert.equal(host.word('PORT_SCENE'), old.SCENE_PLAY);
  assert.ok(host.inks().every((ink) => ink < host.word('PORT_INK_COUNT')));
  host.tap(...Array(40).fill('ACTION_HARD_DROP'));
  assert.deepEqual(
    [host.word('PORT_SCENE'), host.word('PORT_REPLAY_COUNT')],
    [old.SCENE_RESULTS, 1],
  );
  assert.equal(host.give('COMMAND_REPORT_BEST', 0), old.RESULT_OK);
  const score = host.word('REPORT_SCORE');
  assert.equal(host.give('COMMAND_PLAY_REPLAY'), old.RESULT_OK);
  host.give('COMMAND_SEEK', 1e9);
  host.give('COMMAND_REPORT');
  assert.deepEqual(
    [host.word('REPORT_VERDICT'), host.word('REPORT_SCORE')],
    [old.VERDICT_SAME, score],
  );
});

test('a host of the first interface starts the first nine modes by their places, at once', () => {
  const host = firstHost();
  'pico classic fifty marathon endless sprint ultra dig zen'.split(' ').forEach((name, place) => {
    assert.equal(host.modeName(place), name);
    const request = {
      MODE: place,
      LEVEL: 1,
      SEED: 7,
      FLAGS: host.old.START_SEEDED,
      QUEUE_LENGTH: 0,
    };
    for (const [key, value] of Object.entries(request)) host.setWord(`REQUEST_${key}`, value);
    assert.equal(host.give('COMMAND_START'), host.old.RESULT_OK);
    host.tap('ACTION_HARD_DROP');
    host.give('COMMAND_REPORT');
    assert.deepEqual(
      ['MODE', 'SEED', 'PIECES'].map((key) => host.word(`REPORT_${key}`)),
      [place, 7, 1],
    );
  });
});
