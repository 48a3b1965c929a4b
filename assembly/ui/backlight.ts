import { PORT_BACKLIGHT } from '../interface';
import { Port } from '../memory/ports';
import { Setting, settings } from '../save/settings';

const DIM_DIVISOR = 6;

/** Squared, because the eye's steps are not the backlight's. */
function fullDuty(): i32 {
  const brightness = settings[Setting.Brightness];
  return 4 * brightness * brightness - 1;
}

export function applyBrightness(): void {
  Port.write(PORT_BACKLIGHT, fullDuty());
}

export function dimBacklight(): void {
  Port.write(PORT_BACKLIGHT, 1 + fullDuty() / DIM_DIVISOR);
}
