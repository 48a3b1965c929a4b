// `picomino stats`, `scores` and `picomino replay --list`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { decoder } from 'tetris-fumen';
import * as abi from '../../assembly/interface.js';
import { ASCII_PEN, drawChart, sparkline } from '../../host-sim/cli/history/chart.js';
import type { PastGame } from '../../host-sim/cli/history/games.js';
import { formatPace } from '../../host-sim/cli/history/text.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import type { StartRequest } from '../../host-sim/module/records.js';
import { chooseDemoBot } from '../../host-sim/module/tbp/seats.js';
import { released, releasedPath } from '../fixtures/release-2/index.js';
import { Pair } from '../game/duelling.js';
import { SETTING_TAG, number, saveOf, section } from '../game/formats.js';
import { picomino } from './support/command.js';
import { newFolder } from './support/folders.js';
import { WASM, dataWithSave, filesIn, started, tap } from './support/game.js';
import { dataWithGames } from './support/history.js';

const OLD_MODES = filesIn('tests/fixtures/release-1').flatMap(
  (name) => /^(.*)\.pmr$/.exec(name)?.[1] ?? [],
);

function oldGame(mode: string): [string, Uint8Array] {
  return [mode, readFileSync(`tests/fixtures/release-1/${mode}.pmr`)];
}

function lostGame(request: StartRequest): [string, Uint8Array] {
  const game = started(request);
  while (game.port(abi.PORT_REPLAY_COUNT) === 0) {
    game.update(game.nowMs + 500);
    tap(game, abi.ACTION_LEFT, abi.ACTION_RIGHT, abi.ACTION_HARD_DROP);
  }
  return [request.mode, game.lastReplay()!];
}

function statsOf(data: string, ...args: string[]): Record<string, PastGame[]> {
  return JSON.parse(picomino(['stats', ...args, '--json'], data).stdout);
}

function playedOut(replay: Uint8Array): Picomino {
  const game = new Picomino(WASM);
  game.playReplay(replay);
  game.command(abi.COMMAND_SEEK, game.report().replayMs);
  return game;
}

test('the figures of replays old and new are those that playing them gives', () => {
  const games = [...OLD_MODES.map(oldGame), lostGame({ mode: 'endless', seed: 4 })];
  const listed = Object.values(statsOf(dataWithGames(games))).flat();
  listed.sort((a, b) => a.date.localeCompare(b.date));
  assert.deepEqual([listed.length, listed[1]?.date], [10, '2025-01-01T13:00:00.000Z']);
  games.forEach(([, replay], index) => {
    const game = playedOut(replay);
    const { mode, seed, score, lines, pieces, timeMs, level, finesseFaults } = game.report();
    const later = { level, finesseFaults, keys: game.details().keys };
    const unknown = { level: null, finesseFaults: null, keys: null };
    const expected = {
      mode,
      seed,
      score,
      lines,
      pieces,
      timeMs,
      ...(index < OLD_MODES.length ? unknown : later),
    };
    assert.deepEqual(listed[index], { ...listed[index], ...expected });
  });
});

