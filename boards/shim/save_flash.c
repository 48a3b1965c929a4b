#include "save_flash.h"

#include "hardware/flash.h"
#include "hardware/regs/addressmap.h"
#include "hardware/sync.h"

#include "buttons.h"
#include "clock.h"

static_assert(FLASH_PAGE_BYTES == FLASH_PAGE_SIZE && FLASH_SECTOR_BYTES == FLASH_SECTOR_SIZE, "");

// While the flash is busy no code can run from it, so interrupts wait.

static void erase_at(uint32_t address) {
  clock_feed_watchdog();
  const uint32_t interrupts = save_and_disable_interrupts();
  flash_range_erase(address - XIP_BASE, FLASH_SECTOR_BYTES);
  buttons_catch_up();
  restore_interrupts(interrupts);
}

static void program_at(uint32_t address, const uint8_t *page) {
  const uint32_t interrupts = save_and_disable_interrupts();
  flash_range_program(address - XIP_BASE, page, FLASH_PAGE_BYTES);
  restore_interrupts(interrupts);
}

static void erase_save(uint32_t offset) { erase_at(FLASH_SAVES + offset); }

static void program_save(uint32_t offset, const uint8_t *page) {
  program_at(FLASH_SAVES + offset, page);
}

static void erase_replay(uint32_t offset) { erase_at(FLASH_REPLAYS + offset); }

static void program_replay(uint32_t offset, const uint8_t *page) {
  program_at(FLASH_REPLAYS + offset, page);
}

static void erase_translation(uint32_t offset) { erase_at(FLASH_TRANSLATION + offset); }

static void program_translation(uint32_t offset, const uint8_t *page) {
  program_at(FLASH_TRANSLATION + offset, page);
}

const flash_t TRANSLATION_FLASH = {(const uint8_t *)FLASH_TRANSLATION, erase_translation,
                                   program_translation};
const flash_t SAVE_FLASH = {(const uint8_t *)FLASH_SAVES, erase_save, program_save};
const flash_t REPLAY_FLASH = {(const uint8_t *)FLASH_REPLAYS, erase_replay, program_replay};
