// wasm3's own parser and translator. As one unit, their small helpers are inlined across files.
#define M3_IMPLEMENT_ERROR_STRINGS
#include "port.h"

#include "emitter.h"
#include "parser.h"
#include "scratch.h"

#define calloc(count, bytes) scratch_allocate((count) * (bytes))
#define realloc scratch_resize
#define free scratch_free

#include "m3_code.c"
#include "m3_core.c"
#include "m3_env.c"
#include "m3_function.c"
#include "m3_module.c"
#include "m3_parse.c"

// What the translator would write to its pages of code goes to emitter.c. The type of a word says
// what it is, so no number is ever taken for an address.
#define AcquireCodePage(runtime) emitter_open_page()
#define AcquireCodePageWithCapacity(runtime, lines) NULL
#define ReleaseCodePage(runtime, page) emitter_close_page(page)
#define NumFreeLines(page) UINT32_MAX
static M3Result read_next_opcode(IM3Compilation o, m3opcode_t *opcode);
#define Read_opcode(opcode, ...) read_next_opcode(o, opcode)
#define Module_GetFunction(module, number) parser_callee(number)
#define GetPagePC emitter_position
#undef EmitWord
#define EmitWord(page, word)                                                                       \
  _Generic(word, IM3Operation : emitter_operation, default : emitter_pointer)(page, word)
#define EmitWord32(page, word) _Generic(word, i32 : emitter_slot, u32 : emitter_number)(word)
#define EmitWord64(page, word) (emitter_number(word), emitter_number((word) >> 32))

// Ahead of the macro below, since the operations' loads and stores are unaligned.
#define M3_COMPILE_OPCODES
#include "m3_exec.h"

// m3_compile.c copies words, for each of which GCC would call the library. A copy whose types do
// not promise alignment stops the build.
#define ALIGNED(address)                                                                           \
  ({                                                                                               \
    static_assert(_Alignof(__typeof__(*(address))) >= 4, "this memcpy may be unaligned");          \
    __builtin_assume_aligned(address, 4);                                                          \
  })
#define memcpy(to, from, bytes) __builtin_memcpy(ALIGNED(to), ALIGNED(from), bytes)
#include "m3_compile.c"

#include "mends.h"
