export const CSI = '\x1b[';
export const RESET_STYLE = `${CSI}m`;
export const CLEAR_SCREEN = `${RESET_STYLE}${CSI}H${CSI}2J`;
export const CLEAR_TO_LINE_END = `${CSI}K`;
/** Straight down; a line feed would gain a carriage return on its way. */
export const NEXT_ROW = '\x1bD';

export const MODE_AUTOWRAP = 7;
export const MODE_CURSOR = 25;
export const MODE_MOUSE_BUTTONS = 1000;
export const MODE_FOCUS = 1004;
export const MODE_MOUSE_IN_CELLS = 1006;
export const MODE_MOUSE_IN_PIXELS = 1016;
export const MODE_ALTERNATE_SCREEN = 1049;
export const MODE_BRACKETED_PASTE = 2004;
export const MODE_SYNCHRONIZED = 2026;

export function setModes(...modes: number[]): string {
  return modes.map((mode) => `${CSI}?${mode}h`).join('');
}

export function resetModes(...modes: number[]): string {
  return modes.map((mode) => `${CSI}?${mode}l`).join('');
}

/** Both count from 0. */
export function moveTo(column: number, row: number): string {
  return `${CSI}${row + 1};${column + 1}H`;
}

export function kittyGraphics(keys: string, base64 = ''): string {
  return `\x1b_G${keys};${base64}\x1b\\`;
}

export const FREE_KITTY_IMAGES = kittyGraphics('a=d,d=A,q=2');
