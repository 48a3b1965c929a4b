import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { readModule } from '../../host-sim/cli/package-files.js';
import { Picomino } from '../../host-sim/module/picomino.js';
import { keptReplays, replayName } from '../../host-sim/play/replay-files.js';
import { ReplayShelf } from '../../host-sim/play/replay-shelf.js';
import { BrowserStore } from '../../host-sim/web/browser-store.js';
import { REPLAY_BUDGET_BYTES, pruneReplays } from '../../host-sim/web/prune.js';

test("a browser's oldest replays go when they pass the budget, but a best game stays", () => {
  const wasm = new WebAssembly.Module(readModule());
  const game = new Picomino(wasm);
  game.start({ mode: 'marathon' });
  while (game.port(abi.PORT_REPLAY_COUNT) === 0) {
    game.update(game.nowMs + 100, game.held ^ abi.ACTION_HARD_DROP);
  }
  // Node has no localStorage, so the store keeps its files in memory.
  const store = new BrowserStore('picomino/', () => undefined);
  const names = [0, 1, 2, 3].map((second) => replayName(1000 * second, 'marathon'));
  const large = new Uint8Array(0.4 * REPLAY_BUDGET_BYTES);
  names.forEach((name, age) => store.write(name, age === 0 ? game.lastReplay()! : large));

  pruneReplays(store, new ReplayShelf(wasm, store), game);
  assert.deepEqual(keptReplays(store), [names[3], names[2], names[0]]);
});
