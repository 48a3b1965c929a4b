// Included after m3_compile.c, whose own functions it uses. wasm3 0.5.0 gives wrong answers where
// values on its stack share a slot, or lie in slots that a branch is about to fill, and it forgets
// the values of a `br` to a loop. So before each instruction, this steers it clear of those cases.

/** Moves the values from `first` up to `end` to slots of their own, at `lowest_slot` or above. */
static M3Result separate(IM3Compilation o, u16 first, u16 end, u16 lowest_slot) {
  M3Result result = m3Err_none;
  for (u16 index = first; index < end; index++) {
    const u8 type = o->typeStack[index];
    const u16 old_slot = o->wasmStack[index];
    u16 slot;
    _(AllocateSlotsWithinRange(o, &slot, type, lowest_slot, d_m3MaxFunctionSlots));
    _(CopyStackIndexToSlot(o, slot, index));
    if (IsRegisterSlotAlias(old_slot)) {
      DeallocateRegister(o, 0);
    } else if (old_slot >= o->slotFirstDynamicIndex) {
      DeallocateSlot(o, old_slot, type);
    }
    o->wasmStack[index] = slot;
  }
_catch:
  return result;
}

/** The `count` values beneath the top `skipped`. Too few are left for wasm3 to complain of. */
static M3Result separate_top(IM3Compilation o, u16 count, u16 skipped, u16 lowest_slot) {
  if (GetNumBlockValuesOnStack(o) < count + skipped) return m3Err_none;
  return separate(o, o->stackIndex - skipped - count, o->stackIndex - skipped, lowest_slot);
}

/** Beneath a block's own values, wasm3 notes the slots that branches to any block will fill. */
static u16 slot_above_all_targets(IM3Compilation o) {
  u16 lowest = o->slotFirstDynamicIndex;
  for (u16 index = o->stackFirstDynamicIndex; index < o->block.blockStackIndex; index++) {
    if (IsValidSlot(o->wasmStack[index])) lowest = M3_MAX(lowest, o->wasmStack[index] + 2);
  }
  return lowest;
}

static M3Result mend_carrying(IM3Compilation o, u16 count, u16 skipped) {
  return count > 1 ? separate_top(o, count, skipped, slot_above_all_targets(o)) : m3Err_none;
}

static M3Result mend_entry(IM3Compilation o, u8 opcode) {
  const bytes_t at = o->wasm++;
  IM3FuncType type;
  const M3Result error = ReadBlockType(o, &type);
  o->wasm = at;
  if (error) return error;
  return separate_top(o, GetFuncTypeNumParams(type), opcode == c_waOp_if, o->slotFirstDynamicIndex);
}

static M3Result mend_branch(IM3Compilation o, u8 opcode) {
  M3Result result;
  bytes_t at = o->wasm + 1;
  u32 depth;
  IM3CompilationScope target;
  // A table's labels all carry the same values, and the first follows their count.
  if (opcode == c_waOp_branchTable) _(ReadLEB_u32(&depth, &at, o->wasmEnd));
  _(ReadLEB_u32(&depth, &at, o->wasmEnd));
  _(GetBlockScope(o, &target, depth));
  const bool is_loop = target->opcode == c_waOp_loop;
  const u16 count =
      is_loop ? GetFuncTypeNumParams(target->type) : GetFuncTypeNumResults(target->type);
  _(mend_carrying(o, count, opcode != c_waOp_branch));
  if (is_loop && opcode == c_waOp_branch) _(ResolveBlockResults(o, target, true));
_catch:
  return result;
}

/** Values that are one local come to share a slot if it is set, and only half of it is counted. */
static M3Result mend_wide_local(IM3Compilation o) {
  const u16 top = o->stackIndex - 1;
  for (u16 index = o->stackFirstDynamicIndex; index < top; index++) {
    if (o->wasmStack[index] == o->wasmStack[top])
      return separate_top(o, 1, 0, o->slotFirstDynamicIndex);
  }
  return m3Err_none;
}

static M3Result mend_next_instruction(IM3Compilation o) {
  if (IsStackPolymorphic(o)) return m3Err_none;
  const bool has_pushed_local =
      o->previousOpcode == c_waOp_getLocal || o->previousOpcode == c_waOp_teeLocal;
  if (has_pushed_local && GetStackTopType(o) == c_m3Type_i64) {
    const M3Result error = mend_wide_local(o);
    if (error) return error;
  }
  const u8 opcode = *o->wasm;
  switch (opcode) {
  case c_waOp_block:
  case c_waOp_loop:
  case c_waOp_if:
    return mend_entry(o, opcode);
  case c_waOp_else:
  case c_waOp_end:
    return mend_carrying(o, GetFuncTypeNumResults(o->block.type), 0);
  case c_waOp_branch:
  case c_waOp_branchIf:
  case c_waOp_branchTable:
    return mend_branch(o, opcode);
  default:
    return m3Err_none;
  }
}

static M3Result read_next_opcode(IM3Compilation o, m3opcode_t *opcode) {
  if (!emitter_has_room()) return m3Err_mallocFailed;
  return mend_next_instruction(o) ?: (Read_opcode)(opcode, &o->wasm, o->wasmEnd);
}
