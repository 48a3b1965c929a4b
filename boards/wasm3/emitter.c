#include "emitter.h"

#include "lowering.h"
#include "writer.h"

extern const operation_t op_Branch[1];

/** wasm3 opens a page for a function, for an `else`, and for each way out of a `br_table`. */
typedef struct {
  /** The mark of the page's next word, once one has been asked for. */
  mark_t *next;
} page_t;
static_assert(sizeof(page_t) <= sizeof((mark_t){0}.target),
              "a page must leave a mark's flag clear");

static const M3Compilation *compilation;
static mark_t *free_mark;
static page_t *spare_page;
static instruction_t instruction;

/** The `br_table` whose targets are still coming. */
static struct {
  const page_t *page;
  uint32_t position, targets_left;
} table;

static mark_t *new_mark(void) {
  *free_mark = (mark_t){0};
  return free_mark++;
}

static mark_t *take_mark(page_t *page) {
  mark_t *const mark = page->next;
  page->next = NULL;
  return mark;
}

static uint32_t finish_instruction(void) {
  const uint32_t position = instruction.operation ? lower(&instruction) : NOT_WRITTEN;
  instruction = (instruction_t){0};
  return position;
}

bool emitter_has_room(void) {
  return (uintptr_t)free_mark + STACK_MARGIN_BYTES < (uintptr_t)__builtin_frame_address(0);
}

pc_t emitter_position(IM3CodePage handle) {
  page_t *const page = (page_t *)handle;
  if (page && !page->next) page->next = new_mark();
  return page ? (pc_t)page->next : NULL;
}

IM3CodePage emitter_open_page(void) {
  if (!emitter_has_room()) return NULL;
  // An `else` is laid after its `if`, which must jump over it to go on with its own page.
  if (compilation->page && table.targets_left == 0) {
    finish_instruction();
    instruction = (instruction_t){op_Branch, .branch = new_mark()};
    instruction.branch->target = (const mark_t *)emitter_position(compilation->page);
  }
  // A page takes a mark's room.
  page_t *const page = spare_page ? spare_page : (page_t *)new_mark();
  spare_page = NULL;
  page->next = NULL;
  return (IM3CodePage)page;
}

void emitter_close_page(IM3CodePage page) { spare_page = (page_t *)page; }

void emitter_operation(IM3CodePage page, IM3Operation operation) {
  finish_instruction();
  // In code that cannot be reached, wasm3 may have no operation to give.
  if (!operation) return;
  instruction.operation = operation;
  instruction.label = take_mark((page_t *)page);
  instruction.keeps_accumulator = compilation->regStackIndexPlusOne[0] != 0;
}

static void add_word(word_kind_t kind, uint32_t value) {
  if (instruction.word_count == M3_COUNT_OF(instruction.words)) return;
  instruction.kinds[instruction.word_count] = kind;
  instruction.words[instruction.word_count++] = value;
}

void emitter_slot(i32 slot) { add_word(SLOT, slot); }

void emitter_number(u32 number) {
  add_word(NUMBER, number);
  if (instruction.operation && instruction.operation->kind == BRANCH_TABLE) {
    table.page = (const page_t *)compilation->page;
    table.targets_left = number + 1;
    table.position = finish_instruction();
  }
}

static void add_target(mark_t *branch) {
  table.targets_left--;
  if (table.position == NOT_WRITTEN) return;
  branch->position = table.position;
  branch->awaits_distance = true;
  table.position += sizeof(uint32_t);
}

/** wasm3 has just asked for this word's mark, in case it must fill the word in later. */
void emitter_pointer(IM3CodePage page, const void *pointer) {
  mark_t *const mark = take_mark((page_t *)page);
  mark->target = pointer;
  if (table.targets_left > 0 && (const page_t *)page == table.page) {
    add_target(mark);
  } else if (instruction.operation && is_branch(instruction.operation->kind)) {
    instruction.branch = mark;
  } else {
    add_word(POINTER, (uintptr_t)pointer);
    if (mark == free_mark - 1) free_mark--;
  }
}

M3Result emitter_translate(IM3Function function, const layout_t *layout, mark_t *marks) {
  compilation = &function->module->runtime->compilation;
  free_mark = marks;
  spare_page = NULL;
  lowering_start(compilation, layout);

  const M3Result error = CompileFunction(function);
  if (error) return error;
  finish_instruction();
  lowering_finish();
  for (const mark_t *mark = marks; mark < free_mark; mark++) {
    if (mark->awaits_distance) writer_fill_distance(mark);
  }
  // Its constants are in its code.
  m3_Free(function->constants);
  return NULL;
}
