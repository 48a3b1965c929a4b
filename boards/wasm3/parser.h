// Reads a module's sections. wasm3 parses the types, memory, globals and data. The functions are
// only indexed, since wasm3's record of each would fill RAM for a module of many small ones.
#pragma once

#include "port.h"

#include "m3_env.h"

#include "module/engine.h"

typedef struct {
  bytes_t at, end;
} span_t;

/** Uses scratch memory. The module's `functions` stay NULL. */
M3Result parser_read(bytes_t wasm, size_t length, IM3Module *module);

// Of the module last read.

size_t parser_code_bytes(void);
/** The custom section that lists functions' numbers, those that most deserve RAM first. */
span_t parser_hot_functions(void);
uint32_t parser_find_export(const char *name);

/** A record of a function, for wasm3 to translate. */
M3Function parser_function(uint32_t number);
/**
 * A record that lasts until the next call, or NULL, for wasm3 to translate a call to. It has one
 * more than the function's number where its translation's address would be.
 */
IM3Function parser_callee(uint32_t number);

/** From 1 up, and the same for equal types. */
uint32_t parser_type_number(const M3FuncType *type);

/** With no imports, an expression that sets something up can only be a constant. */
M3Result parser_read_constant(i64 *value, bytes_t *at, bytes_t end);
