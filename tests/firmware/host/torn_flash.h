// A flash of CHIP_BYTES whose power can be cut in the middle of any operation.
#pragma once

#include <setjmp.h>

#include "check.h"
#include "storage/save_log.h"

#define SECTORS (CHIP_BYTES / FLASH_SECTOR_BYTES)
#define NO_CUT (-1)

static _Alignas(4) uint8_t chip[CHIP_BYTES];
static unsigned erases[SECTORS], operations;
/** Sectors among the first 32 in which programming has no effect. */
static uint32_t worn_out;
static int operations_until_cut = NO_CUT;
static jmp_buf power_cut;

/** Moves bits towards `target`. A cut leaves none, a few, half, most or all of them moved. */
static void change(uint8_t *bytes, const uint8_t *target, uint32_t length) {
  operations++;
  if (operations_until_cut == NO_CUT || operations_until_cut-- > 0) {
    memcpy(bytes, target, length);
    return;
  }
  static const uint32_t CHANCES_IN_1000[] = {0, 2, 500, 998, 1000};
  const uint32_t chance = CHANCES_IN_1000[random_below(5)];
  const uint32_t reach = random_below(2) ? length : random_below(length);
  for (uint32_t at = 0; at < reach; at++) {
    const uint8_t moved = random_below(1000) < chance ? 0xff : chance ? random_below(256) : 0;
    if (chance > 500 || random_below(500) < chance) bytes[at] ^= (bytes[at] ^ target[at]) & moved;
  }
  longjmp(power_cut, 1);
}

static void erase_sector(uint32_t offset) {
  CHECK(offset % FLASH_SECTOR_BYTES == 0 && offset < sizeof chip);
  uint8_t erased[FLASH_SECTOR_BYTES];
  memset(erased, 0xff, sizeof erased);
  erases[offset / FLASH_SECTOR_BYTES]++;
  change(chip + offset, erased, sizeof erased);
}

static void program_page(uint32_t offset, const uint8_t *page) {
  CHECK(offset % FLASH_PAGE_BYTES == 0 && offset < sizeof chip);
  for (uint32_t at = 0; at < FLASH_PAGE_BYTES; at++) CHECK(chip[offset + at] == 0xff);
  const uint32_t sector = offset / FLASH_SECTOR_BYTES;
  if (sector >= 32 || !(worn_out >> sector & 1)) change(chip + offset, page, FLASH_PAGE_BYTES);
}

static const flash_t FLASH = {chip, erase_sector, program_page};

static void start_blank(void) { memset(chip, 0xff, sizeof chip); }
