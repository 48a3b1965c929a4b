import { listPorts, picosAmong } from '../../pico/find-port.js';
import { print, safeLine } from '../../system/messages.js';
import type { ViewOptions } from '../../terminal/view/view.js';
import { playDuel, requireDuelTerminal } from '../play-duel.js';
import { UsbCarrier } from '../usb-carrier.js';

function absenceOf({ path }: UsbCarrier): string {
  return `The Pico on ${safeLine(path)} is gone. Plug it in again.`;
}

async function playAgainst(path: string, options: ViewOptions): Promise<void> {
  requireDuelTerminal();
  const pico = await UsbCarrier.open(path);
  const { notices } = playDuel(pico, options);
  pico.onPresence = (isThere) => notices.setStatus(isThere ? [] : [absenceOf(pico)]);
}

async function joinPicos(onePath: string, otherPath: string): Promise<void> {
  const one = await UsbCarrier.open(onePath);
  const other = await UsbCarrier.open(otherPath).catch(async (error: unknown) => {
    await one.close();
    throw error;
  });
  one.onBytes = (bytes) => other.send(bytes);
  other.onBytes = (bytes) => one.send(bytes);
  for (const pico of [one, other]) {
    pico.onPresence = (isThere) =>
      print(isThere ? `The Pico on ${safeLine(pico.path)} is back.` : absenceOf(pico));
  }
  print(safeLine(`The Picos on ${onePath} and ${otherPath} are joined.`));
  print('Choose duel on both. Ctrl+C parts them.');
}

export async function link(ports: string[], options: ViewOptions): Promise<void> {
  if (ports.includes('')) throw new Error('a port has a path or a name, and this one is empty');
  const paths = ports.length > 0 ? ports : picosAmong(await listPorts());
  const [one = '', other] = paths;
  if (paths.length > 2) {
    throw new Error(`a duel is for two: name one or two of ${safeLine(paths.join(', '))}`);
  }
  if (one === other) throw new Error(`${safeLine(one)} is named twice`);
  await (other === undefined ? playAgainst(one, options) : joinPicos(one, other));
}
