// What a host tells the module that it has, so that the menus show only what is true there.
import * as abi from '../../assembly/interface.js';

export const KEY_NAMES_BYTES = abi.KEY_COUNT * abi.KEY_NAME_BYTES;

export interface HostAbilities {
  /** HOST_ bits. */
  readonly flags?: number;
  /** The BUTTON_ bits of the buttons that it lacks. */
  readonly missingButtons?: number;
  /** How often its panel is usually redrawn, if that can be changed. */
  readonly scanHz?: number;
  /** By KEY_ number. The module shows these in place of the buttons' names. */
  readonly keyNames?: readonly string[];
  /** It shows cells as characters, and so wants PORT_LETTERING kept. It must name its keys too. */
  readonly readsLettering?: boolean;
}

/** The module's fonts have only ASCII. */
function encodeName(name: string): number[] {
  const characters = [...name].slice(0, abi.KEY_NAME_BYTES - 1);
  return characters.map((each) => (/^[ -~]$/.test(each) ? each : '?').charCodeAt(0));
}

/** `keyNamesAt` is the address of a page that the host has added, or 0 if it added none. */
export function writeAbilities(view: DataView, keyNamesAt: number, host: HostAbilities): void {
  const { flags = 0, missingButtons = 0, scanHz = 0, keyNames, readsLettering } = host;
  view.setUint32(abi.PORT_HOST_FLAGS, flags, true);
  view.setUint32(abi.PORT_MISSING_BUTTONS, missingButtons, true);
  view.setUint32(abi.PORT_USUAL_SCAN_HZ, scanHz, true);
  view.setUint32(abi.PORT_KEY_NAMES, keyNames ? keyNamesAt : 0, true);
  if (!keyNames) return;
  if (keyNamesAt === 0) throw new Error('a module on its own tape takes key names only from boot');
  if (readsLettering) view.setUint32(abi.PORT_LETTERING, keyNamesAt + KEY_NAMES_BYTES, true);
  const names = new Uint8Array(view.buffer, keyNamesAt, KEY_NAMES_BYTES).fill(0);
  keyNames.forEach((name, key) => names.set(encodeName(name), key * abi.KEY_NAME_BYTES));
}
