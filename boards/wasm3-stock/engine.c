// wasm3 as its makers ship it, through wasm3.h. It is several times as slow as our port and keeps
// all its code in RAM, but shares nothing with the port, and so tells a fault of that from any
// other.
#include "module/engine.h"

#include <string.h>
#include <unistd.h>

#include "wasm3.h"
// For the runtime's two limits on memory, which have no setter.
#include "m3_env.h"

/** For the module's locals and operands. Its calls go on the C stack. */
#define VALUE_STACK_BYTES (8 * 1024)
#define MOST_ARGUMENTS 3
#define TRAP_PREFIX "[trap] "

const char ENGINE_NAME[] = "wasm3 " M3_VERSION ", stock";

// From memory.ld.
extern char __HeapLimit[];

static IM3Environment environment;
static IM3Runtime runtime;
static IM3Module module;
static IM3Function entries[ENTRY_COUNT];

/** NULL unless the module exports such a function, of i32s alone. */
static IM3Function find_entry(const char *name, uint32_t arguments, uint32_t results) {
  IM3Function function;
  if (m3_FindFunction(&function, runtime, name)) return NULL;
  bool fits = m3_GetArgCount(function) == arguments && m3_GetRetCount(function) == results;
  for (uint32_t at = 0; at < arguments; at++) fits &= m3_GetArgType(function, at) == c_m3Type_i32;
  for (uint32_t at = 0; at < results; at++) fits &= m3_GetRetType(function, at) == c_m3Type_i32;
  return fits ? function : NULL;
}

static M3Result load(const program_t *program) {
  environment = m3_NewEnvironment();
  runtime = environment ? m3_NewRuntime(environment, VALUE_STACK_BYTES, NULL) : NULL;
  if (!runtime) return m3Err_mallocFailed;
  runtime->memoryLimit = program->memory_bytes;

  M3Result error = m3_ParseModule(environment, &module, program->wasm, program->length);
  if (!error) error = m3_LoadModule(runtime, module);
  // So memory.grow fails, and the memory stays where it is.
  runtime->memory.maxPages = runtime->memory.numPages;
  return error;
}

static bool is_out_of_memory(M3Result error) {
  return error == m3Err_mallocFailed || error == m3Err_mallocFailedCodePage;
}

static M3Result load_and_translate(const program_t *program) {
  M3Result error = load(program);
  if (!error) error = m3_CompileModule(module);
#if PICO_RP2350
  // This chip holds most of any cart. So the largest are left to wasm3's usual way, which
  // translates a function at its first call, and no sitting calls them all.
  if (is_out_of_memory(error)) {
    m3_FreeRuntime(runtime);
    m3_FreeEnvironment(environment);
    error = load(program);
  }
#endif
  return error;
}

problem_t engine_load(const program_t *program, const loading_t *loading, instance_t *instance) {
  loading->keep_alive();
  const M3Result error = load_and_translate(program);
  if (is_out_of_memory(error)) {
    return (problem_t){
        "Out of memory",
        "This game is too large for stock wasm3 on this chip. Use the usual firmware."};
  }
  if (error) return (problem_t){"Bad module", error};

  entries[ENTRY_BOOT] = find_entry("boot", 2, 0);
  entries[ENTRY_UPDATE] = find_entry("update", 2, 1);
  entries[ENTRY_COMMAND] = find_entry("command", 3, 1);
  if (!entries[ENTRY_BOOT] || !entries[ENTRY_UPDATE]) {
    return (problem_t){"Bad module", "It lacks boot() or update()."};
  }
  instance->memory = m3_GetMemory(runtime, &instance->memory_bytes, 0);
  instance->free_ram_bytes = (uintptr_t)__HeapLimit - (uintptr_t)sbrk(0);
  return instance->memory ? NO_PROBLEM : (problem_t){"Bad module", "It has no memory."};
}

/** wasm3 does not say whether there is a start function, but running none does no harm. */
bool engine_has(entry_t entry) { return entry == ENTRY_START || entries[entry]; }

static M3Result call(IM3Function function, const uint32_t *arguments, unsigned count,
                     int32_t *result) {
  const void *pointers[MOST_ARGUMENTS];
  for (unsigned at = 0; at < count; at++) pointers[at] = &arguments[at];
  const M3Result error = m3_Call(function, count, pointers);
  return error || !result ? error : m3_GetResultsV(function, result);
}

trap_t engine_call(entry_t entry, const uint32_t *arguments, unsigned count, int32_t *result) {
  M3Result error =
      entry == ENTRY_START ? m3_RunStart(module) : call(entries[entry], arguments, count, result);
  if (error && strncmp(error, TRAP_PREFIX, strlen(TRAP_PREFIX)) == 0) error += strlen(TRAP_PREFIX);
  return (trap_t){error, NO_FUNCTION};
}
