// The fields in which one describes a wiring of one's own, and the settings that they come to.
import {
  BUTTON_NAMES,
  NO_PIN,
  type Pin,
  type Setting,
  type Settings,
  spiBlockOf,
} from '../../pico/board.js';
import { byId, make } from '../dom.js';
import { MODULES, type Module, type ModuleName, glassSettings } from './modules.js';
import { PICO_PINS, pinOfGpio, titleOf } from './wires.js';

/** What the user has chosen, by the name of its field. A field that is absent has its usual value. */
export type Choices = URLSearchParams;

type Options = readonly (readonly [value: string | number, text: string])[];

interface Field {
  readonly group: 'display' | 'controls' | 'extras';
  readonly name: string;
  readonly label: string;
  readonly options: Options;
  readonly value: string;
}

export interface OwnWiring {
  readonly module: Module;
  readonly settings: Settings;
  readonly fields: readonly Field[];
}

const GPIOS: Options = [
  [NO_PIN, 'None'],
  ...PICO_PINS.filter((name) => typeof name === 'number').map(
    (gpio) => [gpio, `GP${gpio}, pin ${pinOfGpio(gpio)}`] as const,
  ),
];
const listOf = (...texts: string[]): Options => texts.map((text, index) => [index, text]);
const CLOCKS: Options = [62_500_000, 31_250_000, 24_000_000, 15_625_000, 10_000_000, 4_000_000].map(
  (hz) => [hz, `Up to ${hz / 1e6} MHz`],
);
const DIRECTIONS = ['UP', 'DOWN', 'LEFT', 'RIGHT'];
/** For the parts that the stock header lacks. */
const USUAL_PINS: Partial<Settings> = { CS_PIN: 17, STICK_X_PIN: 26, STICK_Y_PIN: 27 };

/** `stock` gives the usual values. A choice that no field offers counts as not made. */
export function ownWiring(stock: Settings, usual: ModuleName, choices: Choices): OwnWiring {
  const fields: Field[] = [];
  const settings: Record<Setting, number> = { ...stock, CS_PIN: NO_PIN };
  let group: Field['group'] = 'display';
  const ask = (name: string, label: string, options: Options, value: string | number): string => {
    const chosen = options.find(([offered]) => `${offered}` === choices.get(name))?.[0] ?? value;
    fields.push({ group, name, label, options, value: `${chosen}` });
    return `${chosen}`;
  };
  const askWhich = (name: string, label: string, ...texts: string[]): number =>
    Number(ask(name, label, listOf(...texts), 0));
  const askPin = (pin: Pin, label: string): void => {
    const value = stock[pin] === NO_PIN ? (USUAL_PINS[pin] ?? NO_PIN) : stock[pin];
    settings[pin] = Number(ask(pin, label, GPIOS, value));
  };

  const titles: Options = Object.entries(MODULES).map(([name, { title }]) => [name, title]);
  const module: Module = MODULES[ask('module', 'Module', titles, usual) as ModuleName];
  for (const [label, use] of Object.entries(module.pins)) {
    if (use !== null && use !== 'GND' && use !== '3V3') askPin(use, label);
  }
  settings.SPI = spiBlockOf(settings.SCK_PIN);
  settings.SPI_MODE = settings.CS_PIN === NO_PIN ? 3 : 0;
  settings.SPI_HZ = Number(ask('SPI_HZ', 'Clock', CLOCKS, stock.SPI_HZ));
  const turns = askWhich(
    'turns',
    'Turn the picture',
    'No',
    'A quarter',
    'A half',
    'Three quarters',
  );
  const isNegative = askWhich('negative', 'Dark and light', 'As usual', 'Swapped') !== 0;
  const swapsRedAndBlue = askWhich('blue', 'Red and blue', 'As usual', 'Swapped') !== 0;
  Object.assign(settings, glassSettings(module, { turns, isNegative, swapsRedAndBlue }));

  group = 'controls';
  const hasStick = askWhich('stick', 'Directions', 'Buttons', 'Analogue stick') !== 0;
  const level = askWhich('BUTTON_ON_LEVEL', 'Buttons close to', 'Ground', '3V3');
  settings.BUTTON_ON_LEVEL = level;
  settings.PRESS_ON_LEVEL = hasStick ? 0 : level;
  for (const axis of hasStick ? (['X', 'Y'] as const) : []) {
    const [label, reversed] = [`VR${axis.toLowerCase()}`, `STICK_${axis}_REVERSED`] as const;
    askPin(`STICK_${axis}_PIN`, label);
    settings[reversed] = askWhich(reversed, `${label} runs`, 'As usual', 'Reversed');
  }
  for (const name of BUTTON_NAMES) {
    if (hasStick && DIRECTIONS.includes(name)) settings[`${name}_PIN`] = NO_PIN;
    else askPin(`${name}_PIN`, hasStick && name === 'PRESS' ? 'SW' : titleOf(name));
  }

  group = 'extras';
  askPin('PIEZO_PIN', 'Piezo');
  askPin('LINK_TX_PIN', 'Link TX');
  askPin('LINK_RX_PIN', 'Link RX');
  return { module, settings, fields };
}

/** A field that is already there is kept, and so keeps the focus. */
export function showFields(fields: readonly Field[], faulty: readonly Setting[]): void {
  const wanted = new Set(fields.map(({ name }) => name));
  for (const select of byId('editor').querySelectorAll('select')) {
    if (!wanted.has(select.name)) select.parentElement?.remove();
  }
  const lastIn = new Map<string, Element>();
  for (const { group, name, label, options, value } of fields) {
    let select = byId(group).querySelector<HTMLSelectElement>(`[name="${name}"]`);
    if (!select) {
      const choices = options.map(([each, text]) => new Option(text, `${each}`));
      select = Object.assign(make('select', ...choices), { name });
      const field = make('label', make('span'), select);
      const before = lastIn.get(group);
      if (before) before.after(field);
      else byId(group).prepend(field);
    }
    const field = select.parentElement as HTMLElement;
    (field.firstChild as HTMLElement).textContent = label;
    select.value = value;
    select.setAttribute('aria-invalid', `${faulty.some((setting) => setting === name)}`);
    lastIn.set(group, field);
  }
}
