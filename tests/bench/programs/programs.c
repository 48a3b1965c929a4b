// The programs of programs.as as native code, linked in place of the shim's play().
#include <stdint.h>

#include "module/problem.h"

#define SORTED_COUNT 256
#define SIEVE_COUNT 4096

static uint8_t sieve[SIEVE_COUNT];
static uint16_t sorted[SORTED_COUNT];

static __attribute__((noinline)) uint32_t tak(int32_t x, int32_t y, int32_t z) {
  return y < x ? tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y)) + 1 : (uint32_t)z;
}

static uint32_t calls(uint32_t seed) { return tak(seed + 9, 6, 0); }

static uint32_t memory_work(uint32_t seed) {
  uint32_t count = 0;
  for (uint32_t number = 2; count < SORTED_COUNT; number++) {
    if (sieve[number]) continue;
    for (uint32_t at = number * 2; at < SIEVE_COUNT; at += number) sieve[at] = 1;
    const uint32_t value = (number * 40503 + seed) & 0xffff;
    uint32_t at = count++;
    for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
    sorted[at] = value;
  }
  uint32_t sum = 0;
  for (uint32_t at = 0; at < SORTED_COUNT; at++) sum = sum * 31 + sorted[at];
  return sum;
}

static uint32_t bit_work(uint32_t seed) {
  uint32_t crc = 0;
  for (int round = 0; round < 1500; round++) {
    seed ^= seed << 13;
    seed ^= seed >> 17;
    seed ^= seed << 5;
    crc ^= seed & 0xff;
    for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (0xedb88320 & -(crc & 1));
  }
  return crc;
}

/** The benchmark breaks here, so GCC must neither inline it nor know its arguments. */
__attribute__((noipa)) uint32_t run_program(uint32_t number, uint32_t seed) {
  return number == 0 ? calls(seed) : number == 1 ? memory_work(seed) : bit_work(seed);
}

problem_t __wrap_play(void) {
  for (uint32_t number = 0; number < 3; number++) run_program(number, 1);
  return (problem_t){"Done", "The programs have run."};
}
