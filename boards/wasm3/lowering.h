// Turns each of wasm3's operations into steps. Where wasm3 reads a constant from a slot, a step
// has it in its code; a comparison becomes one step with the branch that tests it.
#pragma once

#include "port.h"

#include "m3_env.h"

#include "layout.h"
#include "mark.h"

#define NOT_WRITTEN 0

typedef enum { SLOT, NUMBER, POINTER } word_kind_t;

/** An operation, with all that wasm3 gave for it. */
typedef struct {
  const operation_t *operation;
  /** Branches may come here. */
  mark_t *label;
  mark_t *branch;
  /** The accumulator holds a value that is wanted afterwards. */
  bool keeps_accumulator;
  uint8_t word_count;
  word_kind_t kinds[4];
  uint32_t words[4];
} instruction_t;

static inline bool is_branch(kind_t kind) {
  return kind == BRANCH || kind == REPEAT || kind == BRANCH_IF || kind == BRANCH_UNLESS;
}

/** Starts on a function. */
void lowering_start(const M3Compilation *compilation, const layout_t *layout);

/** For a `br_table` that can be reached, returns the position of its blank distances. */
uint32_t lower(const instruction_t *instruction);

void lowering_finish(void);
