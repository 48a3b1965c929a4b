// The module's end of a duel's cable: two rings of bytes in its memory.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/** Finds the rings, after boot. Of a module that has none, ask nothing but `cable_exists`. */
void cable_start(void);
bool cable_exists(void);

/** Says by what the module is joined: a CABLE_ kind. */
void cable_plug_in(uint32_t kind);

/** Hands over bytes from the rival. Those that do not fit are lost, as on any cable. */
void cable_put(const uint8_t *bytes, uint32_t count);

/** Whether either of those has given the module something that wants an `update`. */
bool cable_has_news(void);
bool cable_take_news(void);

/** Whether the module is in its lobby or a duel, or has last words. */
bool cable_is_in_use(void);

bool cable_has_output(void);
/** Takes bytes for the rival, and returns how many. */
uint32_t cable_take(uint8_t *bytes, uint32_t most);
