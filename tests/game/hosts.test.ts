// What the module shows, and asks for, on hosts that have different things.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { A, B, DOWN, LEFT, PRESS, Player, UP, X, Y } from './support.js';

const KEY_NAMES = 'Left|Right|Down|Up, X|Z|C|Space|A|U|Esc|R|F2|Q|Enter|Esc|Arrows'.split('|');
const LACKS = abi.HOST_LACKS_SOUND | abi.HOST_LACKS_BACKLIGHT;

function terminal(flags = 0) {
  return new Player({
    host: {
      flags: flags | LACKS | abi.HOST_CHANGES_KEYS,
      missingButtons: 0xff,
      keyNames: KEY_NAMES,
    },
  });
}

test('the title and Help name the buttons on a Pico, and the keys in a terminal', () => {
  const pages = [
    [new Player(), 'PRESS A TO PLAY', 'HOLD X', true],
    [terminal(), 'PRESS ENTER TO PLAY', 'HOLD C', false],
  ] as const;
  for (const [game, prompt, hold, unplugs] of pages) {
    game.expect(prompt);
    game.help();
    game.expect(hold);
    game.tap(A);
    assert.equal(game.shows('UNPLUG'), unplugs);
  }
});

test('Help names no button that the board lacks', () => {
  const game = new Player({ host: { missingButtons: PRESS | Y } });
  game.help();
  assert.ok(game.rows.includes('TURNRIGHTUP'));
  assert.ok(!game.shows('STICK IN'));
});

test('the settings offer only what the host has', () => {
  const offered = (game: Player) => {
    game.choose('SETTINGS');
    const groups = ['CONTROLS', 'BUTTONS', 'SOUND'].filter((group) => game.rows.includes(group));
    game.choose('LOOKS');
    return [...groups, game.wholeList().join().includes('BRIGHTNESS')];
  };
  assert.deepEqual(offered(new Player()), ['BUTTONS', 'SOUND', true]);
  assert.deepEqual(offered(terminal()), ['CONTROLS', false]);
});

test("where releases are unknown, the shift settings say that the system's repeat rules", () => {
  for (const flags of [0, abi.HOST_LACKS_RELEASES]) {
    const game = terminal(flags);
    game.choose('SETTINGS');
    game.choose('HANDLING');
    game.expect('DAS');
    game.tap(DOWN);
    game.expect('ARR');
    assert.equal(game.shows('key repeat'), flags !== 0);
  }
});

test('the Controls page asks the host for a key, and shows what it answers', () => {
  const game = terminal();
  game.choose('SETTINGS');
  game.choose('CONTROLS');
  game.choose('HOLD');
  assert.equal(game.port(abi.PORT_KEY_REQUEST), 1 + abi.KEY_HOLD);
  game.describeHost({
    flags: abi.HOST_CHANGES_KEYS,
    keyNames: KEY_NAMES.with(abi.KEY_HOLD, 'Tab'),
  });
  assert.equal(game.port(abi.PORT_KEY_REQUEST), 0);
  game.expect('►HOLD Tab');
});

test('a reset puts every setting back, and keeps the scores', () => {
  const game = new Player();
  game.tap(A);
  game.topOut();
  game.choose('MENU');
  const save = game.save();
  game.set(['SHIFT DELAY', 2], ['LAYOUT', 1], ['THEME', 1], ['MUSIC', 1]);
  assert.notDeepEqual(game.save(), save);
  game.choose('SETTINGS');
  game.choose('RESET');
  game.choose('YES');
  assert.deepEqual(game.save(), save);
});

test('a first game names each control in the bar until it has been used, and a second names none', () => {
  const game = new Player();
  game.tap(A);
  game.wait(4000);
  assert.equal(game.rows[0], 'TURNRIGHT:UP');
  const lessons = [UP, B, DOWN, X, 0].map((button) => {
    game.tap(button);
    game.wait(button ? 300 : 4000);
    return game.rows[0];
  });
  assert.deepEqual(lessons, ['HARDDROP:B', 'SOFTDROP:DOWN', 'HOLD:X', 'PAUSE:A', 'MOVE:LEFTRIGHT']);
  game.tap(LEFT, A);
  game.resume();
  game.wait(300);
  assert.equal(game.rows[0], 'LEVEL1PICOLINES0');

  game.topOut();
  game.choose('MENU');
  game.tap(A);
  assert.equal(game.rows[0], 'LEVEL1PICOLINES0');
});
