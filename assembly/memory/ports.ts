/** The interface's words, by the addresses in interface.ts. */
@unmanaged
export class Port {
  @inline
  static read(address: usize): i32 {
    return load<i32>(address);
  }

  @inline
  static write(address: usize, value: i32): void {
    store<i32>(address, value);
  }

  @inline
  static increase(address: usize): void {
    store<i32>(address, load<i32>(address) + 1);
  }
}
