#include "game.h"

#include <stdio.h>
#include <string.h>

/** A cell has one byte for its ink, so any more are out of its reach. */
#define MOST_INKS 256

static uint8_t *memory;
static uint32_t memory_bytes, free_ram_bytes;

static problem_t bad_module(const char *detail) { return (problem_t){"Bad module", detail}; }

static __attribute__((noinline)) problem_t problem_from(trap_t trap) {
  static char detail[80];
  if (trap.function == NO_FUNCTION) {
    snprintf(detail, sizeof detail, "%s.", trap.message);
  } else {
    snprintf(detail, sizeof detail, "%s, in function %u.", trap.message, (unsigned)trap.function);
  }
  return (problem_t){"Game trap", detail};
}

static problem_t call(entry_t entry, const uint32_t *arguments, unsigned count, int32_t *result) {
  const trap_t trap = engine_call(entry, arguments, count, result);
  return trap.message ? problem_from(trap) : NO_PROBLEM;
}

problem_t game_load(const program_t *program, const loading_t *loading) {
  instance_t instance;
  const problem_t problem = engine_load(program, loading, &instance);
  if (problem.title) return problem;
  memory = instance.memory;
  memory_bytes = instance.memory_bytes;
  free_ram_bytes = instance.free_ram_bytes;
  return engine_has(ENTRY_START) ? call(ENTRY_START, NULL, 0, NULL) : NO_PROBLEM;
}

uint32_t game_free_ram_bytes(void) { return free_ram_bytes; }

static bool is_table(uint32_t address, uint32_t bytes, uint32_t alignment) {
  return address % alignment == 0 && address <= memory_bytes && bytes <= memory_bytes - address;
}

problem_t game_boot(uint32_t entropy, const uint8_t *save, uint32_t save_length) {
  if (save) {
    memcpy(memory + INBOX, save, save_length);
    memcpy(memory + PORT_INBOX_LENGTH, &save_length, sizeof save_length);
  }
  game_set_port(PORT_HOST_FLAGS, game_port(PORT_HOST_FLAGS) | HOST_KEEPS_REPLAYS);
  const problem_t problem = call(ENTRY_BOOT, (uint32_t[]){0, entropy}, 2, NULL);
  if (problem.title) return problem;

  if (game_port(PORT_INTERFACE_VERSION) != INTERFACE_VERSION) {
    return (problem_t){"Wrong version", "The module and its header differ in interface version."};
  }
  if (!is_table(game_port(PORT_GLYPHS), GLYPH_COUNT * GLYPH_BYTES, 2)) {
    return bad_module("Its glyphs are unaligned or outside its memory.");
  }
  const uint32_t ink_count = game_art().ink_count;
  if (ink_count == 0 || !is_table(game_port(PORT_INKS), ink_count * INK_BYTES, 4)) {
    return bad_module("Its inks are missing, unaligned or outside its memory.");
  }
  return NO_PROBLEM;
}

problem_t game_update(uint32_t now_ms, uint32_t held, int32_t *wait_ms) {
  const problem_t problem = call(ENTRY_UPDATE, (uint32_t[]){now_ms, held}, 2, wait_ms);
  if (problem.title) return problem;
  if (game_port(PORT_SAVE_LENGTH) > SAVE_CAPACITY) return bad_module("Its save is too long.");
  return NO_PROBLEM;
}

problem_t game_command(uint32_t now_ms, int32_t id, int32_t argument, int32_t *result) {
  *result = RESULT_REFUSED;
  if (!engine_has(ENTRY_COMMAND)) return NO_PROBLEM;
  return call(ENTRY_COMMAND, (uint32_t[]){now_ms, id, argument}, 3, result);
}

uint32_t game_port(uint32_t address) { return *(const uint32_t *)(memory + address); }

void game_set_port(uint32_t address, uint32_t value) { *(uint32_t *)(memory + address) = value; }

uint8_t *game_memory(uint32_t address, uint32_t bytes) {
  return is_table(address, bytes, 1) ? memory + address : NULL;
}

const uint16_t *game_screen(void) { return (const uint16_t *)(memory + SCREEN); }

art_t game_art(void) {
  const uint32_t ink_count = game_port(PORT_INK_COUNT);
  return (art_t){(const uint16_t *)(memory + game_port(PORT_GLYPHS)), memory + game_port(PORT_INKS),
                 ink_count < MOST_INKS ? ink_count : MOST_INKS};
}

const uint8_t *game_save(void) { return memory + SAVE; }
