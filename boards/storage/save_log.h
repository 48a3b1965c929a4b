// Saves, as an append-only log in flash. docs/firmware.md has the format and the reasoning.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "constants.h"

/** A region of flash that holds a log. Offsets are from its start. */
typedef struct {
  const uint8_t *bytes;
  void (*erase_sector)(uint32_t offset);
  void (*program_page)(uint32_t offset, const uint8_t *page);
} flash_t;

/** A game's newest whole save, in place, or NULL. A game id is CART_GAME_ID_BYTES long. */
const uint8_t *save_log_find(const flash_t *flash, const char *game_id, uint32_t *length);

/**
 * Stores up to SAVE_CAPACITY bytes. Wherever the power is cut, the old save or the new one is
 * left. Returns false if the flash is too worn to take it.
 */
bool save_log_store(const flash_t *flash, const char *game_id, const uint8_t *save,
                    uint32_t length);
