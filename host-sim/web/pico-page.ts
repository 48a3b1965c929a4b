// "Put it on a Pico": makes a UF2 in the browser, with the code of `picomino uf2`.
import { type Board, NO_PIN, PINS } from '../pico/board.js';
import { CHIPS, CHIP_NAMES, type ChipName } from '../pico/chips.js';
import { firmwareUf2 } from '../pico/firmware.js';
import { STOCK_BOARDS, uf2Name } from '../pico/stock-boards.js';
import { messageOf } from '../module/words.js';
import { type Packed, readCargo, unpack } from './cargo.js';
import { byId, download, make } from './dom.js';

export interface ChipCargo {
  readonly firmware: Packed;
  /** The stock boards that can have this chip. */
  readonly boards: readonly Board[];
  /** The module's translation, for a firmware that keeps it in flash. */
  readonly translation: readonly { address: number; bytes: Packed }[];
}

export interface PicoCargo {
  readonly wasm: Packed;
  readonly memoryBytes: number;
  readonly chips: Record<ChipName, ChipCargo>;
}

const CHIP_NOTES: Record<ChipName, string> = {
  rp2040: 'Pico, Pico W and PicoSystem',
  rp2350: 'Pico 2 and Pico 2 W',
};
const USUAL_WAY_TO_A_DRIVE = "Hold the Pico's BOOTSEL button while you plug it into USB.";
const WAYS_TO_A_DRIVE: Record<string, string> = {
  picosystem: 'Plug it into USB, and hold X while you switch it on.',
};

const cargo = readCargo<PicoCargo>();
const form = byId<HTMLFormElement>('choices');

function card(group: string, value: string, title: string, note: string): HTMLElement {
  const radio = Object.assign(make('input'), { type: 'radio', name: group, value });
  return make('label', radio, make('span', make('b', title), make('small', note)));
}

function radiosOf(group: string): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>(`[name="${group}"]`)];
}

/** Keeps a group's choice if it is still allowed, or else makes the first that is. */
function settle(group: string, isAllowed: (value: string) => boolean): string {
  const radios = radiosOf(group);
  for (const radio of radios) radio.disabled = !isAllowed(radio.value);
  const allowed = radios.filter(({ disabled }) => !disabled);
  const chosen = allowed.find(({ checked }) => checked) ?? allowed[0];
  if (chosen) chosen.checked = true;
  return chosen?.value ?? '';
}

function choice(): { chip: ChipName; board: Board } {
  const name = settle('board', () => true);
  const boardWith = (chip: string): Board | undefined =>
    cargo.chips[chip as ChipName].boards.find((board) => board.name === name);
  const chip = settle('chip', (each) => boardWith(each) !== undefined) as ChipName;
  const board = boardWith(chip);
  if (!board) throw new Error(`this page lacks the board ${name}`);
  return { chip, board };
}

function showChoice(): void {
  const { chip, board } = choice();
  byId('download').textContent = `Download ${uf2Name(board.name, chip)}`;
  byId('start-drive').textContent = WAYS_TO_A_DRIVE[board.name] ?? USUAL_WAY_TO_A_DRIVE;
  byId('drive').textContent = CHIPS[chip].boardId;
  const rows = PINS.filter((pin) => board.settings[pin] !== NO_PIN).map((pin) =>
    make('div', make('dt', pin.replace('_PIN', '')), make('dd', `GP${board.settings[pin]}`)),
  );
  byId('pins').replaceChildren(...rows);
}

async function downloadChoice(): Promise<void> {
  const { chip, board } = choice();
  const { firmware, translation } = cargo.chips[chip];
  const parts = {
    chip,
    board,
    cautious: byId<HTMLInputElement>('cautious').checked,
    firmware: await unpack(firmware),
    wasm: await unpack(cargo.wasm),
    memoryBytes: cargo.memoryBytes,
  };
  const regions = await Promise.all(
    translation.map(async ({ address, bytes }) => ({ address, bytes: await unpack(bytes) })),
  );
  download(uf2Name(board.name, chip), firmwareUf2(parts, regions));
}

byId('boards').append(
  ...STOCK_BOARDS.map(({ name, title, note }) => card('board', name, title, note)),
);
byId('chips').append(
  ...CHIP_NAMES.map((chip) => card('chip', chip, CHIPS[chip].title, CHIP_NOTES[chip])),
);
form.addEventListener('change', showChoice);
// Going back to the page, a browser puts the old choices in after this script has run.
addEventListener('pageshow', showChoice);
showChoice();

const button = byId<HTMLButtonElement>('download');
button.disabled = false;
button.addEventListener('click', () => {
  downloadChoice().catch((error: unknown) => {
    byId('problem').textContent = `The file cannot be made: ${messageOf(error)}.`;
  });
});
