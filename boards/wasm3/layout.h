// Where a module's parts lie in RAM, which its translation depends on.
#pragma once

#include <stdint.h>

/** C stack kept clear for interrupts, for wasm3's operations in C, and for a call's arguments. */
#define STACK_MARGIN_BYTES 2048

/** RAM holds the globals, the table, each function's address, and then linear memory. */
typedef struct {
  uintptr_t ram;
  /** From the start of linear memory, and so negative. */
  int32_t globals_at, table_at, entries_at;
  uint32_t table_size, memory_bytes;
} layout_t;

static inline uint8_t *memory_of(const layout_t *layout) {
  return (uint8_t *)(layout->ram - layout->globals_at);
}
