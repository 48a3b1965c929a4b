// The WebAssembly module, as its interface shows it. Nothing it says is trusted before it is
// checked.
#pragma once

#include "constants.h"
#include "engine.h"

/** Laid out as the module interface says. */
typedef struct {
  const uint16_t *glyphs;
  const uint8_t *inks;
  uint32_t ink_count;
} art_t;

#define COMMAND_TRAPPED (-1)

/** The loop's way to give a COMMAND_ in play. Returns a RESULT_, or COMMAND_TRAPPED, which ends
 * play. */
typedef int32_t (*give_command_t)(int32_t id, int32_t argument);

problem_t game_load(const program_t *program, const loading_t *loading);
uint32_t game_free_ram_bytes(void);

/** Starts the module at time 0. `save` may be NULL. */
problem_t game_boot(uint32_t entropy, const uint8_t *save, uint32_t save_length);

/** `wait_ms` is the time until the next call is due, or NO_DEADLINE. */
problem_t game_update(uint32_t now_ms, uint32_t held, int32_t *wait_ms);

/** `result` is a RESULT_. A module with no command() refuses everything. */
problem_t game_command(uint32_t now_ms, int32_t id, int32_t argument, int32_t *result);

/** Reads a PORT_ word. */
uint32_t game_port(uint32_t address);
void game_set_port(uint32_t address, uint32_t value);
/** A part of the module's memory, or NULL if it lies outside. */
uint8_t *game_memory(uint32_t address, uint32_t bytes);
const uint16_t *game_screen(void);
art_t game_art(void);
/** Its length is PORT_SAVE_LENGTH. */
const uint8_t *game_save(void);
