#include "lowering.h"

#include "parser.h"
#include "spool.h"
#include "writer.h"

#define NO_SLOT UINT32_MAX
#define SLOT_BYTES sizeof(m3slot_t)

/** As step_macros.inc numbers them. */
typedef enum { NOWHERE, ACCUMULATOR, IN_SLOT, IMMEDIATE } place_t;

typedef struct {
  place_t place;
  /** What follows the step in the code. */
  uint32_t word;
  /** One more than the slot that wasm3 has for this constant, or 0. */
  uint32_t constant_slot;
  /** The word is this branch's distance. */
  mark_t *branch;
} operand_t;

typedef struct {
  condition_t condition;
  operand_t left, right;
} comparison_t;

// From steps.S.
extern const form_t get_forms[], put_forms[], put_global_forms[], clear_forms[], add_forms[],
    sub_forms[], store_32_forms[], grow_forms[], jump_forms[], jump_table_forms[], call_forms[],
    element_forms[], call_element_forms[], save_forms[], restore_forms[], stock_forms[];

#define EACH_CONDITION(DO) DO(eq) DO(ne) DO(lt) DO(ge) DO(gt) DO(le) DO(lo) DO(hs) DO(hi) DO(ls)
#define DECLARE(name) extern const form_t is_##name##_forms[], if_##name##_forms[];
#define DESCRIBE(name) {is_##name##_forms, if_##name##_forms},
EACH_CONDITION(DECLARE)
static const struct { const form_t *value, *branch; } STEPS_FOR[] = {EACH_CONDITION(DESCRIBE)};
static_assert((EQ ^ NE) == 1 && (LT ^ GE) == 1 && (GT ^ LE) == 1 && (LO ^ HS) == 1 &&
                  (HI ^ LS) == 1,
              "the lowest bit negates a condition");
/** The condition that holds when the operands change places. */
static const condition_t MIRROR_OF[] = {EQ, NE, GT, LE, LT, GE, HI, LS, LO, HS};

static const M3Compilation *compilation;
static const layout_t *layout;
static bool is_reachable;
/** A slot whose value is in the accumulator too. */
static uint32_t mirrored_slot;
/** Not yet written, in case a branch follows. Its left operand is NOWHERE if there is none. */
static comparison_t comparison;
/** Not yet written, in case it goes to the very next step. */
static mark_t *jump;

static operand_t immediate(uint32_t word) { return (operand_t){IMMEDIATE, .word = word}; }
static operand_t slot_itself(uint32_t slot) { return immediate(slot * SLOT_BYTES); }
static operand_t slot_value(uint32_t slot) {
  return (operand_t){IN_SLOT, .word = slot * SLOT_BYTES};
}
static operand_t distance_of(mark_t *branch) { return (operand_t){IMMEDIATE, .branch = branch}; }

static bool is_constant(uint32_t slot) {
  return slot >= compilation->slotFirstConstIndex && slot < compilation->slotMaxConstIndex;
}

static uint32_t constant_in(uint32_t slot) {
  return compilation->constants[slot - compilation->slotFirstConstIndex];
}

static void write_step(const form_t *forms, operand_t operands[3]);
#define WRITE(forms, ...) write_step(forms, (operand_t[3]){__VA_ARGS__})

/** A function does not start by filling its constants' slots, so a step that reads one needs this.
 */
static operand_t fill_slot(uint32_t slot) {
  WRITE(put_forms, immediate(constant_in(slot)), slot_itself(slot));
  return slot_value(slot);
}

static const form_t *find_form(const form_t *form, const operand_t operands[3]) {
  const uint32_t places = operands[0].place | operands[1].place << 2 | operands[2].place << 4;
  while (form->code && form->places != places) form++;
  return form;
}

/** Every family has a form for its operands once all their constants are in slots. */
static void write_step(const form_t *forms, operand_t operands[3]) {
  const form_t *form = find_form(forms, operands);
  for (int at = 2; !form->code && at >= 0; at--) {
    if (operands[at].constant_slot) operands[at] = fill_slot(operands[at].constant_slot - 1);
    form = find_form(forms, operands);
  }
  writer_step(form->code);
  for (const operand_t *operand = operands; operand < operands + 3; operand++) {
    if (operand->branch) {
      writer_distance(operand->branch);
    } else if (operand->place >= IN_SLOT) {
      writer_word(operand->word);
    }
  }
}

/** Finds the operands that the operation's name places, first to last, among its `words`. */
static void read_operands(const operation_t *operation, const uint32_t *words,
                          operand_t *operands) {
  bool uses_accumulator = strchr(operation->places, 'r') != NULL;
  operand_t *operand = operands + strlen(operation->places);
  for (const char *place = operation->places; *place; place++) {
    const uint32_t slot = *place == 's' ? *words++ : NO_SLOT;
    if (slot == NO_SLOT || (slot == mirrored_slot && !uses_accumulator)) {
      *--operand = (operand_t){.place = ACCUMULATOR};
      uses_accumulator = true;
    } else if (is_constant(slot)) {
      *--operand = (operand_t){IMMEDIATE, constant_in(slot), slot + 1, NULL};
    } else {
      *--operand = slot_value(slot);
    }
  }
}

