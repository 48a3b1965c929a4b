// From a board's settings to the wires that it needs, power and ground among them.
import { BUTTON_NAMES, NO_PIN, type Pin, type Settings } from '../../pico/board.js';
import { type Module, STICK_PINS, type Use } from './modules.js';

/** A Pico's forty pins, from pin 1. A number is a GPIO's. */
// prettier-ignore
export const PICO_PINS: readonly (number | string)[] = [
  0, 1, 'GND', 2, 3, 4, 5, 'GND', 6, 7, 8, 9, 'GND', 10, 11, 12, 13, 'GND', 14, 15,
  16, 17, 'GND', 18, 19, 20, 21, 'GND', 22, 'RUN', 26, 27, 'GND', 28, 'VREF', '3V3', '3V3_EN', 'GND', 'VSYS', 'VBUS',
];
const POWER_PIN = 36;

export type Part = 'display' | 'stick' | 'buttons' | 'piezo' | 'link';
/** Each part has a ground near its usual pins. The stick's is the analogue one. */
const GROUND_PINS: Record<Part, number> = {
  display: 23,
  stick: 33,
  buttons: 8,
  piezo: 18,
  link: 3,
};

export interface Wire {
  readonly part: Part;
  /** As printed on the part. */
  readonly label: string;
  /** The Pico's pin, from 1 to 40. Absent for one that is left open. */
  readonly pin?: number;
}

export function pinOfGpio(gpio: number): number {
  return PICO_PINS.indexOf(gpio) + 1;
}

export function nameOfPin(pin: number): string {
  const name = PICO_PINS[pin - 1];
  return typeof name === 'number' ? `GP${name}` : `${name}`;
}

export function titleOf(button: string): string {
  return button.charAt(0) + button.slice(1).toLowerCase();
}

/** A module's inputs that no GPIO drives must still be held at a level. */
const WHEN_UNDRIVEN: Partial<Record<Pin, Use>> = {
  CS_PIN: 'GND',
  RESET_PIN: '3V3',
  BACKLIGHT_PIN: '3V3',
};

export function wiresOf(module: Module, settings: Settings): Wire[] {
  const has = (pin: Pin): boolean => settings[pin] !== NO_PIN;
  const pinFor = (part: Part, use: Use): number | undefined => {
    if (use === null) return undefined;
    if (use === 'GND' || use === '3V3') return use === 'GND' ? GROUND_PINS[part] : POWER_PIN;
    return has(use) ? pinOfGpio(settings[use]) : pinFor(part, WHEN_UNDRIVEN[use] ?? null);
  };
  const wire = (part: Part, pins: Module['pins']): Wire[] =>
    Object.entries(pins).map(([label, use]) => ({ part, label, pin: pinFor(part, use) }));

  const hasStick = has('STICK_X_PIN') || has('STICK_Y_PIN');
  const buttons = BUTTON_NAMES.filter((name) => has(`${name}_PIN`))
    .filter((name) => !(hasStick && name === 'PRESS'))
    .map((name) => [titleOf(name), `${name}_PIN`] as const);
  const common = settings.BUTTON_ON_LEVEL ? '3V3' : 'GND';
  return [
    ...wire('display', module.pins),
    ...wire('stick', hasStick ? STICK_PINS : {}),
    ...wire('buttons', buttons.length ? { ...Object.fromEntries(buttons), Common: common } : {}),
    ...wire('piezo', has('PIEZO_PIN') ? { '+': 'PIEZO_PIN', '−': 'GND' } : {}),
    ...wire('link', has('LINK_TX_PIN') ? { RX: 'LINK_TX_PIN', TX: 'LINK_RX_PIN', GND: 'GND' } : {}),
  ];
}
