// The board's flash, where the translated module, the save log and the replay log lie.
#pragma once

#include "module/problem.h"
#include "save_log.h"

/** Whether the flash may be used at all. Until it passes, nothing past the firmware is even read.
 */
problem_t flash_check(void);

typedef struct {
  /** The JEDEC id: the maker, the type and the size, a byte each. */
  uint32_t id;
  uint32_t bytes;
  /** How code is read from it: with which command, and at the system clock over what. */
  uint32_t read_command, divider;
} flash_facts_t;

flash_facts_t flash_facts(void);

/** An erase stops everything for up to 2 s. `after` is called while interrupts are still off. */
void flash_around_erase(void (*before)(void), void (*after)(void));

extern const flash_t SAVE_FLASH, REPLAY_FLASH;

// Offsets are from FLASH_TRANSLATION.
void translation_flash_erase_block(uint32_t offset);
void translation_flash_program_page(uint32_t offset, const uint8_t *page);
