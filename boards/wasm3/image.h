// A translated module: all that is needed to run it, but for its data, which stays in the .wasm.
// An image_t is followed by the globals' first values, the table, the data segments and then the
// functions, those that most deserve RAM first.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "layout.h"
#include "module/engine.h"

typedef struct {
  layout_t layout;
  uint32_t segment_count, function_count;
  /** Functions' numbers, or NO_FUNCTION. */
  uint32_t entries[ENTRY_COUNT];
  uint32_t rest[];
} image_t;

typedef struct {
  uint32_t address, wasm_offset, bytes;
} segment_t;

typedef struct {
  uint32_t number, bytes;
  uint32_t code[];
} function_t;

// These return NULL, or one of wasm3's errors, or a sentence.

/** Parses a module in scratch memory, to run in the RAM from `ram` with at most `memory_bytes`. */
const char *image_parse(const uint8_t *wasm, size_t length, uintptr_t ram, uint32_t memory_bytes);
/** Translates it to the spool, with what is left of scratch memory. */
const char *image_write(void);

// Of the module last parsed.
const layout_t *image_layout(void);
uint32_t image_code_bytes(void);
uint32_t image_code_bytes_done(void);
