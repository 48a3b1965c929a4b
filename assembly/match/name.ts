// A player's name is a number, so that whatever a save or a rival gives spells only letters and digits.

/** NAME_LENGTH digits in base SIGN_COUNT, the first sign lowest. A digit of 0 is no sign. */
export type Name = i32;

export const NO_NAME: Name = 0;
export const NAME_LENGTH = 3;
export const SIGN_COUNT = 37;
export const LAST_NAME: Name = SIGN_COUNT * SIGN_COUNT * SIGN_COUNT - 1;

export const NAME_SIGNS = text('-ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789');

/** Its characters in ASCII, the first in the lowest byte. */
export function spellingOf(name: Name): u32 {
  let spelling: u32 = 0;
  for (let shift = 0; name != NO_NAME; name /= SIGN_COUNT) {
    if (name % SIGN_COUNT == 0) continue;
    spelling |= (<u32>load<u8>(NAME_SIGNS + (name % SIGN_COUNT))) << shift;
    shift += 8;
  }
  return spelling;
}
