#include "image.h"

#include "emitter.h"
#include "parser.h"
#include "scratch.h"
#include "spool.h"
#include "writer.h"

#include "m3_exception.h"

/** Scratch memory that is left for wasm3 to copy a function's constants to. */
#define CONSTANTS_BYTES (d_m3MaxConstantTableSize * sizeof(m3slot_t) + 8)

// From steps.S.
const char *call_on_stack(const char *(*function)(void), void *stack_top);

static IM3Module module;
static image_t head;
static uint32_t *table;
/** One bit for each function. */
static uint8_t *is_written;
static mark_t *marks;
static M3Function function;
static uint32_t code_bytes_done;

const layout_t *image_layout(void) { return &head.layout; }

uint32_t image_code_bytes(void) { return parser_code_bytes(); }

uint32_t image_code_bytes_done(void) {
  return code_bytes_done + (function.wasm ? module->runtime->compilation.wasm - function.wasm : 0);
}

/** Finds the table's size; or fills the table, once it has been allocated. */
static M3Result read_elements(void) {
  M3Result result = NULL;
  bytes_t at = module->elementSection, end = module->elementSectionEnd;
  for (u32 segment = 0; segment < module->numElementSegments; segment++) {
    u32 kind, count, number;
    i64 first;
    _(ReadLEB_u32(&kind, &at, end));
    _throwif("element table index must be zero", kind != 0);
    _(parser_read_constant(&first, &at, end));
    _(ReadLEB_u32(&count, &at, end));
    _throwif("table overflow", first < 0 || first > d_m3MaxSaneTableSize - (i64)count);
    head.layout.table_size = M3_MAX(head.layout.table_size, (u32)first + count);
    for (u32 index = first; count > 0; index++, count--) {
      _(ReadLEB_u32(&number, &at, end));
      _throwif("function index out of range", number >= module->numFunctions);
      if (table) table[index] = number << 16 | parser_type_number(parser_function(number).funcType);
    }
  }
_catch:
  return result;
}

static uint32_t find_entry(const char *name, uint32_t arguments, uint32_t results) {
  const uint32_t number = parser_find_export(name);
  if (number == NO_FUNCTION) return NO_FUNCTION;
  const M3FuncType *const type = parser_function(number).funcType;
  bool fits = type->numArgs == arguments && type->numRets == results;
  for (uint32_t at = 0; fits && at < arguments + results; at++) {
    fits = type->types[at] == c_m3Type_i32;
  }
  return fits ? number : NO_FUNCTION;
}

static M3Result find_entries(void) {
  head.entries[ENTRY_START] = module->startFunction;
  head.entries[ENTRY_BOOT] = find_entry("boot", 2, 0);
  head.entries[ENTRY_UPDATE] = find_entry("update", 2, 1);
  head.entries[ENTRY_COMMAND] = find_entry("command", 3, 1);
  if (head.entries[ENTRY_BOOT] != NO_FUNCTION && head.entries[ENTRY_UPDATE] != NO_FUNCTION) {
    return NULL;
  }
  return "It lacks boot() or update().";
}

static void lay_out(uintptr_t ram, uint32_t memory_bytes) {
  layout_t *const layout = &head.layout;
  layout->ram = ram;
  layout->entries_at = -(sizeof(M3MemoryHeader) + module->numFunctions * sizeof(pc_t));
  layout->table_at = layout->entries_at - layout->table_size * sizeof *table;
  layout->globals_at = layout->table_at - module->numGlobals * sizeof(uint64_t);
  // Whole pages of 64 KB would not fit. Bounds checks count on a whole number of words.
  const uint64_t declared = (uint64_t)module->memoryInfo.initPages * d_m3MemPageSize;
  layout->memory_bytes = M3_MIN(declared, (memory_bytes + 3) & ~3u);
}

const char *image_parse(const uint8_t *wasm, size_t length, uintptr_t ram, uint32_t memory_bytes) {
  M3Result result;
  _(parser_read(wasm, length, &module));
  _throwif("It has no memory.", module->memoryInfo.initPages == 0);
  _(find_entries());

  _(read_elements());
  table = scratch_allocate(head.layout.table_size * sizeof *table);
  is_written = scratch_allocate(module->numFunctions / 8 + 1);
  _throwifnull(table && is_written && writer_start());
  _(read_elements());
  lay_out(ram, memory_bytes);
  head.segment_count = module->numDataSegments;
  head.function_count = module->numFunctions;
_catch:
  return result;
}

static M3Result write_globals(void) {
  M3Result result = NULL;
  for (const M3Global *global = module->globals; global < module->globals + module->numGlobals;
       global++) {
    bytes_t at = global->initExpr;
    i64 value;
    _(parser_read_constant(&value, &at, at + global->initExprSize));
    spool_add_all(&value, sizeof value);
  }
_catch:
  return result;
}

static M3Result write_segments(void) {
  M3Result result = NULL;
  for (u32 index = 0; index < module->numDataSegments; index++) {
    const M3DataSegment *const data = &module->dataSegments[index];
    bytes_t at = data->initExpr;
    i64 address;
    _(parser_read_constant(&address, &at, at + data->initExprSize));
    _throwif("data segment out of bounds",
             address < 0 || address > (i64)head.layout.memory_bytes - data->size);
    const segment_t segment = {address, data->data - module->wasmStart, data->size};
    spool_add_all(&segment, sizeof segment);
  }
_catch:
  return result;
}

static M3Result write_function(uint32_t number) {
  if (is_written[number / 8] >> number % 8 & 1) return NULL;
  is_written[number / 8] |= 1 << number % 8;
  spool_add(number);
  const uint32_t bytes_at = spool_add(SPOOL_BLANK);
  const uint32_t room_at = spool_add(SPOOL_BLANK);
  function = parser_function(number);
  const M3Result error = emitter_translate(&function, &head.layout, marks);
  if (error) return error;
  spool_fill(bytes_at, spool_length() - room_at);
  spool_fill(room_at, function.maxStackSlots * sizeof(m3slot_t) + STACK_MARGIN_BYTES);
  code_bytes_done += function.wasmEnd - function.wasm;
  function.wasm = NULL;
  return spool_failure();
}

static M3Result write_functions(void) {
  M3Result error = NULL;
  // The list is only advice, so whatever is wrong with it is passed over.
  span_t hot = parser_hot_functions();
  for (u32 number; !error && hot.at < hot.end && !ReadLEB_u32(&number, &hot.at, hot.end);) {
    if (number < module->numFunctions) error = write_function(number);
  }
  for (u32 number = 0; !error && number < module->numFunctions; number++) {
    error = write_function(number);
  }
  return error;
}

const char *image_write(void) {
  M3Result result;
  spool_add_all(&head, sizeof head);
  _(write_globals());
  spool_add_all(table, head.layout.table_size * sizeof *table);
  _(write_segments());

  // wasm3 recurses for each nested block, so it gets a stack that grows down towards its marks.
  _throwifnull(scratch_left() > CONSTANTS_BYTES + 2 * STACK_MARGIN_BYTES);
  const size_t room_bytes = scratch_left() - CONSTANTS_BYTES;
  marks = scratch_resize(NULL, room_bytes);
  _(call_on_stack(write_functions, (uint8_t *)marks + room_bytes));
_catch:
  return result;
}
