// "Put it on a Pico": makes a UF2 in the browser, with the code of `picomino uf2`.
import { messageOf } from '../module/words.js';
import { type Verdict, judge } from '../pico/board-checks.js';
import { type Board, NO_PIN, PINS, SETTINGS } from '../pico/board.js';
import { CHIPS, CHIP_NAMES, type ChipName } from '../pico/chips.js';
import { firmwareUf2 } from '../pico/firmware.js';
import { writeHeader } from '../pico/header/write.js';
import { STOCK_BOARDS, type StockBoard, uf2Name } from '../pico/stock-boards.js';
import { type Packed, readCargo, unpack } from './cargo.js';
import { byId, download, make } from './dom.js';
import { drawParts, drawPico } from './wiring/diagram.js';
import { type OwnWiring, ownWiring, showFields } from './wiring/editor.js';
import type { ModuleName } from './wiring/modules.js';
import { wiresOf } from './wiring/wires.js';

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
  /** The text of each stock header. */
  readonly headers: Record<string, string>;
}

/** All that follows from what has been chosen. */
interface Plan {
  readonly stock: StockBoard;
  readonly chip: ChipName;
  readonly cautious: boolean;
  readonly own: OwnWiring | undefined;
  readonly verdict: Verdict;
  readonly board: Board;
}

const CHIP_NOTES: Record<ChipName, string> = {
  rp2040: 'Pico and Pico W',
  rp2350: 'Pico 2 and Pico 2 W',
};
/** The stock boards that one wires oneself, and the module that each is for. */
const LOOSE_MODULES: Record<string, ModuleName> = { custom: 'st7789-7', ili9341: 'ili9341' };
const OWN_NAME = 'mine';
const USUAL_WAY_TO_A_DRIVE = "Hold the Pico's BOOTSEL button while you plug it into USB.";
const WAYS_TO_A_DRIVE: Record<string, string> = {
  picosystem: 'Plug it into USB, and hold X while you switch it on.',
};

const cargo = readCargo<PicoCargo>();

