// The wire to another Pico: a UART on the board's link pins. Nothing here waits.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/** Starts to listen, and drives nothing. False if the board has no link: then call nothing else. */
bool wire_start(void);

bool wire_has_input(void);
bool wire_read(uint8_t *byte);

/** An interrupt ends any sleep when room has come again. */
bool wire_has_room(void);
/** Drives the sending pin from now on. */
void wire_write(uint8_t byte);

bool wire_is_driven(void);
/** Stops driving the pin, unless bytes are still leaving. */
void wire_release(void);
