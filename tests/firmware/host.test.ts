// The parts of the shim that touch no hardware, compiled for this machine with sanitizers.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { describe, test } from 'node:test';
import { newFolder } from '../simulator/support/folders.js';
import { SHIM_FLAGS } from './support/compiler.js';

const SANITIZERS = ['-O1', '-g', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
// Nothing here allocates, and the leak checker cannot run in some containers.
const env = { ASAN_OPTIONS: 'detect_leaks=0' };

/** Each unit, with the others that it is built on. */
const UNITS = {
  'shim/debounce': [],
  'shim/painter': [],
  'storage/cart': [],
  'storage/replay_log': [],
  'storage/save_log': [],
  'usb/frame': [],
  'usb/link': ['usb/frame', 'module/cable', 'storage/replay_log', 'storage/save_log'],
};

for (const [unit, needs] of Object.entries(UNITS)) {
  describe(`${unit}.c`, () => {
    const program = join(newFolder(), basename(unit));
    const sources = [unit, ...needs, 'storage/crc32'].map((name) => `boards/${name}.c`);
    // At a fixed address, which older sanitizers need under a kernel's widest randomisation.
    const flags = [...SHIM_FLAGS, ...SANITIZERS, '-no-pie', '-o', program];
    execFileSync('gcc', [...flags, `tests/firmware/host/${basename(unit)}_test.c`, ...sources]);

    for (const name of execFileSync(program, { env, encoding: 'utf8' }).trim().split('\n')) {
      test(name.replaceAll('_', ' '), () => {
        const { status, stderr } = spawnSync(program, [name], { env, encoding: 'utf8' });
        assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
      });
    }
  });
}
