/** An array at a known address, with no header, no length and no allocator behind it. */
@unmanaged
export class Table<T> {
  [key: number]: T;

  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(this.addressOf(index));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(this.addressOf(index), value);
  }

  @inline
  addressOf(index: i32): usize {
    return changetype<usize>(this) + ((<usize>index) << alignof<T>());
  }

  /** The same memory, counted from `index`. */
  @inline
  from(index: i32): Table<T> {
    return changetype<Table<T>>(this.addressOf(index));
  }

  @inline
  copy(source: Table<T>, count: i32): void {
    memory.copy(changetype<usize>(this), changetype<usize>(source), (<usize>count) << alignof<T>());
  }

  @inline
  clear(count: i32): void {
    memory.fill(changetype<usize>(this), 0, (<usize>count) << alignof<T>());
  }
}

/** Records of one unmanaged class, side by side. */
@unmanaged
export class Records<T> {
  [key: number]: T;

  @inline
  @operator('[]')
  get(index: i32): T {
    return changetype<T>(changetype<usize>(this) + <usize>index * offsetof<T>());
  }
}

/** ASCII bytes ending with 0, as `text('...')` gives them. */
export type Text = usize;

/** What `pack` makes of an array of numbers, texts or records. It knows its length. */
@unmanaged
export class List<T> extends Table<T> {
  @inline
  get count(): i32 {
    return load<i32>(changetype<usize>(this) - sizeof<i32>());
  }
}

/** What `pack` makes of an array of object literals. It knows its length. */
@unmanaged
export class Rows<T> extends Records<T> {
  @inline
  get count(): i32 {
    return load<i32>(changetype<usize>(this) - sizeof<i32>());
  }
}

/** The next (1) or the previous (-1) index among `count`, and round at the ends. */
export function cycle(index: i32, direction: i32, count: i32): i32 {
  return (index + count + direction) % count;
}

/** Sets a record's named fields to 0. */
export function clearRecord<T>(record: T): void {
  memory.fill(changetype<usize>(record), 0, offsetof<T>());
}

/** Copies a record's named fields. */
export function copyRecord<T>(target: T, source: T): void {
  memory.copy(changetype<usize>(target), changetype<usize>(source), offsetof<T>());
}
