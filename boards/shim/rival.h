// Carries a duel's bytes: by USB while `picomino link` asks for them, and otherwise by the wire.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/** After the module's boot. For one that plays no duels, no pin is touched. */
void rival_start(void);

bool rival_has_work(void);

/** Moves what it can each way, and returns whether the module now wants an `update`. */
bool rival_carry(uint64_t now_us);
