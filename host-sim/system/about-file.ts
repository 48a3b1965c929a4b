import { causeOf, safeLine } from './messages.js';

/** Does something with a file, so that any error names the file and the cause. */
export function aboutFile<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new Error(`${safeLine(path) || '""'}: ${causeOf(error)}`, { cause: error });
  }
}
