#include "instance.h"

#include "port.h"

/** wasm3 gives each argument and result two slots. */
#define SLOTS_FOR_VALUE 2

// From memory.ld and steps.S.
extern uint32_t __StackBottom[];
extern const form_t call_forms[];
void step_leave(void);
uint64_t run_steps(const uint32_t *code, uint32_t *slots, uint8_t *memory, uint32_t length);

static const function_t *first_function;
/** Copied, so that a call waits for no flash. */
static image_t head;
static const void *call_step;

static const function_t *next_function(const function_t *function) {
  return (const function_t *)((const uint8_t *)function->code + function->bytes);
}

static const uint32_t **function_addresses(void) {
  return (const uint32_t **)(memory_of(&head.layout) + head.layout.entries_at);
}

uint8_t *instance_load(const image_t *image, const uint8_t *wasm, uint8_t *spare,
                       const uint8_t *spare_end) {
  head = *image;
  call_step = call_forms->code;
  const layout_t *const layout = &head.layout;
  uint8_t *const memory = memory_of(layout);
  const size_t set_up_bytes = layout->entries_at - layout->globals_at;
  memcpy((void *)layout->ram, image->rest, set_up_bytes);
  ((M3MemoryHeader *)memory)[-1] = (M3MemoryHeader){.length = layout->memory_bytes};
  memset(memory, 0, layout->memory_bytes);

  const segment_t *segment = (const segment_t *)((const uint8_t *)image->rest + set_up_bytes);
  for (uint32_t left = head.segment_count; left > 0; left--, segment++) {
    memcpy(memory + segment->address, wasm + segment->wasm_offset, segment->bytes);
  }

  const function_t *function = first_function = (const function_t *)segment;
  for (uint32_t left = head.function_count; left > 0; left--, function = next_function(function)) {
    const uint32_t *code = function->code;
    if ((ptrdiff_t)function->bytes <= spare_end - spare) {
      code = memcpy(spare, code, function->bytes);
      spare += function->bytes;
    }
    function_addresses()[function->number] = code;
  }
  return spare;
}

bool engine_has(entry_t entry) { return head.entries[entry] != NO_FUNCTION; }

/** The function in which the word before `address` lies. */
static uint32_t function_before(uintptr_t address) {
  const function_t *function = first_function;
  for (uint32_t left = head.function_count; left > 0; left--, function = next_function(function)) {
    const uintptr_t start = (uintptr_t)function_addresses()[function->number];
    if (address > start && address <= start + function->bytes) return function->number;
  }
  return NO_FUNCTION;
}

trap_t engine_call(entry_t entry, const uint32_t *arguments, unsigned count, int32_t *result) {
  uint32_t *const slots = __StackBottom;
  for (unsigned at = 0; at < count; at++) {
    slots[SLOTS_FOR_VALUE * (at + (result != NULL))] = arguments[at];
  }
  const uint32_t code[] = {(uintptr_t)call_step,
                           head.layout.entries_at + head.entries[entry] * sizeof(pc_t), 0,
                           (uintptr_t)step_leave};
  const uint64_t ending = run_steps(code, slots, memory_of(&head.layout), head.layout.memory_bytes);
  const char *const message = (const char *)(uintptr_t)ending;
  if (message) return (trap_t){message + strlen("[trap] "), function_before(ending >> 32)};
  if (result) *result = slots[0];
  return (trap_t){0};
}
