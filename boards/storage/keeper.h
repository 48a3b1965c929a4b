// Keeps in flash what the module asks to have kept, at moments when nobody is kept waiting.
#pragma once

#include <stdbool.h>

#include "cart.h"
#include "module/game.h"

void keeper_start(const cart_t *cart, give_command_t command);

/** Whether anything is yet to be written. */
bool keeper_owes(void);

/** Lets the writing go on during a demo too, until nothing is owed. A host is waiting for it. */
void keeper_hurry(void);

/**
 * Whether keeper_step may be called now. It is quick enough to ask with interrupts off.
 * An erase hides the buttons' edges, so it waits until the player `is_still`.
 */
bool keeper_has_work(bool is_still);

/** Returns NULL, or a sentence on what could not be kept. */
const char *keeper_step(void);
