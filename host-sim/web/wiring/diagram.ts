// The wiring picture: a Pico from above with a tag on each wire, and each part with its own pins.
import { make } from '../dom.js';
import { PICO_PINS, type Part, type Wire, nameOfPin } from './wires.js';

const SIDE_PINS = PICO_PINS.length / 2;
const PITCH = 20;
const TOP = 22;
const BOARD_HALF = 76;
const WIRE_LENGTH = 20;
const HALF_WIDTH = 215;
const LINE = 13;

const PART_TITLES: Record<Part, string> = {
  display: 'Display',
  stick: 'Stick: its +5V goes to 3V3',
  buttons: 'Buttons: each from its own pin to the common one',
  piezo: 'Piezo, if you want sound',
  link: 'Another Pico, for duels: never join the supplies',
};
const TAG_PREFIXES: Partial<Record<Part, string>> = { piezo: 'Piezo ', link: 'Its ' };

function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

function drawPin(pin: number, wires: readonly Wire[]): SVGElement {
  const isLeft = pin <= SIDE_PINS;
  const out = isLeft ? -1 : 1;
  const y = TOP + PITCH * (isLeft ? pin - 0.5 : PICO_PINS.length - pin + 0.5);
  const x = out * (BOARD_HALF - 12);
  const [inwards, outwards] = isLeft ? ['start', 'end'] : ['end', 'start'];
  const pad = [
    shape('circle', { cx: x, cy: y, r: 8.5 }),
    shape('text', { x, y, class: 'number', 'text-anchor': 'middle' }, `${pin}`),
    shape('text', { x: x - out * 13, y, class: 'name', 'text-anchor': inwards }, nameOfPin(pin)),
  ];
  if (!wires[0]) return shape('g', {}, ...pad);

  const end = out * (BOARD_HALF + WIRE_LENGTH);
  // The supply may feed five things, two to a line. Its neighbours are never wired.
  const lines = wires.flatMap((_, at) => (at % 2 ? [] : [wires.slice(at, at + 2)]));
  const tags = lines.map((line, index) =>
    shape(
      'text',
      {
        x: end + out * 5,
        y: y + (index - (lines.length - 1) / 2) * LINE,
        class: 'tag',
        'text-anchor': outwards,
      },
      ...line.map(({ part, label }, at) =>
        shape('tspan', { class: part }, `${at ? ', ' : ''}${TAG_PREFIXES[part] ?? ''}${label}`),
      ),
    ),
  );
  const line = shape('line', { x1: x, y1: y, x2: end, y2: y });
  return shape('g', { class: `wired ${wires[0].part}` }, line, ...pad, ...tags);
}

export function drawPico(wires: readonly Wire[]): SVGElement {
  const height = SIDE_PINS * PITCH;
  const view = { viewBox: `${-HALF_WIDTH} 0 ${2 * HALF_WIDTH} ${TOP + height + 8}`, role: 'img' };
  return shape(
    'svg',
    { ...view, 'aria-label': 'A Pico from above, with the wires that are listed beside it' },
    shape('rect', {
      class: 'pcb',
      x: -BOARD_HALF,
      y: TOP - 6,
      width: 2 * BOARD_HALF,
      height: height + 12,
      rx: 6,
    }),
    shape('rect', { class: 'plug', x: -17, y: 4, width: 34, height: 24, rx: 3 }),
    shape('text', { class: 'number', x: 0, y: 16, 'text-anchor': 'middle' }, 'USB'),
    ...PICO_PINS.map((_, index) =>
      drawPin(
        index + 1,
        wires.filter(({ pin }) => pin === index + 1),
      ),
    ),
  );
}

/** For each part, its pins in their order, over the Pico's pin that each goes to. */
export function drawParts(wires: readonly Wire[]): HTMLElement[] {
  return [...new Set(wires.map(({ part }) => part))].map((part) => {
    const pins = wires
      .filter((wire) => wire.part === part)
      .map(({ label, pin }) => {
        const place = pin ? [make('b', `${pin}`), make('small', nameOfPin(pin))] : ['open'];
        return make('div', make('dt', label), make('dd', ...place));
      });
    const figure = make('figure', make('figcaption', PART_TITLES[part]), make('dl', ...pins));
    figure.className = part;
    return figure;
  });
}
