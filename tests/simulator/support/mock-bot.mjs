// A TBP bot with one habit, which its first argument names. It writes its own process id, and that
// of a helper which never ends by itself, into the file that the second names.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import process from 'node:process';
import { createInterface } from 'node:readline';

const [habit, pidFile] = process.argv.slice(2);
const helper = spawn('sleep', ['300'], { stdio: 'inherit' });
appendFileSync(pidFile, `${process.pid}\n${helper.pid}\n`);
process.on('SIGTERM', () => undefined);

const say = (message) => process.stdout.write(`${JSON.stringify(message)}\n`);
const suggest = (...locations) =>
  say({ type: 'suggestion', moves: locations.map((location) => ({ location, spin: 'none' })) });
const pour = (text) => process.stdout.write(text.repeat(10_000), () => pour(text));

let start;
let questions = 0;
const inMidAir = () => ({ type: start.queue[0], orientation: 'north', x: 4, y: 10 });
const ANSWERS = {
  hangs: () => undefined,
  dies: () => process.stderr.write('out of \x1b[31mmemory\n', () => process.exit(3)),
  floods: () => pour('{"type":"chat"}\n'),
  rambles: () => pour('x'),
  babbles: () => process.stdout.write('\x1b[2Jhello\n'),
  floats: () => suggest(inMidAir()),
  dithers: () => suggest(),
  // It has no move at first, and then its first choices are never any good.
  stumbles: () => {
    if (questions++ % 2 === 0) return suggest();
    const heights = Array.from({ length: 23 }, (_, y) => y);
    suggest({ ...inMidAir(), x: -7 }, ...heights.map((y) => ({ ...inMidAir(), y })));
  },
};

say({ type: 'info', name: 'Mock\x1b]0;title\x07\x9b\n', version: '1', author: '', features: [] });
createInterface(process.stdin).on('line', (line) => {
  const message = JSON.parse(line);
  if (message.type === 'start') start = message;
  if (message.type === 'suggest') ANSWERS[habit]();
  if (message.type !== 'rules') return;
  say(habit === 'refuses' ? { type: 'error', reason: 'unsupported_rules' } : { type: 'ready' });
});
