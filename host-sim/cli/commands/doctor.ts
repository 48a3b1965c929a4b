import { arch, platform, release } from 'node:os';
import manifest from '../../../package.json' with { type: 'json' };
import { CHIPS } from '../../pico/chips.js';
import { drivesAmong, mountPoints } from '../../pico/drives.js';
import { LOOKED_FOR, type ListedPort, listPorts, picosAmong } from '../../pico/find-port.js';
import { Link } from '../../pico/link.js';
import { SerialWire } from '../../pico/serial-wire.js';
import { EXIT_CHECK_FAILED, causeOf, print, safeLine } from '../../system/messages.js';
import { type Finding, examine } from '../doctor/examine.js';

export interface DoctorOptions {
  readonly port?: string;
}

const NAME_COLUMNS = 16;

function show({ line, isBad }: Finding): void {
  print(safeLine(line.replace(/^.*?: /, (name) => name.padEnd(NAME_COLUMNS))));
  if (isBad) process.exitCode = EXIT_CHECK_FAILED;
}

function showSearch(ports: readonly ListedPort[]): void {
  const onUsb = ports.filter(({ vendorId }) => vendorId);
  const named = onUsb.map(({ path, vendorId, productId }) => `${path} (${vendorId}:${productId})`);
  const drives = drivesAmong(mountPoints()).map(({ path }) => path);
  const labels = Object.values(CHIPS).map(({ boardId }) => boardId);
  show({ line: `Looked for: ${LOOKED_FOR}, and a drive named ${labels.join(' or ')}` });
  show({ line: `USB serial: ${named.join(', ') || 'no ports'}` });
  show({
    line: `Drives: ${drives.length > 0 ? `${drives.join(', ')}: a board in BOOTSEL, waiting for \`picomino flash\`` : 'none'}`,
  });
}

async function findPorts(): Promise<string[]> {
  let ports: ListedPort[] = [];
  try {
    ports = await listPorts();
    return picosAmong(ports);
  } catch (error) {
    showSearch(ports);
    show({ line: `Trouble: ${causeOf(error)}`, isBad: true });
    return [];
  }
}

async function examineAt(port: string): Promise<void> {
  show({ line: `Port: ${port}` });
  let wire: SerialWire;
  try {
    wire = await SerialWire.open(port);
  } catch (error) {
    return show({ line: `Trouble: ${(error as Error).message}`, isBad: true });
  }
  for await (const finding of examine(new Link(wire))) show(finding);
  await wire.close();
}

/** All goes to standard output, since what went wrong is part of the report. */
export async function doctor({ port }: DoctorOptions): Promise<void> {
  const computer = `Node ${process.versions.node}, ${platform()} ${release()} ${arch()}`;
  show({ line: `Command: picomino doctor ${manifest.version}, ${computer}` });
  for (const path of port === undefined ? await findPorts() : [port]) await examineAt(path);
}
