// Finds the serial port of a Pico. It opens none, so no other device is disturbed.
import { readFileSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { SerialPort } from 'serialport';

const RASPBERRY_PI = '2e8a';
/** The Pico SDK's USB serial port, on an RP2040 and on an RP2350. */
const SDK_PRODUCTS = ['000a', '0009'];
/** The firmware's USB product name, which only Linux passes on. */
const PRODUCT_NAME = 'Picomino';

export const LOOKED_FOR = `a USB serial port with the id ${SDK_PRODUCTS.map((product) => `${RASPBERRY_PI}:${product}`).join(' or ')}`;

export interface ListedPort {
  readonly path: string;
  readonly vendorId?: string;
  readonly productId?: string;
  /** Holds the product's name, where the system knows it. */
  readonly pnpId?: string;
}

/** Linux's own list, for a system that lacks the udevadm which serialport asks. */
export function portsInSysfs(ttyFolder = '/sys/class/tty'): ListedPort[] {
  return readdirSync(ttyFolder)
    .filter((name) => name.startsWith('ttyACM'))
    .map((name) => {
      const fact = (file: string): string | undefined => {
        try {
          const usbInterface = realpathSync(join(ttyFolder, name, 'device'));
          return readFileSync(join(usbInterface, '..', file), 'utf8').trim();
        } catch {
          return undefined;
        }
      };
      const [vendorId, productId, pnpId] = ['idVendor', 'idProduct', 'product'].map(fact);
      return { path: `/dev/${name}`, vendorId, productId, pnpId };
    });
}

export async function listPorts(): Promise<ListedPort[]> {
  try {
    return await SerialPort.list().catch(() => portsInSysfs());
  } catch (error) {
    throw new Error("the serial ports cannot be listed here: name the Pico's in the command", {
      cause: error,
    });
  }
}

/** The paths of the Picos among these. The error says what to do about none. */
export function picosAmong(ports: readonly ListedPort[]): string[] {
  const boards = ports.filter(({ vendorId }) => vendorId?.toLowerCase() === RASPBERRY_PI);
  const picos = boards.filter(({ productId = '' }) =>
    SDK_PRODUCTS.includes(productId.toLowerCase()),
  );
  const named = picos.filter(({ pnpId }) => pnpId?.includes(PRODUCT_NAME));
  if (picos.length > 0) return (named.length > 0 ? named : picos).map(({ path }) => path);
  throw new Error(
    boards[0]
      ? `the board on ${boards[0].path} runs another program: \`picomino flash\` installs the game`
      : 'no Pico was found. Plug it in without holding BOOTSEL, with a cable that carries data ' +
          '(some only charge), and wait for the game to show. If it is there, name its port.',
  );
}

/** The path of the one Pico among these. */
export function choosePico(ports: readonly ListedPort[]): string {
  const [first = '', ...others] = picosAmong(ports);
  if (others.length === 0) return first;
  const choices = [first, ...others].map((path) => `\n  picomino sync --port ${path}`);
  throw new Error(
    `${choices.length} Picos are plugged in. Unplug the others, or choose one:${choices.join('')}`,
  );
}

export async function findPico(): Promise<string> {
  return choosePico(await listPorts());
}
