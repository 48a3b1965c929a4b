import { PORT_HOST_FLAGS } from '../interface';
import { buttons } from './buttons';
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
  buttonsAmong(these: i32): i32 {
    return these & buttons.known;
  }
}

export const host = changetype<Host>(memory.data(offsetof<Host>(), 4));
