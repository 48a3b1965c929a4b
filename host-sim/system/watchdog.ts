// As on the Pico, a module that never returns is stopped. Here it would leave the terminal deaf.
import { Script, createContext } from 'node:vm';
import type { Playable } from '../play/playable.js';

const PATIENCE_MS = 5000;

const context = createContext({ task: undefined });
const script = new Script('task()');

export function withinTime<T>(task: () => T, timeout = PATIENCE_MS): T {
  context.task = task;
  try {
    return script.runInContext(context, { timeout }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Error(`the module hung: a call timed out after ${timeout} ms`, { cause: error });
  }
}

/** Puts a limit on each call. After one has failed the module is not called again, nor is it saved. */
export function watch(playable: Playable): void {
  let hasFailed = false;
  for (const name of ['advance', 'hold', 'click', 'restart', 'pause', 'describeHost'] as const) {
    const call = playable[name].bind(playable) as (argument: unknown) => void;
    playable[name] = (argument?: unknown): void => {
      if (hasFailed) return;
      hasFailed = true;
      withinTime(() => call(argument));
      hasFailed = false;
    };
  }
}
