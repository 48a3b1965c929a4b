// Stands in for wasm3's pages of code. It gathers each operation with its operands, and has it
// lowered at once, so that a function of any length is translated in little RAM.
#pragma once

#include "port.h"

#include "m3_env.h"

#include "layout.h"
#include "mark.h"

/** Translates a function to the spool. Its marks go up from `marks`, towards the C stack. */
M3Result emitter_translate(IM3Function function, const layout_t *layout, mark_t *marks);

// For wasm3's translator.
bool emitter_has_room(void);
IM3CodePage emitter_open_page(void);
void emitter_close_page(IM3CodePage page);
pc_t emitter_position(IM3CodePage page);
void emitter_operation(IM3CodePage page, IM3Operation operation);
void emitter_pointer(IM3CodePage page, const void *pointer);
void emitter_slot(i32 slot);
void emitter_number(u32 number);
