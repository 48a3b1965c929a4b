import { spawn } from 'node:child_process';
import { resolve } from 'node:path';

/** An opener that is still running by now is the browser itself. */
const PATIENCE_MS = 1500;

function openerOf(): string {
  if (process.env.BROWSER) return process.env.BROWSER;
  if (process.platform === 'win32') return 'explorer.exe';
  return process.platform === 'darwin' ? 'open' : 'xdg-open';
}

/** Settles with false if it is plain that no browser has opened the file. */
export function openInBrowser(path: string): Promise<boolean> {
  return new Promise((settle) => {
    const opener = spawn(openerOf(), [resolve(path)], { stdio: 'ignore', detached: true });
    const timer = setTimeout(() => finish(true), PATIENCE_MS);
    function finish(hasOpened: boolean): void {
      clearTimeout(timer);
      opener.unref();
      settle(hasOpened);
    }
    opener.on('error', () => finish(false));
    // Explorer exits with 1 whatever has happened.
    opener.on('exit', (code) => finish(code === 0 || process.platform === 'win32'));
  });
}