/** Returns true if they had to change places. */
static bool put_in_order(operand_t *left, operand_t *right) {
  if (left->place <= right->place) return false;
  const operand_t first = *right;
  *right = *left;
  *left = first;
  return true;
}

static void hold_comparison(condition_t condition, operand_t left, operand_t right) {
  if (put_in_order(&left, &right)) condition = MIRROR_OF[condition];
  if (left.place == IMMEDIATE) left = fill_slot(left.constant_slot - 1);
  comparison = (comparison_t){condition, left, right};
}

static void write_comparison(void) {
  if (comparison.left.place == NOWHERE) return;
  WRITE(STEPS_FOR[comparison.condition].value, comparison.left, comparison.right);
  comparison.left.place = NOWHERE;
}

/** Holds the comparison that is true when the value is not 0, or when it is. */
static void hold_test(operand_t value, bool is_for_zero) {
  if (comparison.left.place == NOWHERE) hold_comparison(NE, value, immediate(0));
  if (is_for_zero) comparison.condition ^= 1;
}

static void write_branch(mark_t *branch) {
  const form_t *const forms = STEPS_FOR[comparison.condition].branch;
  if (comparison.right.place == IMMEDIATE && comparison.right.word == 0) {
    WRITE(forms, comparison.left, distance_of(branch));
  } else {
    WRITE(forms, comparison.left, comparison.right, distance_of(branch));
  }
  comparison.left.place = NOWHERE;
}

static void write_jump(void) {
  if (jump) WRITE(jump_forms, distance_of(jump));
  jump = NULL;
}

static void place_label(mark_t *label) {
  if (jump && final_target(jump) == label) jump = NULL;
  write_jump();
  label->position = writer_break();
  is_reachable = true;
  mirrored_slot = NO_SLOT;
}

/** `address` is a base, and room for the offset. A constant one is checked now, once for all. */
static void add_offset(operand_t address[2], uint32_t offset, uint32_t bytes) {
  if (address->place == IMMEDIATE) {
    const uint64_t sum = (uint64_t)address->word + offset;
    if (sum < layout->memory_bytes && (sum & (bytes - 1)) == 0) {
      *address = immediate(sum);
      return;
    }
    *address = fill_slot(address->constant_slot - 1);
  }
  if (offset != 0) address[1] = immediate(offset);
}

static void write_put(operand_t value, uint32_t slot) {
  WRITE(put_forms, value, slot_itself(slot));
  if (value.place == ACCUMULATOR) {
    mirrored_slot = slot;
  } else if (slot == mirrored_slot) {
    mirrored_slot = NO_SLOT;
  }
}

/** wasm3 points into the global's record. */
static uint32_t global_at(uint32_t pointer) {
  return (pointer - (uintptr_t)compilation->module->globals) / sizeof(M3Global) * sizeof(uint64_t);
}

static operand_t global_place(uint32_t pointer) {
  return immediate(layout->globals_at + global_at(pointer));
}

static void write_stock(const instruction_t *instruction) {
  for (unsigned at = 0; at < instruction->word_count; at++) {
    const uint32_t slot = instruction->words[at];
    if (instruction->kinds[at] != SLOT || !is_constant(slot)) continue;
    fill_slot(slot);
    // It may be the low word of 64 bits.
    if (slot % 2 == 0 && is_constant(slot + 1)) fill_slot(slot + 1);
  }
  WRITE(stock_forms, immediate((uintptr_t)instruction->operation->stock));
  for (unsigned at = 0; at < instruction->word_count; at++) {
    const uint32_t word = instruction->words[at];
    const bool is_global = instruction->kinds[at] == POINTER;
    writer_word(is_global ? layout->ram + global_at(word) : word);
  }
}

static void write_call(const instruction_t *instruction, operand_t element) {
  const uint32_t *const words = instruction->words;
  if (instruction->keeps_accumulator) WRITE(save_forms, {0});
  if (element.place == NOWHERE) {
    const uint32_t number = words[0] - 1;
    WRITE(call_forms, immediate(layout->entries_at + number * sizeof(pc_t)), slot_itself(words[1]));
  } else {
    WRITE(element_forms, element, immediate(layout->table_size), immediate(layout->table_at));
    WRITE(call_element_forms, immediate(parser_type_number((IM3FuncType)words[2])),
          immediate(layout->entries_at), slot_itself(words[3]));
  }
  if (instruction->keeps_accumulator) WRITE(restore_forms, {0});
}

static uint32_t write_table(operand_t index, uint32_t last_index) {
  WRITE(jump_table_forms, index, immediate(last_index));
  const uint32_t position = writer_break();
  // A count that is too great for the function to hold is refused when its targets run out.
  const uint32_t most = compilation->wasmEnd - compilation->wasm;
  for (uint32_t at = 0; at <= M3_MIN(last_index, most); at++) spool_add(SPOOL_BLANK);
  return position;
}

