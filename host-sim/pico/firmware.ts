// One compiled firmware serves every board of its chip. This sets a board in it, and reads it back.
import { readBinaryInfo, textAt, viewOf } from './binary-info.js';
import {
  type Board,
  NO_PIN,
  PINS,
  SETTINGS,
  type Settings,
  boardName,
  defaultsFor,
  withMargins,
} from './board.js';
import { complaintsAbout } from './board-checks.js';
import { STOCK_GAME_ID, packCart } from './cart.js';
import { CHIPS, type ChipName } from './chips.js';
import { FLASH_FIRMWARE, FLASH_MODULE, INFO_ID_CAUTIOUS_BOOT2 } from './flash-map.js';
import { type Region, writeUf2 } from './uf2.js';

const BOOT2_BYTES = 256;
const BLOCK_MARKER = 0xffffded3;
const BLOCK_WITHIN_BYTES = 4096;

/** All that goes into a UF2 that makes a blank board a game. */
export interface Parts {
  readonly chip: ChipName;
  /** That chip's picomino.bin. */
  readonly firmware: Uint8Array;
  readonly board: Board;
  /** Gives up speed for margins that clones and long wires need. */
  readonly cautious?: boolean | undefined;
  readonly wasm: Uint8Array;
  /** The module's PORT_MEMORY_END. */
  readonly memoryBytes: number;
  /** The stock game's, unless given. */
  readonly gameId?: string | undefined;
}

function withBoard({ firmware, board, cautious }: Parts): Uint8Array {
  const { name, settings } = cautious ? withMargins(board) : board;
  const complaints = complaintsAbout(board.settings);
  if (complaints.length > 0) throw new Error(complaints.map(({ message }) => message).join('\n'));

  const image = new Uint8Array(firmware);
  const view = viewOf(image);
  const info = readBinaryInfo(image);
  const placeOf = (places: ReadonlyMap<string, number>, label: string): number => {
    const place = places.get(label);
    if (place !== undefined) return place;
    throw new Error(`the firmware has no setting ${label}: it is damaged, or of another version`);
  };
  image.set(new TextEncoder().encode(`${boardName(name)}\0`), placeOf(info.settings, 'BOARD_NAME'));
  for (const setting of SETTINGS) {
    view.setInt32(placeOf(info.settings, `BOARD_${setting}`), settings[setting], true);
  }
  for (const pin of PINS) {
    const mask = settings[pin] === NO_PIN ? 0 : 1 << settings[pin];
    view.setUint32(placeOf(info.pinMasks, pin.replace('_PIN', '')), mask, true);
  }
  // An RP2350 has no such loader: its ROM tries the flash's read commands until one works.
  const loader = info.numbers.get(INFO_ID_CAUTIOUS_BOOT2);
  if (cautious && loader !== undefined) {
    image.copyWithin(0, loader - FLASH_FIRMWARE, loader - FLASH_FIRMWARE + BOOT2_BYTES);
  }
  return image;
}

/** Does not look inside the module: that is for `checkBudgets`. */
export function firmwareUf2(parts: Parts, translation: readonly Region[] = []): Uint8Array {
  const { chip, wasm, memoryBytes, gameId = STOCK_GAME_ID } = parts;
  const regions = [
    { address: FLASH_FIRMWARE, bytes: withBoard(parts) },
    { address: FLASH_MODULE, bytes: packCart(wasm, { gameId, memoryBytes }) },
    ...translation,
  ];
  return writeUf2(regions, CHIPS[chip].firmwareFamily);
}

/** What the firmware at the start of a flash says of its board. The first release gave only a name. */
export function declaredBoard(flash: Uint8Array): Partial<Board> {
  const { texts, settings } = readBinaryInfo(flash);
  const nameAt = settings.get('BOARD_NAME');
  const name =
    nameAt === undefined
      ? texts.find((text) => text.startsWith('board='))?.slice('board='.length)
      : textAt(flash, nameAt);
  if (name === undefined) return {};
  const values = SETTINGS.flatMap((setting) => {
    const at = settings.get(`BOARD_${setting}`);
    return at === undefined ? [] : [[setting, viewOf(flash).getInt32(at, true)]];
  });
  const given = Object.fromEntries(values) as Partial<Settings>;
  const all = { ...defaultsFor(given), ...given };
  return SETTINGS.every((setting) => setting in all)
    ? { name, settings: all as Settings }
    : { name };
}

/** An RP2350's ROM starts only a program that has this word, its block's marker, near its start. */
export function chipOfFirmware(flash: Uint8Array): ChipName {
  const view = viewOf(flash);
  for (let at = 0; at + 4 <= Math.min(flash.length, BLOCK_WITHIN_BYTES); at += 4) {
    if (view.getUint32(at, true) === BLOCK_MARKER) return 'rp2350';
  }
  return 'rp2040';
}
