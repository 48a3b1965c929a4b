#include "parser.h"

#include "scratch.h"

#include "m3_exception.h"

#define WASM_MAGIC 0x6d736100
#define HOT_SECTION "picomino.hot"

enum {
  CUSTOM,
  TYPES,
  IMPORTS,
  FUNCTIONS,
  MEMORY = 5,
  GLOBALS,
  EXPORTS,
  START,
  ELEMENTS,
  CODE,
  DATA
};
#define LAST_SECTION 12

// From wasm3's m3_parse.c.
M3Result ParseModuleSection(IM3Module module, u8 id, bytes_t bytes, u32 length);

static IM3Module module;
static span_t sections[LAST_SECTION + 1], hot_functions;
static bytes_t *bodies;
static u16 *type_numbers;

/** A length, and that many bytes. */
static M3Result read_span(span_t *span, span_t *from) {
  M3Result result;
  u32 length;
  _(ReadLEB_u32(&length, &from->at, from->end));
  _throwif(m3Err_wasmSectionOverrun, length > (u32)(from->end - from->at));
  *span = (span_t){from->at, from->at + length};
  from->at += length;
_catch:
  return result;
}

static bool spells(span_t span, const char *text) {
  return (size_t)(span.end - span.at) == strlen(text) && memcmp(span.at, text, strlen(text)) == 0;
}

static M3Result find_sections(span_t rest) {
  M3Result result;
  u32 magic, version;
  _(Read_u32(&magic, &rest.at, rest.end));
  _(Read_u32(&version, &rest.at, rest.end));
  _throwif(m3Err_wasmMalformed, magic != WASM_MAGIC);
  _throwif(m3Err_incompatibleWasmVersion, version != 1);
  while (rest.at < rest.end) {
    const u8 id = *rest.at++;
    _throwif(m3Err_misorderedWasmSection, id > LAST_SECTION || (id != CUSTOM && sections[id].at));
    _(read_span(&sections[id], &rest));
    if (id != CUSTOM) continue;
    span_t name = {0};
    _(read_span(&name, &sections[CUSTOM]));
    if (spells(name, HOT_SECTION)) hot_functions = sections[CUSTOM];
  }
_catch:
  return result;
}

/** A section that is absent counts as empty. */
static M3Result read_count(u32 *count, span_t *section) {
  *count = 0;
  return section->at ? ReadLEB_u32(count, &section->at, section->end) : NULL;
}

static M3Result index_functions(void) {
  M3Result result;
  span_t types = sections[FUNCTIONS], code = sections[CODE], body;
  u32 count, body_count;
  _(read_count(&count, &types));
  _(read_count(&body_count, &code));
  _throwif("mismatched function count in code section", count != body_count);
  _throwif(m3Err_mallocFailed, count > UINT16_MAX || module->numFuncTypes > UINT16_MAX);
  bodies = scratch_allocate((count + 1) * sizeof *bodies);
  type_numbers = scratch_allocate(count * sizeof *type_numbers);
  _throwifnull(bodies && type_numbers);
  for (u32 number = 0; number < count; number++) {
    u32 type;
    _(ReadLEB_u32(&type, &types.at, types.end));
    _throwif("type sig index out of bounds", type >= module->numFuncTypes);
    type_numbers[number] = type;
    bodies[number] = code.at;
    _(read_span(&body, &code));
  }
  bodies[count] = code.at;
  module->numFunctions = count;
_catch:
  return result;
}

M3Result parser_read(bytes_t wasm, size_t length, IM3Module *parsed) {
  M3Result result;
  const IM3Environment environment = m3_NewEnvironment();
  const IM3Runtime runtime = scratch_allocate(sizeof *runtime);
  *parsed = module = scratch_allocate(sizeof *module);
  _throwifnull(environment && runtime && module);
  *module = (M3Module){runtime, environment, wasm, wasm + length, .startFunction = NO_FUNCTION};
  _(find_sections((span_t){wasm, wasm + length}));

  u32 import_count;
  _(read_count(&import_count, &sections[IMPORTS]));
  _throwif("It has imports, and the firmware offers none.", import_count > 0);
  static const u8 FOR_WASM3[] = {TYPES, MEMORY, GLOBALS, START, ELEMENTS, DATA};
  for (const u8 *id = FOR_WASM3; id < FOR_WASM3 + sizeof FOR_WASM3; id++) {
    const span_t section = sections[*id];
    if (section.at) _(ParseModuleSection(module, *id, section.at, section.end - section.at));
    if (*id == TYPES) _(index_functions());
  }
_catch:
  return result;
}

size_t parser_code_bytes(void) { return bodies[module->numFunctions] - bodies[0]; }

span_t parser_hot_functions(void) { return hot_functions; }

uint32_t parser_find_export(const char *wanted) {
  span_t rest = sections[EXPORTS], name = {0};
  u32 count, number;
  u8 kind;
  if (read_count(&count, &rest)) return NO_FUNCTION;
  while (count-- > 0 && !read_span(&name, &rest) && !Read_u8(&kind, &rest.at, rest.end) &&
         !ReadLEB_u32(&number, &rest.at, rest.end)) {
    if (kind == d_externalKind_function && spells(name, wanted) && number < module->numFunctions) {
      return number;
    }
  }
  return NO_FUNCTION;
}

M3Function parser_function(uint32_t number) {
  return (M3Function){module, .wasm = bodies[number], .wasmEnd = bodies[number + 1],
                      .funcType = module->funcTypes[type_numbers[number]]};
}

IM3Function parser_callee(uint32_t number) {
  static M3Function callee;
  if (number >= module->numFunctions) return NULL;
  callee = parser_function(number);
  callee.compiled = (pc_t)(number + 1);
  return &callee;
}

uint32_t parser_type_number(const M3FuncType *type) {
  uint32_t number = 0;
  while (module->funcTypes[number++] != type) continue;
  return number;
}

M3Result parser_read_constant(i64 *value, bytes_t *at, bytes_t end) {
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
