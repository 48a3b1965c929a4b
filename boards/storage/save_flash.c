#include "save_flash.h"

#include "hardware/flash.h"
#include "hardware/regs/addressmap.h"
#include "hardware/sync.h"
#if PICO_RP2350
#include "hardware/structs/qmi.h"
#endif

static_assert(FLASH_PAGE_BYTES == FLASH_PAGE_SIZE && FLASH_SECTOR_BYTES == FLASH_SECTOR_SIZE &&
                  FLASH_BLOCK_BYTES == FLASH_BLOCK_SIZE,
              "");

static void (*before_erase)(void), (*after_erase)(void);

problem_t flash_check(void) {
#if PICO_RP2350
  // The ROM runs a partition's program with reads moved to its start. Writes and carts are not
  // moved.
  if (qmi_hw->atrans[0] & QMI_ATRANS0_BASE_BITS) {
    return (problem_t){"Partition table", "The game needs the whole flash. Run picotool erase, "
                                          "which wipes it, and copy the UF2 again."};
  }
#endif
  return NO_PROBLEM;
}

void flash_around_erase(void (*before)(void), void (*after)(void)) {
  before_erase = before;
  after_erase = after;
}

// While the flash is busy no code can run from it, so interrupts wait.

static void erase_at(uint32_t address, uint32_t bytes) {
  before_erase();
  const uint32_t interrupts = save_and_disable_interrupts();
  flash_range_erase(address - XIP_BASE, bytes);
  after_erase();
  restore_interrupts(interrupts);
}

static void program_at(uint32_t address, const uint8_t *page) {
  const uint32_t interrupts = save_and_disable_interrupts();
  flash_range_program(address - XIP_BASE, page, FLASH_PAGE_BYTES);
  restore_interrupts(interrupts);
}

static void erase_save(uint32_t offset) { erase_at(FLASH_SAVES + offset, FLASH_SECTOR_BYTES); }

static void program_save(uint32_t offset, const uint8_t *page) {
  program_at(FLASH_SAVES + offset, page);
}

static void erase_replay(uint32_t offset) { erase_at(FLASH_REPLAYS + offset, FLASH_SECTOR_BYTES); }

static void program_replay(uint32_t offset, const uint8_t *page) {
  program_at(FLASH_REPLAYS + offset, page);
}

void translation_flash_erase_block(uint32_t offset) {
  erase_at(FLASH_TRANSLATION + offset, FLASH_BLOCK_BYTES);
}

void translation_flash_program_page(uint32_t offset, const uint8_t *page) {
  program_at(FLASH_TRANSLATION + offset, page);
}

const flash_t SAVE_FLASH = {(const uint8_t *)FLASH_SAVES, erase_save, program_save};
const flash_t REPLAY_FLASH = {(const uint8_t *)FLASH_REPLAYS, erase_replay, program_replay};
