#include "save_flash.h"

#include "hardware/flash.h"
#include "hardware/regs/addressmap.h"
#include "hardware/sync.h"
#if PICO_RP2350
#include "hardware/structs/qmi.h"
#else
#include "hardware/structs/ssi.h"
#endif

static_assert(FLASH_PAGE_BYTES == FLASH_PAGE_SIZE && FLASH_SECTOR_BYTES == FLASH_SECTOR_SIZE &&
                  FLASH_BLOCK_BYTES == FLASH_BLOCK_SIZE,
              "");

#define READ_JEDEC_ID 0x9f
#define READ_QUAD 0xeb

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

flash_facts_t flash_facts(void) {
  const uint8_t question[4] = {READ_JEDEC_ID};
  uint8_t answer[sizeof question];
  const uint32_t interrupts = save_and_disable_interrupts();
  flash_do_cmd(question, answer, sizeof question);
  restore_interrupts(interrupts);
  flash_facts_t facts = {.id = answer[1] << 16 | answer[2] << 8 | answer[3],
                         .bytes = answer[3] < 32 ? 1u << answer[3] : 0};
#if PICO_RP2350
  facts.read_command = qmi_hw->m[0].rcmd & QMI_M0_RCMD_PREFIX_BITS;
  facts.divider = qmi_hw->m[0].timing & QMI_M0_TIMING_CLKDIV_BITS;
#else
  // A quad read gives its command only once, so the register holds something else by now.
  const bool is_quad = (ssi_hw->ctrlr0 & SSI_CTRLR0_SPI_FRF_BITS) >> SSI_CTRLR0_SPI_FRF_LSB ==
                       SSI_CTRLR0_SPI_FRF_VALUE_QUAD;
  facts.read_command = is_quad ? READ_QUAD : ssi_hw->spi_ctrlr0 >> SSI_SPI_CTRLR0_XIP_CMD_LSB;
  facts.divider = ssi_hw->baudr;
#endif
  return facts;
}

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