/** For the kinds that leave the accumulator as it is, and so keep its mirror. */
static bool write_passive(const instruction_t *instruction, operand_t operands[3]) {
  const operation_t *const operation = instruction->operation;
  const uint32_t *const words = instruction->words;
  const uint32_t last_word = words[M3_MAX(instruction->word_count, 1) - 1];
  switch (operation->kind) {
  case STORE: {
    operand_t value_first[3] = {operands[1], operands[0]};
    add_offset(value_first + 1, last_word, operation->detail);
    write_step(operation->forms, value_first);
    return true;
  }
  case PRESERVE_AND_SET_SLOT:
    write_put(slot_value(words[0]), last_word);
    // fall through
  case SET_SLOT:
    write_put(operands[0], words[0]);
    return true;
  case CONSTANT:
    write_put(immediate(words[0]), words[1]);
    return true;
  case SET_GLOBAL:
    WRITE(store_32_forms, operands[0], global_place(words[0]));
    return true;
  case BRANCH_IF:
  case BRANCH_UNLESS:
    hold_test(operands[0], operation->kind == BRANCH_UNLESS);
    write_branch(instruction->branch);
    return true;
  default:
    return false;
  }
}

static void write_active(const instruction_t *instruction, operand_t operands[3]) {
  const operation_t *const operation = instruction->operation;
  const uint32_t *const words = instruction->words;
  const M3Function *const function = compilation->function;
  switch (operation->kind) {
  case STOCK:
    write_stock(instruction);
    break;
  case COMMUTATIVE:
    put_in_order(&operands[0], &operands[1]);
    write_step(operation->forms, operands);
    break;
  case SHIFT:
    if (operands[1].place == IMMEDIATE) operands[1].word %= 32;
    write_step(operation->forms, operands);
    break;
  case COMPUTE:
    // The accumulator may hold the slot's value already.
    if (operation->forms == get_forms && operands[0].place == ACCUMULATOR) break;
    if (operation->forms == sub_forms && operands[0].place != IMMEDIATE &&
        operands[1].place == IMMEDIATE) {
      WRITE(add_forms, operands[0], immediate(-operands[1].word));
    } else {
      write_step(operation->forms, operands);
    }
    break;
  case COMPARE:
    hold_comparison(operation->detail, operands[0], operands[1]);
    break;
  case IS_ZERO:
    hold_test(operands[0], true);
    break;
  case LOAD:
    add_offset(operands, words[M3_MAX(instruction->word_count, 1) - 1], operation->detail);
    write_step(operation->forms, operands);
    break;
  case GET_GLOBAL:
    WRITE(put_global_forms, global_place(words[0]), slot_itself(words[1]));
    break;
  case MEMORY_SIZE:
  case MEMORY_GROW:
    WRITE(operation->kind == MEMORY_SIZE ? get_forms : grow_forms,
          immediate(compilation->module->memoryInfo.initPages));
    break;
  case BRANCH:
  case REPEAT:
    jump = instruction->branch;
    is_reachable = false;
    break;
  case ENTRY:
    if (function->numLocalBytes == 0) break;
    WRITE(clear_forms, slot_itself(function->numRetAndArgSlots),
          immediate(function->numLocalBytes));
    break;
  case CALL:
  case CALL_INDIRECT:
    write_call(instruction, operands[0]);
    break;
  case EXIT:
    write_step(operation->forms, operands);
    is_reachable = false;
    break;
  default:
    break;
  }
}

/** Whether the operation takes as its condition what the comparison before it gave. */
static bool is_test_of_accumulator(const operation_t *operation) {
  const kind_t kind = operation->kind;
  return operation->places[0] == 'r' &&
         (kind == IS_ZERO || kind == BRANCH_IF || kind == BRANCH_UNLESS);
}

uint32_t lower(const instruction_t *instruction) {
  const operation_t *const operation = instruction->operation;
  const kind_t kind = operation->kind;
  if (instruction->label || !is_test_of_accumulator(operation)) write_comparison();
  if (instruction->label && kind == BRANCH) {
    instruction->label->target = instruction->branch;
  } else if (instruction->label) {
    place_label(instruction->label);
  }
  if (!is_reachable) return NOT_WRITTEN;

  // These two have no form that reads the accumulator.
  if (kind == BRANCH_TABLE || kind == CALL_INDIRECT) mirrored_slot = NO_SLOT;
  const bool names_place_first =
      kind == SET_SLOT || kind == PRESERVE_AND_SET_SLOT || kind == SET_GLOBAL;
  operand_t operands[3] = {0};
  read_operands(operation, instruction->words + names_place_first, operands);
  if (kind == BRANCH_TABLE) {
    is_reachable = false;
    return write_table(operands[0], instruction->words[1]);
  }
  if (!write_passive(instruction, operands)) {
    write_active(instruction, operands);
    mirrored_slot = NO_SLOT;
  }
  return NOT_WRITTEN;
}

void lowering_start(const M3Compilation *new_compilation, const layout_t *new_layout) {
  layout = new_layout;
  compilation = new_compilation;
  is_reachable = true;
  mirrored_slot = NO_SLOT;
}

void lowering_finish(void) {
  write_jump();
  writer_break();
}
