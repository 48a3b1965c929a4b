// What runs WebAssembly. The build links one of two: wasm3/, our port, or wasm3-stock/.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "problem.h"

typedef struct {
  /** Aligned to 4, and there for as long as the module runs. */
  const uint8_t *wasm;
  uint32_t length;
  /** The most linear memory that it gets, since whole pages of 64 KB would not fit. */
  uint32_t memory_bytes;
  /** Differs between programs, for an engine that keeps its work from one start to the next. */
  uint32_t checksum;
} program_t;

/** For an engine to call while it loads. */
typedef struct {
  /** Holds the watchdog off for some seconds. */
  void (*keep_alive)(void);
  /** Only for work that is slow, and done once. */
  void (*show_progress)(uint32_t done, uint32_t total);
} loading_t;

typedef struct {
  /** It never moves or grows. */
  uint8_t *memory;
  uint32_t memory_bytes;
  /** RAM that this module could run without. */
  uint32_t free_ram_bytes;
} instance_t;

typedef enum { ENTRY_START, ENTRY_BOOT, ENTRY_UPDATE, ENTRY_COMMAND, ENTRY_COUNT } entry_t;

#define NO_FUNCTION UINT32_MAX

typedef struct {
  /** NULL if the call returned. */
  const char *message;
  /** NO_FUNCTION if the engine cannot tell. */
  uint32_t function;
} trap_t;

extern const char ENGINE_NAME[];

/** Does all the slow work that it can, so that play need not wait for it or run out of RAM. */
problem_t engine_load(const program_t *program, const loading_t *loading, instance_t *instance);

/** A module that has loaded has ENTRY_BOOT and ENTRY_UPDATE. */
bool engine_has(entry_t entry);

/** Calls a function whose arguments are all i32. `result` is NULL if it has none. */
trap_t engine_call(entry_t entry, const uint32_t *arguments, unsigned count, int32_t *result);
