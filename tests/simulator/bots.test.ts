import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { afterEach, test } from 'node:test';
import { MockBot, OUR_BOT, OverheardBot, eventually } from './support/bots.js';
import { CLI, picomino } from './support/command.js';
import { KEYS, Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

function match(...args: string[]) {
  const { status, stdout, stderr } = picomino(['match', '--seed', '1', ...args]);
  assert.equal(status, 0, stderr);
  assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]/u);
  return { ...JSON.parse(stdout), stderr };
}

test('a match between grades gives wins and rates at an equal pace, the same for the same seed', () => {
  const { games, draws, a, b } = match('2', '7', '--games', '4');
  assert.deepEqual([games, draws, a.wins, b.wins, b.winRate], [4, 0, 0, 4, 1]);
  assert.equal(a.name, 'Picomino grade 2');
  assert.ok(b.attackPerPiece > 2 * a.attackPerPiece);
  assert.ok(Math.abs(a.piecesPerSecond - b.piecesPerSecond) < 0.15, JSON.stringify([a, b]));
  assert.deepEqual(match('2', '7', '--games', '4').b, b);
});

test('our bot, through the protocol, beats a middling grade that sends it rows', () => {
  const { a, b } = match(OUR_BOT, '4', '--games', '2', '--timeout', '60');
  assert.deepEqual([a.name, a.wins, a.forfeits], ['Picomino grade 7', 2, []]);
  assert.ok(a.attackPerPiece > 0.5 && b.attack > 10, JSON.stringify([a, b]));
});

test('a bot is not started afresh for the spin that it claims of a piece that cannot spin', () => {
  const [plain, claiming] = [false, true].map((claimsSpins) => {
    const bot = new OverheardBot({ claimsSpins });
    match(bot.command, '1', '--games', '1', '--timeout', '60');
    return bot.heard;
  });
  assert.ok(claiming.some(({ move }) => move?.spin === 'full' && move.location.type !== 'T'));
  assert.deepEqual(
    claiming.map(({ type }) => type),
    plain.map(({ type }) => type),
  );
});

test('a bot is told of the bag, and each piece that follows comes from what is left of it', () => {
  const bot = new OverheardBot();
  match(bot.command, '5', '--games', '1', '--timeout', '60');
  const [rules, ...rest] = bot.heard;
  assert.deepEqual(rules, { type: 'rules', randomizer: 'seven_bag' });
  const sizes = new Set();
  let bag: string[] = [];
  for (const { type, randomizer, piece } of rest) {
    if (type === 'start') {
      assert.equal(randomizer.type, 'seven_bag');
      bag = randomizer.bag_state;
      sizes.add(bag.length);
    } else if (type === 'new_piece') {
      assert.ok(bag.includes(piece), `${piece} is not in ${bag}`);
      bag = bag.length === 1 ? [...'TLJZSOI'] : bag.filter((left) => left !== piece);
    }
  }
  assert.ok(sizes.size > 2 && !sizes.has(0));
});

test('a guest is told to stop at a pause, when focus is lost, and when the match ends', async () => {
  const bot = new OverheardBot();
  const window = Window.play(['--opponent', bot.command]);
  const isAtRest = () => bot.heard.at(-1)?.type === 'stop';
  const plays = () => eventually('it played', () => bot.heard.at(-1)?.type === 'play');
  for (const pause of [KEYS.enter, KEYS.focusLost]) {
    await plays();
    window.type(pause);
    await window.sees('PAUSED');
    await eventually('it was stopped', isAtRest);
    window.type(KEYS.enter);
  }
  await plays();
  await window.until('the end', () => window.shows('PLAY AGAIN') || window.type(' \t'));
  await eventually('it was stopped', isAtRest);
  assert.equal(await window.quit(), 0);
});

