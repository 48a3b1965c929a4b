// What the port knows of one of wasm3's operations.
#pragma once

#include <stdint.h>

typedef enum {
  /** Run by wasm3's own C, with its operands as wasm3 gave them. */
  STOCK,
  NOTHING,
  /** A step that takes the operands as they come, and leaves its result in the accumulator. */
  COMPUTE,
  COMMUTATIVE,
  SHIFT,
  COMPARE,
  IS_ZERO,
  LOAD,
  STORE,
  SET_SLOT,
  PRESERVE_AND_SET_SLOT,
  CONSTANT,
  GET_GLOBAL,
  SET_GLOBAL,
  MEMORY_SIZE,
  MEMORY_GROW,
  BRANCH,
  REPEAT,
  BRANCH_IF,
  BRANCH_UNLESS,
  BRANCH_TABLE,
  ENTRY,
  CALL,
  CALL_INDIRECT,
  /** A step with no operands, after which nothing runs. */
  EXIT,
} kind_t;

/** Each condition is next to its opposite. */
typedef enum { EQ, NE, LT, GE, GT, LE, LO, HS, HI, LS } condition_t;

/** One form of a step, for operands in certain places. A list of them ends with a null `code`. */
typedef struct {
  const void *code;
  uint32_t places;
} form_t;

typedef struct {
  kind_t kind;
  /** Where wasm3 has each operand, the last first: 'r' in the accumulator, or 's' in a slot. */
  char places[4];
  /** A condition, or the bytes of a load or a store. */
  uint8_t detail;
  union {
    const form_t *forms;
    const void *(*stock)(void);
  };
} operation_t;
