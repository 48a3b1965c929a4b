// Keeps in flash what the module asks to have kept, at moments when nobody is kept waiting.
#pragma once

#include <stdbool.h>

#include "cart.h"

void keeper_start(const cart_t *cart);

/** Whether anything is yet to be written. */
bool keeper_owes(void);

/** Lets the writing go on during a demo too, until nothing is owed. A host is waiting for it. */
void keeper_hurry(void);

/** Whether keeper_step may be called now. It is quick enough to ask with interrupts off. */
bool keeper_has_work(void);

void keeper_step(void);
