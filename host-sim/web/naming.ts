// The game's own screens say what to press. This has them name what the player has in hand.
import * as abi from '../../assembly/interface.js';
import type { HostAbilities } from '../module/abilities.js';

/** Of a keyboard that two share. */
export type Half = 'left-keys' | 'right-keys';
export type Device = 'keyboard' | 'touch' | 'gamepad' | Half;

const COLUMNS = ['touch', 'gamepad', 'left-keys', 'right-keys'];
/** A gamepad's face buttons have the letters of the commonest kind. */
// prettier-ignore
const NAMES = new Map([
  [abi.KEY_LEFT,      ['Left',   'Left',   'A',     'Left']],
  [abi.KEY_RIGHT,     ['Right',  'Right',  'D',     'Right']],
  [abi.KEY_SOFT_DROP, ['Down',   'Down',   'S',     'Down']],
  [abi.KEY_HARD_DROP, ['Drop',   'Up',     'W',     'Up']],
  [abi.KEY_TURN_CW,   ['Turn R', 'A',      'G',     'L']],
  [abi.KEY_TURN_CCW,  ['Turn L', 'B',      'F',     'K']],
  [abi.KEY_TURN_HALF, ['180',    'Y',      'T',     'O']],
  [abi.KEY_HOLD,      ['Hold',   'X',      'R',     'I']],
  [abi.KEY_UNDO,      ['Undo',   'Select']],
  [abi.KEY_PAUSE,     ['Pause',  'Start',  'Esc',   'Enter']],
  [abi.KEY_CHOOSE,    ['OK',     'A',      'Space', 'Enter']],
  [abi.KEY_BACK,      ['Back',   'B',      'Esc',   'Bksp']],
]);

export class Naming {
  /** Called when a name may have changed. */
  onChange: () => void = () => undefined;

  /** `caps` is what is printed on this keyboard's keys, by a US keyboard's labels. */
  constructor(
    private inHand: Device,
    private readonly caps: ReadonlyMap<string, string> = new Map(),
  ) {}

  /** The one that was pressed last. */
  get device(): Device {
    return this.inHand;
  }

  use(device: Device): void {
    if (device === this.inHand) return;
    this.inHand = device;
    this.onChange();
  }

  capOf(label: string): string {
    return this.caps.get(label) ?? label;
  }

  /** Of a KEY_ number, on any device but the whole keyboard. Empty if it has no such control. */
  controlName(key: number): string {
    const name = NAMES.get(key)?.[COLUMNS.indexOf(this.device)] ?? '';
    return this.device === 'gamepad' ? name : this.capOf(name);
  }

  /** Only the whole keyboard can be changed, so with anything else the Controls page is not offered. */
  rename(host: HostAbilities): HostAbilities {
    const isKeyboard = this.device === 'keyboard';
    const keyNames = host.keyNames?.map((labels, key) =>
      isKeyboard
        ? labels.replace(/\S+?(?=, |$)/g, (label) => this.capOf(label))
        : this.controlName(key),
    );
    const lacking = isKeyboard ? 0 : abi.HOST_CHANGES_KEYS;
    return { ...host, keyNames, flags: (host.flags ?? 0) & ~lacking };
  }
}
