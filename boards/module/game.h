// The WebAssembly module, run by wasm3. Nothing that it says is trusted before it is checked.
#pragma once

#include "shim/painter.h"
#include "storage/cart.h"

/** Checks and loads the whole module, so that play never waits for it or runs out of RAM. */
problem_t game_load(const cart_t *cart);

/** Starts the module at time 0. */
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