test('a bad file is named with its cause and passed over, and a renamed one is dated by its file', () => {
  const data = dataWithGames([oldGame('sprint')]);
  const [, replay] = oldGame('dig');
  const place = (name: string): string => join(data, 'replays', name);
  writeFileSync(place('My Best.PMR'), replay);
  utimesSync(place('My Best.PMR'), 0, Date.UTC(2020, 4, 6) / 1000);
  writeFileSync(place('cut.pmr'), replay.subarray(0, -1));
  writeFileSync(place('empty.pmr'), '');
  writeFileSync(place('newer.pmr'), replay.with(4, 99));
  writeFileSync(place('text\x1b[2J.pmr'), 'some other text');
  for (const name of ['notes.txt', '._cut.pmr']) writeFileSync(place(name), 'not looked at');
  mkdirSync(place('folder.pmr'));
  execFileSync('mkfifo', [place('pipe.pmr')]);

  for (const args of [['stats'], ['replay', '--list']]) {
    const { status, stdout, stderr } = picomino(args, data);
    assert.equal(status, 0);
    assert.match(stdout, /2 (games|replays) in/);
    assert.deepEqual(
      stderr
        .trimEnd()
        .split('\n')
        .map((line) => line.replace(/.*replays\//, '').replace(' is passed over', '')),
      [
        'cut.pmr: the replay is damaged or cut short',
        'empty.pmr: the file is empty',
        'folder.pmr: it is a directory, not a file',
        'newer.pmr: the replay is from a newer Picomino',
        'pipe.pmr: not a regular file',
        'text\\u001b[2J.pmr: not a Picomino replay',
      ],
    );
  }
  assert.equal(statsOf(data, 'DIG').dig?.[0]?.date, '2020-05-06T00:00:00.000Z');
});

test('neither a lost race nor practice counts as the best', () => {
  const data = dataWithGames([
    lostGame({ mode: 'sprint', seed: 1 }),
    oldGame('sprint'),
    lostGame({ mode: 'endless', seed: 1, practice: true }),
  ]);
  const sprint = picomino(['stats', 'sprint'], data).stdout;
  assert.match(sprint, / lost\n.* 0:34\.595 .* record\n\nBest 0:34\.595\.\n2 games/);
  assert.match(picomino(['stats'], data).stdout, /^endless +1 +0:00:\d\d +- +-$/m);
});

test('--verify, stats and fumen cover every round of a match', () => {
  const file = releasedPath('two-rounds.pmr');
  const whole = { score: 572, pieces: 35, timeMs: 101_780, ending: 'lost' };
  const verdict = JSON.parse(picomino(['replay', file, '--verify']).stdout);
  assert.deepEqual(verdict, { ...verdict, ...whole, verified: true });
  const [match] = statsOf(dataWithGames([['versus', released('two-rounds.pmr')]])).versus;
  assert.deepEqual(match, { ...match, ...whole, keys: 88, rival: 1, roundsWon: 0, roundsLost: 2 });
  assert.equal(decoder.decode(picomino(['fumen', file]).stdout.trim()).length, 35);
});

/** The bot's keys, pressed by a player, win a match against grade 1 that counts. */
function wonMatch(): Picomino {
  const request = { mode: 'versus', seed: 2, opponent: 1 };
  const [demo, game] = [new Picomino(WASM), started(request)];
  chooseDemoBot(demo, 3);
  demo.start({ ...request, demo: true });
  while (game.port(abi.PORT_REPLAY_COUNT) === 0) {
    assert.ok(game.nowMs < 1e6, 'the match does not end');
    demo.update(demo.deadlineMs);
    game.update(demo.nowMs, demo.report().actions);
  }
  return game;
}

test('matches have columns of their own, and none is a record or the best', () => {
  const won = wonMatch();
  const { attack, pieces, timeMs, phase } = won.wholeMatch();
  assert.ok(phase === 'won' && attack > won.details().attack);
  const data = dataWithGames([
    ['versus', released('two-rounds.pmr')],
    ['versus', won.lastReplay()!],
  ]);
  const say = (...args: string[]): string => picomino(args, data).stdout.replace(/ +/g, ' ');
  const rates = (ms: number, count: number): string =>
    `${(Math.floor((600_000 * attack) / ms) / 10).toFixed(1)} ${(Math.floor((100 * attack) / count) / 100).toFixed(2)}`;
  for (const list of [say('stats', 'versus'), say('replay', '--list')]) {
    assert.match(list, / 1 0-2 0.0 0.00 .*lost\n/);
    assert.match(list, new RegExp(` 1 2-0 ${rates(timeMs, pieces)} .*won\n`));
    assert.doesNotMatch(list, /record|best$|Best/m);
  }
  const tally = `1 1 50% ${rates(timeMs + 101_780, pieces + 35)}`;
  assert.ok(say('stats').includes(tally));
  assert.equal(say('scores', 'versus'), `versus Won Lost Share Atk/min Atk/pc\nrival 1 ${tally}\n`);
  const fromSave = picomino(['scores', 'versus'], dataWithSave(won.save())).stdout;
  assert.match(fromSave, /^rival 1 +1 +0 +100% +- +-$/m);
});

test("duels are listed by the rival's name, and a best game by its player's", () => {
  const [firstName, ann] = [20, 1 + 14 * 37 + 14 * 37 ** 2];
  const save = saveOf([section(SETTING_TAG + firstName, number(ann))], 2);
  const pair = new Pair({ boot: [{}, { save }] }).open([0, 5]);
  pair.untilBoth(abi.DUEL_MET);
  pair.tap(0, abi.BUTTON_A);
  pair.untilBoth(abi.DUEL_OVER, 600_000);
  pair.wait(2000);
  const data = dataWithGames([['duel', pair.sides[0].lastReplay()!]]);
  const [{ rival, roundsWon, roundsLost, ending }] = statsOf(data).duel;
  assert.deepEqual([rival, roundsWon, roundsLost, ending], ['ANN', 0, 2, 'lost']);
  assert.match(picomino(['scores', 'duel'], data).stdout, /^ANN +0 +1 +0% .*\neveryone +0 +1 /m);

  const game = new Picomino(WASM, { save });
  game.start({ mode: 'marathon', seed: 1 });
  tap(game, ...Array(30).fill(abi.ACTION_HARD_DROP));
  assert.match(picomino(['scores'], dataWithSave(game.save())).stdout, / \* ANN$/m);
});

test('custom games are compared only with those of the same rules', () => {
  const games = ['width=6', '', 'width=6', 'lines=5'].map((rules, seed) =>
    lostGame({ mode: 'custom', rules, seed }),
  );
  const { stdout } = picomino(['stats', 'custom'], dataWithGames(games));
  assert.deepEqual(stdout.match(/^(Rules: .*|Best|\d games?)/gm), [
    ...['Rules: width=6', 'Best', '2 games'],
    ...['Rules: the defaults', 'Best', '1 game'],
    // A race that is lost has no time to compare.
    ...['Rules: lines=5', '1 game'],
  ]);
});

test("a race's scores lead with the time and the pace, which is cut short as on the screen", () => {
  const data = dataWithGames([oldGame('sprint')]);
  writeFileSync(join(data, 'save.bin'), readFileSync('tests/fixtures/release-1/save.bin'));
  const table = picomino(['scores', 'sprint'], data).stdout;
  assert.match(table, /^sprint +Time +Pieces\/s +Lines +Score\n +1 +0:34\.595 +3\.29 +40 +15584\n/);
  assert.equal(formatPace({ pieces: 102, timeMs: 60_891 }), '1.67');
});

test('a name from --list can be watched, and everything fits 80 columns', () => {
  const games = Array.from({ length: 100 }, (_, seed) =>
    lostGame({ mode: 'endless', seed: seed % 7 }),
  );
  const data = dataWithGames([...OLD_MODES.map(oldGame), ...games]);
  const outputs = [['replay', '--list'], ['stats'], ['stats', 'endless']].map(
    (args) => picomino(args, data).stdout,
  );
  for (const line of outputs.join('').replace(data, '').split('\n'))
    assert.ok(line.length <= 80, line);
  assert.match(outputs[2]!, /• the mean of about 2 games/);

  const name = /^\S+-sprint\.pmr(?= +15584 +40 +0:34\.595 +best$)/m.exec(outputs[0]!)![0];
  const { file, verified } = JSON.parse(picomino(['replay', name, '--verify'], data).stdout);
  assert.deepEqual([basename(file), verified], [name, true]);
});

test('no games, no such mode, and --list with something else each get a plain answer', () => {
  const data = newFolder();
  assert.equal(picomino(['stats'], data).stdout, 'No finished game yet.\n');
  assert.match(picomino(['replay', '--list'], data).stdout, /^No finished game is in .* yet\.\n$/);
  assert.deepEqual(statsOf(data, 'sprint'), { sprint: [] });
  assert.match(picomino(['stats', 'nope'], data).stderr, /no mode "nope"; the modes are pico, /);
  assert.match(picomino(['replay', '--list', '--verify'], data).stderr, /--list takes no file/);
  assert.deepEqual(filesIn(data), []);
});

const CHART = {
  lessIsBetter: true,
  format: (figure: number) => `${Math.round(figure)}`,
  from: 'May',
  to: 'June',
  width: 40,
};

test('the chart shows each game, and the best so far', () => {
  assert.deepEqual(drawChart({ ...CHART, figures: [90, 70, 80, 50, 10] }, ASCII_PEN), [
    '90 +o---',
    '   |        o',
    '70 +    o-------',
    '   |',
    '50 +            o---',
    '   |',
    '30 +',
    '   |',
    '10 +                o---',
    '   +--------------------',
    '    May             June',
    '    o a game   - the best so far',
  ]);
  assert.equal(sparkline([0, 2, 1, 3, 9, 11], 3, ASCII_PEN), '_.#');
});

test('any figures give a chart that is no wider than asked, with a point for each column', () => {
  const figures = fc.array(fc.oneof(fc.nat(3), fc.nat(2 ** 31)), {
    minLength: 2,
    maxLength: 200,
    size: 'max',
  });
  const property = fc.property(figures, fc.boolean(), (all, lessIsBetter) => {
    const plot = drawChart({ ...CHART, figures: all, lessIsBetter }, ASCII_PEN).slice(0, -2);
    const columns = CHART.width - 2 - `${Math.max(...all)}`.length;
    assert.ok(
      plot.every((line) => line.length <= CHART.width),
      'too wide',
    );
    assert.equal(plot.join('').match(/[o^v]/g)?.length, Math.min(all.length, columns));
  });
  fc.assert(property, { seed: 1 });
});
