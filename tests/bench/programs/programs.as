// The programs of programs.c in AssemblyScript, statement for statement, as part of a toy module.
const SORTED_COUNT: u32 = 256;
const SIEVE_COUNT: u32 = 4096;
const SIEVE = 0x4000;
const SORTED = SIEVE + SIEVE_COUNT;

function tak(x: i32, y: i32, z: i32): u32 {
  return y < x ? tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y)) + 1 : z;
}

function calls(seed: u32): u32 {
  return tak(seed + 9, 6, 0);
}

function memoryWork(seed: u32): u32 {
  let count: u32 = 0;
  for (let number: u32 = 2; count < SORTED_COUNT; number++) {
    if (load<u8>(number, SIEVE)) continue;
    for (let at = number * 2; at < SIEVE_COUNT; at += number) store<u8>(at, 1, SIEVE);
    const value = (number * 40503 + seed) & 0xffff;
    let at = count++;
    for (; at > 0 && load<u16>(2 * (at - 1), SORTED) > value; at--) {
      store<u16>(2 * at, load<u16>(2 * (at - 1), SORTED), SORTED);
    }
    store<u16>(2 * at, value, SORTED);
  }
  let sum: u32 = 0;
  for (let at: u32 = 0; at < SORTED_COUNT; at++) sum = sum * 31 + load<u16>(2 * at, SORTED);
  return sum;
}

function bitWork(seed: u32): u32 {
  let crc: u32 = 0;
  for (let round = 0; round < 1500; round++) {
    seed ^= seed << 13;
    seed ^= seed >> 17;
    seed ^= seed << 5;
    crc ^= seed & 0xff;
    for (let bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return crc;
}

function runProgram(number: u32, seed: u32): u32 {
  return number == 0 ? calls(seed) : number == 1 ? memoryWork(seed) : bitWork(seed);
}
