// The parts of the shim that touch no hardware, compiled for this machine with sanitizers.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { newFolder } from '../simulator/support/folders.js';
import { SHIM_FLAGS } from './support/compiler.js';

const SANITIZERS = ['-O1', '-g', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
// Nothing here allocates, and the leak checker cannot run in some containers.
const env = { ASAN_OPTIONS: 'detect_leaks=0' };

for (const unit of ['cart', 'debounce', 'painter', 'save_log']) {
  describe(`${unit}.c`, () => {
    const program = join(newFolder(), unit);
    const sources = [`tests/firmware/host/${unit}_test.c`, `boards/shim/${unit}.c`];
    // At a fixed address, which older sanitizers need under a kernel's widest randomisation.
    const flags = [...SHIM_FLAGS, ...SANITIZERS, '-no-pie', '-o', program];
    execFileSync('gcc', [...flags, ...sources, 'boards/shim/crc32.c']);

    for (const name of execFileSync(program, { env, encoding: 'utf8' }).trim().split('\n')) {
      test(name.replaceAll('_', ' '), () => {
        const { status, stderr } = spawnSync(program, [name], { env, encoding: 'utf8' });
        assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
      });
    }
  });
}
