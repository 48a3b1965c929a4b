// The USB drive that a Pico shows when it is plugged in with BOOTSEL held.
import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  readdirSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { readStart } from '../cli/files/read-limited.js';
import { safeLine } from '../cli/text/messages.js';

export const RP2040_BOARD_ID = 'RPI-RP2';

const INFO_FILE = 'INFO_UF2.TXT';
const MAX_INFO_BYTES = 1024;
/** FAT as Linux names it, and Windows's drives as WSL does. Others may be slow to answer. */
const DRIVE_FILE_SYSTEMS = ['vfat', 'msdos', 'drvfs', '9p'];

export interface Drive {
  readonly path: string;
  /** What its boot loader calls the chip or board. */
  readonly boardId: string;
}

/** Where to ask the system what is mounted. */
export interface System {
  readonly platform: NodeJS.Platform;
  readonly mountTable: string;
  readonly volumesFolder: string;
}

const THIS_SYSTEM: System = {
  platform: process.platform,
  mountTable: '/proc/self/mounts',
  volumesFolder: '/Volumes',
};

/** Everywhere that a removable drive may be. */
export function mountPoints({ platform, mountTable, volumesFolder } = THIS_SYSTEM): string[] {
  if (platform === 'win32') return [...'CDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${letter}:\\`);
  if (platform === 'darwin') {
    return readdirSync(volumesFolder).map((name) => join(volumesFolder, name));
  }
  if (!existsSync(mountTable))
    throw new Error('cannot list the drives here; name one with --drive');
  const paths = readFileSync(mountTable, 'utf8')
    .split('\n')
    .map((line) => line.split(' '))
    .filter(([, , type = '']) => DRIVE_FILE_SYSTEMS.includes(type))
    .map(([, path = '']) =>
      path.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8))),
    );
  return [...new Set(paths)];
}

/** The UF2 boot loaders' drives among some folders. */
export function drivesAmong(paths: readonly string[]): Drive[] {
  return paths.flatMap((path) => {
    try {
      const info = new TextDecoder().decode(readStart(join(path, INFO_FILE), MAX_INFO_BYTES));
      return [{ path, boardId: /^Board-ID: *(.*?)\s*$/m.exec(info)?.[1] ?? 'unknown' }];
    } catch {
      return [];
    }
  });
}

/** Undefined if there is no drive yet. Throws if there is no single right one. */
export function choosePico(drives: readonly Drive[]): Drive | undefined {
  const picos = drives.filter(({ boardId }) => boardId === RP2040_BOARD_ID);
  if (picos.length > 1) {
    const paths = picos.map(({ path }) => safeLine(path)).join(', ');
    throw new Error(`more than one Pico is waiting (${paths}); choose with --drive`);
  }
  const [other] = drives;
  if (picos.length === 0 && other) {
    const { path, boardId } = other;
    throw new Error(safeLine(`${path} is the drive of another chip (${boardId}), not an RP2040`));
  }
  return picos[0];
}

/** A desktop mounts a new drive by itself; a bare Linux system leaves it as this device. */
export function unmountedDevice(): string | undefined {
  const device = `/dev/disk/by-label/${RP2040_BOARD_ID}`;
  return existsSync(device) ? device : undefined;
}

export function copyToDrive({ path }: Drive, uf2: Uint8Array): void {
  const file = openSync(join(path, 'picomino.uf2'), 'w');
  try {
    writeFileSync(file, uf2);
    // The Pico restarts at the last block, so the drive may be gone before these can succeed.
    ignoringFailure(() => fsyncSync(file));
  } finally {
    ignoringFailure(() => closeSync(file));
  }
}

function ignoringFailure(action: () => void): void {
  try {
    action();
  } catch {
    // Whether the copy worked is told by the drive going away.
  }
}
