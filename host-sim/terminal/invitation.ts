// What `picomino host` shows until its guest comes. It is plain output, so the link can be copied.
import { renderUnicodeCompact } from 'uqr';
import { CLEAR_TO_LINE_END, CSI, RESET_STYLE } from './codes.js';
import { type Surroundings, chooseColour, hasUnicode } from './view/layout.js';
import type { ViewOptions } from './view/view.js';

/** The margin that the QR standard asks for, and then one that cameras still read. */
const QUIET_ZONES = [4, 2];
/** uqr draws the light modules. With these colours they are light under any theme. */
const WHITE_ON_BLACK = `${CSI}97;40m`;
const ERASE_LAST_LINE = `${CSI}A${CLEAR_TO_LINE_END}`;
const CTRL_C = '\x03';

/** The link, with its QR code if that fits the window whole. */
export function invitationOf(link: string, options: ViewOptions, around: Surroundings): string[] {
  const above = [`Your guest opens ${link}`, 'in any browser, or gives it to `picomino join`.'];
  const below = ['Waiting. Enter opens the game meanwhile, and Q quits.'];
  const { width, height } = around.window;
  const rowsLeft = height - above.length - below.length - 1;
  const code = QUIET_ZONES.map((border) => renderUnicodeCompact(link, { border }).split('\n')).find(
    (rows) => rows.length <= rowsLeft && rows.every((row) => row.length <= width),
  );
  if (!code || options.view === 'ascii' || !hasUnicode(around)) return [...above, ...below];
  const isPlain = chooseColour(options, around) === 'none';
  const rows = code.map((row) => (isPlain ? row : WHITE_ON_BLACK + row + RESET_STYLE));
  return [...above, ...rows, ...below];
}

/** Shows the link, and waits for the guest or for a key. */
export async function invite(
  link: string,
  arrival: Promise<void>,
  options: ViewOptions,
): Promise<'play' | 'quit'> {
  const { stdin, stdout, env } = process;
  const window = { width: stdout.columns || 80, height: stdout.rows || 24 };
  const choice = new Promise<'play' | 'quit'>((resolve) => {
    void arrival.then(() => resolve('play'));
    stdin.setRawMode(true).on('data', (bytes) => {
      const keys = bytes.toString().toLowerCase();
      if (keys.includes(CTRL_C)) process.kill(process.pid, 'SIGINT');
      else if (keys === 'q') resolve('quit');
      else if (keys === '\r') resolve('play');
    });
  });
  stdout.write(`${invitationOf(link, options, { window, abilities: {}, env }).join('\n')}\n`);
  try {
    return await choice;
  } finally {
    stdout.write(ERASE_LAST_LINE);
    stdin.removeAllListeners('data').setRawMode(false).pause();
  }
}
