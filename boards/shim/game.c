#include "game.h"

#include <string.h>

#include "../wasm3/port.h"

#include "m3_env.h"

/** For the locals and constants of every function in a chain of calls. */
#define SLOT_STACK_BYTES 4096

static IM3Function boot_function, update_function, command_function;
static uint8_t *memory;
static uint32_t memory_bytes;

static problem_t bad_module(const char *detail) { return (problem_t){"Bad module", detail}; }

static problem_t problem_from(M3Result error) {
  if (!error) return NO_PROBLEM;
  if (error == m3Err_mallocFailed || error == m3Err_mallocFailedCodePage) {
    return (problem_t){"Out of memory", "The module's code is too large to translate."};
  }
  if (error == m3Err_unknownOpcode)
    return bad_module("It uses floats, or an instruction that wasm3 lacks.");
  static const char TRAP[] = "[trap] ";
  if (strncmp(error, TRAP, strlen(TRAP)) == 0)
    return (problem_t){"Game trap", error + strlen(TRAP)};
  return bad_module(error);
}

static M3Result translate(const cart_t *cart, IM3Runtime *runtime) {
  IM3Environment environment = m3_NewEnvironment();
  *runtime = environment ? m3_NewRuntime(environment, SLOT_STACK_BYTES, NULL) : NULL;
  if (!*runtime) return m3Err_mallocFailed;
  // A whole page of 64 KB would not fit. Bounds checks count on a whole number of words.
  (*runtime)->memoryLimit = (cart->memory_bytes + 3) & ~3u;

  IM3Module module;
  M3Result error = m3_ParseModule(environment, &module, cart->wasm, cart->length);
  if (error) return error;
  if (module->memoryImported || module->memoryInfo.initPages == 0) return "It has no memory.";
  // Memory that cannot grow never moves.
  module->memoryInfo.maxPages = module->memoryInfo.initPages;
  error = m3_LoadModule(*runtime, module);
  return error ? error : m3_CompileModule(module);
}

static IM3Function find_function(IM3Runtime runtime, const char *name, uint32_t arguments,
                                 uint32_t results) {
  IM3Function function;
  if (m3_FindFunction(&function, runtime, name)) return NULL;
  bool fits = m3_GetArgCount(function) == arguments && m3_GetRetCount(function) == results &&
              (results == 0 || m3_GetRetType(function, 0) == c_m3Type_i32);
  while (fits && arguments--) fits = m3_GetArgType(function, arguments) == c_m3Type_i32;
  return fits ? function : NULL;
}

problem_t game_load(const cart_t *cart) {
  IM3Runtime runtime;
  problem_t problem = cart_check(cart);
  if (!problem.title) problem = problem_from(translate(cart, &runtime));
  if (problem.title) return problem;

  memory = m3_GetMemory(runtime, &memory_bytes, 0);
  boot_function = find_function(runtime, "boot", 2, 0);
  update_function = find_function(runtime, "update", 2, 1);
  command_function = find_function(runtime, "command", 3, 1);
  if (!boot_function || !update_function) return bad_module("It lacks boot() or update().");
  return NO_PROBLEM;
}

static bool is_table(uint32_t address, uint32_t bytes, uint32_t alignment) {
  return address % alignment == 0 && address <= memory_bytes && bytes <= memory_bytes - address;
}

problem_t game_boot(uint32_t entropy, const uint8_t *save, uint32_t save_length) {
  if (save) {
    memcpy(memory + INBOX, save, save_length);
    memcpy(memory + PORT_INBOX_LENGTH, &save_length, sizeof save_length);
  }
  game_set_port(PORT_HOST_FLAGS, game_port(PORT_HOST_FLAGS) | HOST_KEEPS_REPLAYS);
  const M3Result error = m3_CallV(boot_function, 0, entropy);
  if (error) return problem_from(error);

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
  M3Result error = m3_CallV(update_function, now_ms, held);
  if (!error) error = m3_GetResultsV(update_function, wait_ms);
  if (error) return problem_from(error);
  if (game_port(PORT_SAVE_LENGTH) > SAVE_CAPACITY) return bad_module("Its save is too long.");
  return NO_PROBLEM;
}

problem_t game_command(uint32_t now_ms, int32_t id, int32_t argument, int32_t *result) {
  *result = RESULT_REFUSED;
  if (!command_function) return NO_PROBLEM;
  const M3Result error = m3_CallV(command_function, now_ms, id, argument);
  return problem_from(error ? error : m3_GetResultsV(command_function, result));
}

uint32_t game_port(uint32_t address) { return *(const uint32_t *)(memory + address); }

void game_set_port(uint32_t address, uint32_t value) { *(uint32_t *)(memory + address) = value; }

uint8_t *game_memory(uint32_t address, uint32_t bytes) {
  return is_table(address, bytes, 1) ? memory + address : NULL;
}

const uint16_t *game_screen(void) { return (const uint16_t *)(memory + SCREEN); }

art_t game_art(void) {
  // A cell has one byte for its ink, so any more are out of its reach.
  return (art_t){(const uint16_t *)(memory + game_port(PORT_GLYPHS)), memory + game_port(PORT_INKS),
                 M3_MIN(game_port(PORT_INK_COUNT), 256)};
}

const uint8_t *game_save(void) { return memory + SAVE; }
