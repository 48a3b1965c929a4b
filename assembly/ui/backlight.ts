// What the settings ask of the host's panel: its backlight, and its scan.
import { PORT_BACKLIGHT, PORT_SCAN_HZ, PORT_USUAL_SCAN_HZ } from '../interface';
import { Port } from '../memory/ports';
import { FASTEST_SCAN_HZ, Setting, settings } from '../save/settings';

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

export function applyScan(): void {
  Port.write(PORT_SCAN_HZ, settings[Setting.Scan]);
}

/** Whether the host's panel could be redrawn more often than it usually is. */
export function canScanFaster(): bool {
  const usual = Port.read(PORT_USUAL_SCAN_HZ);
  return usual != 0 && usual < FASTEST_SCAN_HZ;
}

export function scanHz(): i32 {
  const chosen = settings[Setting.Scan];
  return chosen != 0 ? chosen : Port.read(PORT_USUAL_SCAN_HZ);
}
