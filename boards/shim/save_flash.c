#include "save_flash.h"

#include "hardware/flash.h"
#include "hardware/regs/addressmap.h"
#include "hardware/sync.h"

#include "buttons.h"
#include "clock.h"

#define LOG_OFFSET (FLASH_SAVES - XIP_BASE)
static_assert(FLASH_PAGE_BYTES == FLASH_PAGE_SIZE && FLASH_SECTOR_BYTES == FLASH_SECTOR_SIZE, "");

// While the flash is busy no code can run from it, so interrupts wait.

static void erase_sector(uint32_t offset) {
  clock_feed_watchdog();
  const uint32_t interrupts = save_and_disable_interrupts();
  flash_range_erase(LOG_OFFSET + offset, FLASH_SECTOR_BYTES);
  buttons_catch_up();
  restore_interrupts(interrupts);
}

static void program_page(uint32_t offset, const uint8_t *page) {
  const uint32_t interrupts = save_and_disable_interrupts();
  flash_range_program(LOG_OFFSET + offset, page, FLASH_PAGE_BYTES);
  restore_interrupts(interrupts);
}

const flash_t SAVE_FLASH = {(const uint8_t *)FLASH_SAVES, erase_sector, program_page};
