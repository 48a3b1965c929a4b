import { PORT_HOST_FLAGS, PORT_MISSING_BUTTONS } from '../interface';
import { Port } from './ports';

/** What the host has told us. */
@unmanaged
class Host {
  entropy: u32;
  nowMs: u32;
  /** Time since boot, up to the timer being run. */
  uptimeMs: u32;
  held: i32;
  staysAwake: i32;

  /** Takes a HOST_ bit. */
  says(flag: i32): bool {
    return (Port.read(PORT_HOST_FLAGS) & flag) != 0;
  }

  /** Those of these BUTTON_ bits that exist. */
  buttonsAmong(buttons: i32): i32 {
    return buttons & ~Port.read(PORT_MISSING_BUTTONS);
  }
}

export const host = changetype<Host>(memory.data(offsetof<Host>(), 4));
