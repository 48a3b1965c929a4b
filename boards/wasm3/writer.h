// Writes steps and their operands to the spool, joining the runs that joins.inc lists.
#pragma once

#include "mark.h"

/** Returns false if there is no scratch memory for it. */
bool writer_start(void);

void writer_step(const void *code);
void writer_word(uint32_t word);
/** Leaves a word for the branch's distance. */
void writer_distance(mark_t *branch);

/** Keeps the next step from joining the last, and returns the position that it will have. */
uint32_t writer_break(void);

/** Once the branch's target has a position. */
void writer_fill_distance(const mark_t *branch);
