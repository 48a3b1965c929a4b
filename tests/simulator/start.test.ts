import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { Command } from 'commander';
import fc from 'fast-check';
import { moduleOption, withPlayOptions } from '../../host-sim/cli/commands/options.js';
import { quickPlayOptions } from '../../host-sim/cli/quick-options.js';
import { CLI } from './support/command.js';

const parser = (): Command =>
  withPlayOptions(new Command()).addOption(moduleOption()).exitOverride();

test('whatever the quick reading of options takes, the full parser reads the same', () => {
  const flags = parser().options.flatMap(({ flags }) => flags.match(/--\w+/g)!);
  const pair = fc
    .tuple(
      fc.constantFrom(...flags, '--help', 'run'),
      fc.constantFrom('', '0', '7', '1000', '-1', 'cells', 'true', 'a=b', '--mode'),
      fc.boolean(),
    )
    .map(([flag, value, isJoined]) => (isJoined ? [`${flag}=${value}`] : [flag, value]));
  const taken = new Set<string>();
  const property = fc.property(fc.array(pair, { maxLength: 3 }), (pairs) => {
    const args = pairs.flat();
    const quick = quickPlayOptions(args);
    if (!quick) return;
    assert.deepEqual(quick, parser().parse(args, { from: 'user' }).opts());
    for (const [word] of pairs) taken.add(word!.split('=')[0]!);
  });
  fc.assert(property, { seed: 6, numRuns: 2000 });
  assert.deepEqual([...taken].sort(), flags.sort(), 'every option of play starts quickly');
});

test('Node takes the bytecode that the build has kept', () => {
  const check = `new vm.Script(fs.readFileSync('main.js', 'latin1'), { cachedData: fs.readFileSync('main.cache') }).cachedDataRejected`;
  assert.match(
    execFileSync(process.execPath, ['-p', check], { cwd: dirname(CLI), encoding: 'utf8' }),
    /false/,
  );
});
