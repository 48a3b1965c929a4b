// The game's own screens say what to press. This has them name what the player has in hand.
import * as abi from '../../assembly/interface.js';
import type { HostAbilities } from '../module/abilities.js';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** A gamepad's face buttons have the letters of the commonest kind. */
// prettier-ignore
const NAMES = new Map([
  [abi.KEY_LEFT,      { touch: 'Left',  gamepad: 'Left' }],
  [abi.KEY_RIGHT,     { touch: 'Right', gamepad: 'Right' }],
  [abi.KEY_SOFT_DROP, { touch: 'Down',  gamepad: 'Down' }],
  [abi.KEY_HARD_DROP, { touch: 'Drop',  gamepad: 'Up' }],
  [abi.KEY_TURN_CW,   { touch: 'Turn R', gamepad: 'A' }],
  [abi.KEY_TURN_CCW,  { touch: 'Turn L', gamepad: 'B' }],
  [abi.KEY_TURN_HALF, { touch: '180',   gamepad: 'Y' }],
  [abi.KEY_HOLD,      { touch: 'Hold',  gamepad: 'X' }],
  [abi.KEY_UNDO,      { touch: 'Undo',  gamepad: 'Select' }],
  [abi.KEY_PAUSE,     { touch: 'Pause', gamepad: 'Start' }],
  [abi.KEY_CHOOSE,    { touch: 'OK',    gamepad: 'A' }],
  [abi.KEY_BACK,      { touch: 'Back',  gamepad: 'B' }],
]);

/** Takes a KEY_ number. Empty if the device has no such control. */
export function controlName(device: Exclude<Device, 'keyboard'>, key: number): string {
  return NAMES.get(key)?.[device] ?? '';
}

export class Naming {
  /** Called when a name may have changed. */
  onChange: () => void = () => undefined;

  private caps: ReadonlyMap<string, string> = new Map();

  constructor(private inHand: Device) {}

  /** The one that was pressed last. */
  get device(): Device {
    return this.inHand;
  }

  use(device: Device): void {
    if (device === this.inHand) return;
    this.inHand = device;
    this.onChange();
  }

  /** What is printed on this keyboard's keys, by a US keyboard's labels. */
  useCaps(caps: ReadonlyMap<string, string>): void {
    this.caps = caps;
    this.onChange();
  }

  capOf(label: string): string {
    return this.caps.get(label) ?? label;
  }

  /** Only keys can be changed, so with anything else in hand the Controls page is not offered. */
  rename(host: HostAbilities): HostAbilities {
    const { device } = this;
    const keyNames = host.keyNames?.map((labels, key) =>
      device === 'keyboard'
        ? labels.replace(/\S+?(?=, |$)/g, (label) => this.capOf(label))
        : controlName(device, key),
    );
    const lacking = device === 'keyboard' ? 0 : abi.HOST_CHANGES_KEYS;
    return { ...host, keyNames, flags: (host.flags ?? 0) & ~lacking };
  }
}
