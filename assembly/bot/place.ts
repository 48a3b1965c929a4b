import { SHAPE_MASK } from '../engine/shapes';

/**
 * Where a piece is, in one word, so that lists of places are cheap to keep and compare. Its bytes,
 * from the lowest: the piece without its tint, the column and the row of its box, and its marks.
 */
export type Place = i32;
export const NOWHERE: Place = 0;

// The marks. The lowest two bits are the kind of spin that brings the piece there.
const SPIN_SHIFT = 24;
/** It takes a soft drop and then a move or a turn. */
export const TUCKED = 1 << 26;
/** It takes two such moves. The search goes no further from here. */
export const TUCKED_TWICE = 1 << 27;
/** Too poor to lock in, but perhaps on the way to a better place. */
export const ON_THE_WAY = 1 << 28;

@unmanaged
export class Places {
  @inline
  static at(piece: i32, x: i32, y: i32): Place {
    return (piece & SHAPE_MASK) | ((x & 0xff) << 8) | ((y & 0xff) << 16);
  }

  @inline
  static withSpin(place: Place, spin: i32): Place {
    return place | (spin << SPIN_SHIFT);
  }

  @inline
  static piece(place: Place): i32 {
    return place & SHAPE_MASK;
  }

  @inline
  static x(place: Place): i32 {
    return <i8>(place >> 8);
  }

  @inline
  static y(place: Place): i32 {
    return <i8>(place >> 16);
  }

  @inline
  static spin(place: Place): i32 {
    return (place >> SPIN_SHIFT) & 3;
  }
}