const FAULTS: [string, RegExp, string][] = [
  ['hangs', /sent no "suggestion" in 2 s/, '2'],
  ['dithers', /had no move to suggest for 2 s/, '2'],
  ['dies', /exited with status 3 \(out of \\u001b\[31mmemory\)/, '60'],
  ['floods', /sent a flood of messages/, '60'],
  ['rambles', /sent a line of over 1048576 characters/, '60'],
  ['babbles', /sent a line that is not a JSON object: \\u001b\[2Jhello/, '60'],
  ['floats', /a move that cannot be reached: . facing north at x 4, y 10/, '60'],
  ['refuses', /gave up: unsupported_rules/, '60'],
];
for (const [habit, cause, timeout] of FAULTS) {
  test(`a bot that ${habit} forfeits, and leaves no process behind`, async () => {
    const bot = new MockBot(habit);
    const { a, b, stderr } = match(bot.command, '1', '--games', '1', '--timeout', timeout);
    assert.match(stderr, /Mock\\u001b\]0;title\\u0007\\u009b\\u000a forfeits game 1: it /);
    assert.match(stderr, cause);
    assert.deepEqual([a.wins, a.forfeits.length, b.wins], [0, 1, 1]);
    await bot.leavesNothing();
  });
}

test('a bot that is slow to have a move is asked again, and its first reachable one is played', async () => {
  const bot = new MockBot('stumbles');
  const { a } = match(bot.command, '1', '--games', '1', '--timeout', '60');
  assert.ok(a.forfeits.length === 0 && a.pieces >= 8, JSON.stringify(a));
  await bot.leavesNothing();
});

test('a command that does not exist forfeits every game', () => {
  const { b, stderr } = match('no-such-bot', '1', '--games', '2');
  assert.equal(b.wins, 2);
  assert.match(stderr, /no-such-bot forfeits game 2: it exited with status 127 .*not found/);
});

test('an interrupted match ends its bots', async () => {
  const bot = new MockBot('hangs');
  const child = spawn(process.execPath, [CLI, 'match', bot.command, '1', '--timeout', '60']);
  await bot.hasStarted();
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
  await bot.leavesNothing();
});

test('a number that is no grade is refused, and not run as a command', () => {
  for (const args of [
    ['match', '8', '1'],
    ['bot', '--grade', '0'],
    ['--opponent', '1.5'],
  ]) {
    const { status, stderr } = picomino(args);
    assert.equal(status, 2);
    assert.match(stderr, /from 1 to 7/);
  }
});

test('`bot` greets, complains of a bad line on standard error, carries on, and quits', () => {
  const board = Array(40).fill(Array(10).fill(null));
  const start = { type: 'start', hold: null, queue: ['O'], combo: 0, back_to_back: false, board };
  const lines = [
    { type: 'rules' },
    'nonsense',
    start,
    { type: 'suggest' },
    { type: 'quit' },
    { type: 'rules' },
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, 'bot', '--grade', '5'], {
    input: lines.map((line) => JSON.stringify(line)).join('\r\n'),
    encoding: 'utf8',
  });
  const [info, ready, suggestion, ...more] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.deepEqual([status, info.name, ready.type, more], [0, 'Picomino grade 5', 'ready', []]);
  assert.deepEqual([suggestion.moves[0].location.type, suggestion.moves[0].location.y], ['O', 0]);
  assert.match(stderr, /the game sent a line that is not a JSON object/);
});

test('--opponent starts a match against a grade, and is refused in a mode with none', async () => {
  const window = Window.play(['--opponent', '3']);
  await window.sees('RIVAL 3');
  assert.equal(await window.quit(), 0);
  const { status, stderr } = picomino(['--mode', 'sprint', '--opponent', '3']);
  assert.equal(status, 2);
  assert.match(stderr, /sprint has no opponent/);
});

test('a guest plays in the terminal, and ends with the game, even by a signal', async () => {
  const bot = new MockBot('stumbles');
  const window = Window.play(['--mode', 'versus', '--opponent', bot.command]);
  await window.sees('GUEST');
  await window.sees('ROUND WON');
  assert.ok(!window.output.includes('\x1b]0;title'));
  window.pty.kill('SIGTERM');
  await window.ended();
  await bot.leavesNothing();
});

test('a guest that forfeits loses the match, and the player is told why', async () => {
  const bot = new MockBot('floats');
  const window = Window.play(['--opponent', bot.command]);
  await window.sees('PLAY AGAIN');
  await bot.leavesNothing();
  assert.equal(await window.quit(), 0);
  assert.match(window.text.replaceAll('\n', ''), /forfeits: it suggested a move that cannot/);
});

test('a guest that cannot start is an error, before the terminal is taken', async () => {
  const window = Window.play(['--opponent', 'no-such-bot']);
  assert.equal((await window.ended()).exitCode, 2);
  await window.sees('no-such-bot cannot play: it exited with status 127');
});