/** The address holds every choice, so that going back finds them, and a link passes them on. */
function readChoices(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

function plan(): Plan {
  const choices = readChoices();
  const stock = STOCK_BOARDS.find(({ name }) => name === choices.get('board')) ?? STOCK_BOARDS[0];
  const chip = stock?.chips.find((name) => name === choices.get('chip')) ?? 'rp2040';
  const usual = cargo.chips[chip].boards.find(({ name }) => name === stock?.name);
  if (!stock || !usual) throw new Error('this page lacks its boards');
  const module = LOOSE_MODULES[stock.name];
  const own = module && ownWiring(usual.settings, module, choices);
  const verdict = judge(own?.settings ?? usual.settings, chip);
  const { settings } = verdict;
  const isUsual = SETTINGS.every((name) => settings[name] === usual.settings[name]);
  const board = isUsual ? usual : { name: OWN_NAME, settings };
  return { stock, chip, cautious: choices.has('cautious'), own, verdict, board };
}

function card(group: string, value: string, title: string, note: string): HTMLElement {
  const radio = Object.assign(make('input'), { type: 'radio', name: group, value });
  return make('label', radio, make('span', make('b', title), make('small', note)));
}

function showCards({ stock, chip }: Plan): void {
  for (const radio of document.querySelectorAll<HTMLInputElement>('[type="radio"]')) {
    radio.checked = radio.value === stock.name || radio.value === chip;
    radio.disabled = radio.name === 'chip' && !stock.chips.some((name) => name === radio.value);
  }
  byId('only-chip').textContent =
    stock.chips.length > 1 ? '' : `The ${stock.title} has an ${CHIPS[chip].title} and no other.`;
}

function showWiring({ own, verdict, board }: Plan): void {
  const { settings, complaints, warnings } = verdict;
  byId('own-wiring').hidden = !own;
  byId('stock-wiring').hidden = !!own;
  if (own) {
    showFields(
      own.fields,
      complaints.map(({ setting }) => setting),
    );
    const wires = wiresOf(own.module, settings);
    byId('diagram').replaceChildren(drawPico(wires), make('div', ...drawParts(wires)));
  }
  byId('messages').replaceChildren(
    ...complaints.map(({ message }) => make('p', make('strong', message))),
    ...warnings.map(({ message }) => make('p', `warning: ${message}`)),
  );
  const rows = PINS.filter((pin) => board.settings[pin] !== NO_PIN).map((pin) =>
    make('div', make('dt', pin.replace('_PIN', '')), make('dd', `GP${board.settings[pin]}`)),
  );
  byId('pins').replaceChildren(...rows);
}

function showSteps({ stock, chip, cautious, verdict, board }: Plan): void {
  const isFaulty = verdict.complaints.length > 0;
  const [uf2, header] = [byId<HTMLButtonElement>('download'), byId<HTMLButtonElement>('header')];
  uf2.textContent = `Download ${uf2Name(board.name, chip)}${cautious ? ', cautious' : ''}`;
  header.textContent = `Its header, ${board.name}.h`;
  uf2.disabled = header.disabled = isFaulty;
  byId<HTMLInputElement>('cautious').checked = cautious;
  byId('problem').textContent = isFaulty ? 'First mend the wiring, as the message above says.' : '';
  byId('command').textContent = [
    `picomino uf2 --board ${board.name}${board.name === OWN_NAME ? '.h' : ''}`,
    ...(chip === 'rp2040' ? [] : [`--chip ${chip}`]),
    ...(cautious ? ['--cautious'] : []),
  ].join(' ');
  byId('start-drive').textContent = WAYS_TO_A_DRIVE[stock.name] ?? USUAL_WAY_TO_A_DRIVE;
  byId('drive').textContent = CHIPS[chip].boardId;
}

function show(): void {
  const chosen = plan();
  for (const showPart of [showCards, showWiring, showSteps]) showPart(chosen);
}

function noteChange({ target }: Event): void {
  const { name, value, type, checked } = target as HTMLInputElement;
  const choices = readChoices();
  if (type === 'checkbox' && !checked) choices.delete(name);
  else choices.set(name, value);
  // Pins are kept, but the card of a module means that module.
  if (name === 'board' && value in LOOSE_MODULES) {
    for (const field of ['module', 'SPI_HZ']) choices.delete(field);
  }
  history.replaceState(null, '', `#${choices}`);
  show();
}

async function downloadUf2(): Promise<void> {
  const { chip, board, cautious } = plan();
  const { firmware, translation } = cargo.chips[chip];
  const parts = {
    chip,
    board,
    cautious,
    firmware: await unpack(firmware),
    wasm: await unpack(cargo.wasm),
    memoryBytes: cargo.memoryBytes,
  };
  const regions = await Promise.all(
    translation.map(async ({ address, bytes }) => ({ address, bytes: await unpack(bytes) })),
  );
  download(uf2Name(board.name, chip), firmwareUf2(parts, regions));
}

function downloadHeader(): void {
  const { board, own } = plan();
  const about = `A Raspberry Pi Pico with this display: ${own?.module.title.replace('×', 'x')}.`;
  const text = cargo.headers[board.name] ?? writeHeader(board.settings, about);
  download(`${board.name}.h`, new TextEncoder().encode(text));
}

byId('boards').append(
  ...STOCK_BOARDS.map(({ name, title, note }) => card('board', name, title, note)),
);
byId('chips').append(
  ...CHIP_NAMES.map((chip) => card('chip', chip, CHIPS[chip].title, CHIP_NOTES[chip])),
);
byId('choices').addEventListener('change', noteChange);
addEventListener('hashchange', show);
show();

byId('header').addEventListener('click', downloadHeader);
byId('download').addEventListener('click', () => {
  downloadUf2().catch((error: unknown) => {
    byId('problem').textContent = `The file cannot be made: ${messageOf(error)}.`;
  });
});
