import { findPico } from '../../pico/find-port.js';
import { Link } from '../../pico/link.js';
import { SerialWire } from '../../pico/serial-wire.js';
import { FolderStore } from '../../system/folder-store.js';
import { EXIT_CHECK_FAILED, print, printError } from '../../system/messages.js';
import { NODE_CLOCK } from '../../terminal/node-clock.js';
import { readModule } from '../package-files.js';
import { readBackup } from '../sync/backups.js';
import { visit } from '../sync/visit.js';

export interface SyncOptions {
  readonly port?: string;
  readonly restore?: string;
}

function warn(text: string): void {
  printError(text);
  process.exitCode = EXIT_CHECK_FAILED;
}

export async function sync(options: SyncOptions): Promise<void> {
  const wasm = new WebAssembly.Module(readModule());
  const backup = options.restore === undefined ? undefined : readBackup(options.restore, wasm);
  const port = options.port ?? (await findPico());
  const wire = await SerialWire.open(port);
  try {
    const link = new Link(wire);
    const store = new FolderStore();
    await visit({ link, store, clock: NODE_CLOCK, wasm, say: print, warn }, port, backup);
  } finally {
    await wire.close();
  }
}
