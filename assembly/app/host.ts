/** What the host has told us. */
@unmanaged
class Host {
  entropy: u32;
  nowMs: u32;
  /** Time since boot, up to the timer being run. */
  uptimeMs: u32;
  held: i32;
  staysAwake: i32;
}

export const host = changetype<Host>(memory.data(offsetof<Host>(), 4));
