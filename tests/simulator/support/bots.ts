import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI } from './command.js';
import { newFolder } from './folders.js';

export const OUR_BOT = `'${process.execPath}' '${CLI}' bot`;

export async function eventually(what: string, isSo: () => boolean) {
  for (const endMs = Date.now() + 30_000; !isSo(); await sleep(20)) {
    assert.ok(Date.now() < endMs, `it never came about that ${what}`);
  }
}

/** A process that has ended but has not been collected counts as gone. */
function isRunning(pid: string) {
  return /^\s*[^Z\s]/.test(
    spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout,
  );
}

/** Our bot, with a note of all that it hears. It may claim a spin for every piece but the T. */
export class OverheardBot {
  readonly command: string;
  private readonly log = join(newFolder(), 'heard');

  constructor({ claimsSpins = false } = {}) {
    const respin = (from: string, to: string) =>
      `sed -u '/"type":"[LJSZOI]"/s/"spin":"${from}"/"spin":"${to}"/'`;
    const stages = claimsSpins
      ? [respin('full', 'none'), OUR_BOT, respin('none', 'full')]
      : [OUR_BOT];
    this.command = [`tee '${this.log}'`, ...stages].join(' | ');
  }

  get heard() {
    const lines = existsSync(this.log) ? readFileSync(this.log, 'utf8').split('\n') : [];
    return lines.slice(0, -1).map((line) => JSON.parse(line));
  }
}

/** mock-bot.mjs with one of its habits. */
export class MockBot {
  readonly command: string;
  private readonly pidFile = join(newFolder(), 'pids');

  constructor(habit: string) {
    const script = join(import.meta.dirname, 'mock-bot.mjs');
    this.command = `'${process.execPath}' '${script}' ${habit} '${this.pidFile}'`;
  }

  private get pids() {
    return existsSync(this.pidFile) ? (readFileSync(this.pidFile, 'utf8').match(/\d+/g) ?? []) : [];
  }

  hasStarted() {
    return eventually('the bot started', () => this.pids.some(isRunning));
  }

  leavesNothing() {
    assert.ok(this.pids.length > 0, 'the bot never started');
    return eventually('all its processes ended', () => !this.pids.some(isRunning));
  }
}
