// Each test runs the game from an interactive shell, and looks at what the shell gets back.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, test } from 'node:test';
import { CLI } from './support/command.js';
import { newFolder } from './support/folders.js';
import { STILL_ARGS, fileOf, savedGame } from './support/game.js';
import { KEYS, Window, closeWindows } from './support/window.js';

afterEach(closeWindows);

/** Tells the test its process number, and throws from a timer once a file called "crash" exists. */
const SPY = fileOf(
  'spy.cjs',
  `const fs = require('node:fs');
  fs.writeFileSync('pid', String(process.pid));
  setInterval(() => { if (fs.existsSync('crash')) throw new Error('on purpose'); }, 20).unref();`,
);

class Shell {
  readonly folder = newFolder();
  // Unlike bash, sh does not repair the terminal's settings after a job.
  readonly window = new Window(['sh', '-i'], {
    cwd: this.folder,
    env: { PS1: 'ready>' },
    kittyKeys: true,
  });
  private settings = '';
  private modes = {};

  get pid(): number {
    return Number(readFileSync(join(this.folder, 'pid'), 'utf8'));
  }

  /** Starts a game under a parent, as make and npm do, and drops one piece. */
  async play(): Promise<this> {
    const { window } = this;
    this.settings = await this.ask('stty -g');
    this.modes = window.terminal.modes;
    const command = [process.execPath, '--require', SPY, CLI, ...STILL_ARGS].join(' ');
    window.type(`sh -c '${command}; exit $?'\r`);
    await window.sees('NEXT');
    window.type('\x1b[32u\x1b[32;1:3u');
    await window.until('a dropped piece', () => window.lines[22]!.slice(16, 36).includes('█'));
    return this;
  }

  async ask(command: string): Promise<string> {
    const { window } = this;
    await window.until('the prompt', () => window.text.trimEnd().endsWith('ready>'));
    const before = window.output.length;
    window.type(`echo "<$(${command})>"\r`);
    const answer = (): string | undefined =>
      /\n<(.*)>\r\nready>/.exec(window.output.slice(before))?.[1];
    await window.until(`the answer to ${command}`, answer);
    return answer()!;
  }

  async assertRestoredAndSaved(): Promise<void> {
    const { terminal, output, keyboardStack, text, data } = this.window;
    assert.equal(await this.ask('stty -g'), this.settings);
    assert.deepEqual(terminal.modes, this.modes);
    assert.equal(terminal.buffer.active.type, 'normal');
    assert.ok(output.lastIndexOf('\x1b[?25h') > output.lastIndexOf('\x1b[?25l'), 'cursor hidden');
    assert.deepEqual(keyboardStack, []);
    assert.doesNotMatch(text, /\^\[/, 'a report was echoed');
    assert.equal(savedGame(data).report().pieces, 1);
  }
}

const ENDINGS: [name: string, status: number, end: (shell: Shell) => void][] = [
  ['Q', 0, ({ window }) => window.type('\x1b[113u')],
  ['Ctrl-C', 130, ({ window }) => window.type('\x03')],
  ['Ctrl-C in the kitty protocol', 130, ({ window }) => window.type('\x1b[99;5u')],
  ['SIGINT', 130, ({ pid }) => process.kill(pid, 'SIGINT')],
  ['SIGTERM', 143, ({ pid }) => process.kill(pid, 'SIGTERM')],
  ['SIGHUP', 129, ({ pid }) => process.kill(pid, 'SIGHUP')],
  ['a crash', 70, ({ folder }) => writeFileSync(join(folder, 'crash'), '')],
];

for (const [name, status, end] of ENDINGS) {
  test(`${name} saves the game and gives the terminal back as it was`, async () => {
    const shell = await new Shell().play();
    // A release that was on its way when the keyboard protocol was switched off.
    shell.window.terminal.parser.registerCsiHandler({ prefix: '<', final: 'u' }, () => {
      shell.window.type('\x1b[113;1:3u');
      return false;
    });
    end(shell);
    assert.equal(await shell.ask('echo $?'), String(status));
    await shell.assertRestoredAndSaved();
    assert.equal(shell.window.shows('crashed: Error: on purpose'), name === 'a crash');
  });
}

test('Ctrl-Z gives the terminal back, and fg shows the game paused', async () => {
  const shell = await new Shell().play();
  shell.window.type('\x1b[122;5u');
  await shell.window.sees('Stopped');
  await shell.assertRestoredAndSaved();

  shell.window.type('fg\r');
  await shell.window.sees('PAUSED');
  shell.window.type(KEYS.down);
  await shell.window.sees('► RESTART');
  // By now the libraries that save are loaded, and have signal handlers of their own.
  process.kill(shell.pid, 'SIGTERM');
  assert.equal(await shell.ask('echo $?'), '143');
  await shell.assertRestoredAndSaved();
});

test('after fg, the game fits a window that was resized while it was stopped', async () => {
  const { window } = await new Shell().play();
  window.type('\x1a');
  await window.sees('Stopped');
  window.resize(40, 12);
  window.type('fg\r');
  await window.sees('has 40x12');
});

test('a stopped game ends when it is killed, with no need of fg', async () => {
  const window = new Window(['sh', '-i'], { env: { PS1: 'ready>' } });
  window.type(`${process.execPath} ${CLI}\r`);
  await window.sees('SETTINGS');
  window.type('\x1a');
  await window.sees('Stopped');
  window.type('kill %1; kill -CONT %1\r');
  await window.until(
    'the end of the job',
    () => window.shows('Terminated') || window.type('jobs\r'),
  );
});

test('closing the window saves the game', async () => {
  const window = Window.play(STILL_ARGS);
  await window.sees('NEXT');
  (window.pty as unknown as { destroy(): void }).destroy();
  await window.until('the save', () => existsSync(join(window.data, 'save.bin')));
  assert.equal(savedGame(window.data).report().mode, 'zen');
});

test('a game that was stopped for long is paused at the time it last saw', async () => {
  const window = Window.play(['--mode', 'marathon']);
  await window.sees('NEXT');
  const seenAt = performance.now();
  window.pty.kill('SIGSTOP');
  await window.until('a long stop', () => performance.now() > seenAt + 3000);
  window.pty.kill('SIGCONT');
  await window.sees('PAUSED');
  await window.quit();
  assert.ok(savedGame(window.data).report().timeMs < 2000);
});

test('losing focus pauses and saves', async () => {
  const window = Window.play(STILL_ARGS);
  await window.sees('NEXT');
  assert.ok(window.terminal.modes.sendFocusMode);
  window.type(KEYS.focusLost);
  await window.sees('PAUSED');
  await window.until('the save', () => existsSync(join(window.data, 'save.bin')));
});
