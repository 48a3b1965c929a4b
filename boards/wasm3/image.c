#include "image.h"

#include "../shim/spool.h"
#include "emitter.h"
#include "scratch.h"
#include "writer.h"

#include "m3_exception.h"

/** Lists functions' numbers in LEB128, those that most deserve RAM first. */
#define ORDER_SECTION "picomino.hot"
/** C stack kept clear for interrupts, for wasm3's operations in C, and for a call's arguments. */
#define STACK_MARGIN_BYTES 2048
/** Scratch memory that is left for wasm3 to copy a function's constants to. */
#define CONSTANTS_BYTES (d_m3MaxConstantTableSize * sizeof(m3slot_t) + 8)

static IM3Module module;
static image_t head;
static uint32_t *table;
static bytes_t order, order_end;
static uint32_t code_bytes, code_bytes_done;

const layout_t *image_layout(void) { return &head.layout; }

uint32_t image_code_bytes(void) { return code_bytes; }

uint32_t image_code_bytes_done(void) {
  const M3Compilation *const now = &module->runtime->compilation;
  const bytes_t start = now->function ? now->function->wasm : NULL;
  return code_bytes_done + (start ? now->wasm - start : 0);
}

uint32_t image_type_number(const struct M3FuncType *type) {
  uint32_t number = 0;
  while (module->funcTypes[number++] != type) continue;
  return number;
}

static M3Result on_custom_section(__attribute__((unused)) IM3Module parsed, const char *name,
                                  const uint8_t *start, const uint8_t *end) {
  if (strcmp(name, ORDER_SECTION) == 0) order = start, order_end = end;
  return NULL;
}

/** With no imports, an expression that sets something up can only be a constant. */
static M3Result read_constant(i64 *value, bytes_t *at, bytes_t end) {
  M3Result result;
  u8 opcode, ending;
  _(Read_u8(&opcode, at, end));
  _throwif(m3Err_unknownOpcode, opcode != c_waOp_i32_const && opcode != c_waOp_i64_const);
  _(ReadLEB_i64(value, at, end));
  _(Read_u8(&ending, at, end));
  _throwif(m3Err_restrictedOpcode, ending != c_waOp_end);
_catch:
  return result;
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
    _(read_constant(&first, &at, end));
    _(ReadLEB_u32(&count, &at, end));
    _throwif("table overflow", first < 0 || first > d_m3MaxSaneTableSize - (i64)count);
    head.layout.table_size = M3_MAX(head.layout.table_size, (u32)first + count);
    for (u32 index = first; count > 0; index++, count--) {
      _(ReadLEB_u32(&number, &at, end));
      _throwif("function index out of range", number >= module->numFunctions);
      if (table)
        table[index] = number << 16 | image_type_number(module->functions[number].funcType);
    }
  }
_catch:
  return result;
}

static uint32_t find_entry(const char *name, uint32_t arguments, uint32_t results) {
  const M3Function *const function = v_FindFunction(module, name);
  if (!function) return NO_FUNCTION;
  const M3FuncType *const type = function->funcType;
  bool fits = type->numArgs == arguments && type->numRets == results;
  for (uint32_t at = 0; fits && at < arguments + results; at++) {
    fits = type->types[at] == c_m3Type_i32;
  }
  return fits ? (uint32_t)(function - module->functions) : NO_FUNCTION;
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
  const IM3Environment environment = m3_NewEnvironment();
  const IM3Runtime runtime = scratch_allocate(sizeof *runtime);
  _throwifnull(environment && runtime && writer_start());
  m3_SetCustomSectionHandler(environment, on_custom_section);
  _(m3_ParseModule(environment, &module, wasm, length));
  module->runtime = runtime;
  _throwif("It has no memory.", module->memoryImported || module->memoryInfo.initPages == 0);
  _throwif(m3Err_functionImportMissing, module->numFuncImports > 0);
  _(find_entries());

  _(read_elements());
  table = scratch_allocate(head.layout.table_size * sizeof *table);
  _throwifnull(table);
  _(read_elements());
  lay_out(ram, memory_bytes);
  head.segment_count = module->numDataSegments;
  head.function_count = module->numFunctions;
  for (u32 number = 0; number < module->numFunctions; number++) {
    code_bytes += module->functions[number].wasmEnd - module->functions[number].wasm;
  }
_catch:
  return result;
}

static M3Result write_globals(void) {
  M3Result result = NULL;
  for (const M3Global *global = module->globals; global < module->globals + module->numGlobals;
       global++) {
    _throwif("It imports a global.", global->imported);
    bytes_t at = global->initExpr;
    i64 value;
    _(read_constant(&value, &at, at + global->initExprSize));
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
    _(read_constant(&address, &at, at + data->initExprSize));
    _throwif("data segment out of bounds",
             address < 0 || address > (i64)head.layout.memory_bytes - data->size);
    const segment_t segment = {address, data->data - module->wasmStart, data->size};
    spool_add_all(&segment, sizeof segment);
  }
_catch:
  return result;
}

static M3Result write_function(uint32_t number, mark_t *marks, size_t mark_count) {
  const IM3Function function = &module->functions[number];
  spool_add(number);
  const uint32_t bytes_at = spool_add(SPOOL_BLANK);
  const uint32_t room_at = spool_add(SPOOL_BLANK);
  const M3Result error = emitter_translate(function, marks, mark_count);
  if (error) return error;
  spool_fill(bytes_at, spool_length() - room_at);
  spool_fill(room_at, function->maxStackSlots * sizeof(m3slot_t) + STACK_MARGIN_BYTES);
  code_bytes_done += function->wasmEnd - function->wasm;
  function->wasm = function->wasmEnd = NULL;
  return spool_failure();
}

static M3Result write_functions(void) {
  M3Result result = NULL;
  _throwifnull(scratch_left() > CONSTANTS_BYTES);
  const size_t mark_count = (scratch_left() - CONSTANTS_BYTES) / sizeof(mark_t);
  mark_t *const marks = scratch_allocate(mark_count * sizeof(mark_t));
  for (u32 number = 0; number < module->numFunctions; number++) {
    _throwif("function body is missing", !module->functions[number].wasm);
  }
  // The order is only advice, so whatever is wrong with it is passed over.
  for (u32 number; order < order_end && !ReadLEB_u32(&number, &order, order_end);) {
    if (number >= module->numFunctions || !module->functions[number].wasm) continue;
    _(write_function(number, marks, mark_count));
  }
  for (u32 number = 0; number < module->numFunctions; number++) {
    if (module->functions[number].wasm) _(write_function(number, marks, mark_count));
  }
_catch:
  return result;
}

const char *image_write(void) {
  M3Result result;
  spool_add_all(&head, sizeof head);
  _(write_globals());
  spool_add_all(table, head.layout.table_size * sizeof *table);
  _(write_segments());
  _(write_functions());
_catch:
  return result;
}
