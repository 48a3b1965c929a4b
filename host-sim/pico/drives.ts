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
import { release } from 'node:os';
import { basename, join } from 'node:path';
import { causeOf, safeLine } from '../system/messages.js';
import { readStart } from '../system/read-limited.js';
import { CHIPS, CHIP_NAMES, type ChipName } from './chips.js';

const INFO_FILE = 'INFO_UF2.TXT';
const MAX_INFO_BYTES = 1024;
/** FAT as Linux names it, and Windows's drives as WSL does. Others may be slow to answer. */
const DRIVE_FILE_SYSTEMS = ['vfat', 'msdos', 'drvfs', '9p'];
/** What a system may say of a drive that went away while it was being written to. */
const GONE_CODES = ['ENXIO', 'EIO', 'ENODEV'];

export interface Drive {
  readonly path: string;
  /** What its boot loader calls the chip or board. */
  readonly boardId: string;
}

export interface PicoDrive extends Drive {
  readonly chip: ChipName;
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

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

/** For a drive that has a Pico's label, and that the system will not let us into. */
export function adviceOnRefusal(
  path: string,
  error: unknown,
  platform = process.platform,
): string | undefined {
  const hasLabel = Object.values(CHIPS).some(({ boardId }) => basename(path).startsWith(boardId));
  if (!hasLabel || !['EPERM', 'EACCES'].includes(codeOf(error))) return undefined;
  const remedy =
    platform === 'darwin'
      ? 'Allow your terminal Removable Volumes, in System Settings, Privacy & Security, Files and Folders'
      : 'Mount it as your own user';
  return `${safeLine(path)}: ${causeOf(error)}. ${remedy}; or copy a file from \`picomino uf2\` by hand`;
}

/** The UF2 boot loaders' drives among some folders. */
export function drivesAmong(paths: readonly string[]): Drive[] {
  return paths.flatMap((path) => {
    try {
      const info = new TextDecoder().decode(readStart(join(path, INFO_FILE), MAX_INFO_BYTES));
      return [{ path, boardId: /^Board-ID: *(.*?)\s*$/m.exec(info)?.[1] ?? 'unknown' }];
    } catch (error) {
      const advice = adviceOnRefusal(path, error);
      if (advice) throw new Error(advice, { cause: error });
      return [];
    }
  });
}

/** Undefined if there is no drive yet. Throws if there is no single one of those chips. */
export function choosePico(
  drives: readonly Drive[],
  chips: readonly ChipName[] = CHIP_NAMES,
): PicoDrive | undefined {
  const picos = drives.flatMap((drive) =>
    chips
      .filter((chip) => CHIPS[chip].boardId === drive.boardId)
      .map((chip) => ({ ...drive, chip })),
  );
  if (picos.length > 1) {
    const paths = picos.map(({ path }) => safeLine(path)).join(', ');
    throw new Error(`more than one Pico is waiting (${paths}); choose with --drive`);
  }
  const [other] = drives;
  if (picos.length > 0 || !other) return picos[0];
  const wanted = chips.map((chip) => CHIPS[chip].title).join(' or an ');
  const actual = CHIP_NAMES.find((chip) => CHIPS[chip].boardId === other.boardId);
  const advice = actual ? `; \`picomino uf2 --chip ${actual}\` makes a file for it` : '';
  throw new Error(
    safeLine(
      `${other.path} is the drive of another chip (${other.boardId}), not an ${wanted}${advice}`,
    ),
  );
}

/** What to do for a drive to appear. A desktop mounts a new one by itself; a bare Linux does not. */
export function waitingHint(
  chips: readonly ChipName[],
  kernel = release(),
  labelsFolder = '/dev/disk/by-label',
): string {
  const labels = chips.map((chip) => CHIPS[chip].boardId);
  const device = labels.map((label) => join(labelsFolder, label)).find(existsSync);
  if (device) return `The Pico's drive is not mounted. Try: udisksctl mount -b ${device}`;
  const hint = `Waiting for the ${labels.join(' or ')} drive: hold BOOTSEL (X on a PicoSystem) as you power the board by USB.`;
  if (!/microsoft/i.test(kernel)) return hint;
  return `${hint}\nWSL mounts no new drive by itself. If Windows calls it E:, run in another window:\n  sudo mkdir -p /mnt/e && sudo mount -t drvfs E: /mnt/e`;
}

/**
 * The Pico restarts at the last block, so its drive may vanish under the copy. If that is how a
 * failure looks, its cause is returned: the copy has worked only if the drive is then gone.
 */
export function copyToDrive({ path }: Drive, uf2: Uint8Array): string | undefined {
  const file = openSync(join(path, 'picomino.uf2'), 'w');
  try {
    writeFileSync(file, uf2);
    ignoringFailure(() => fsyncSync(file));
    return undefined;
  } catch (error) {
    if (GONE_CODES.includes(codeOf(error))) return causeOf(error);
    throw error;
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
