// Answers `picomino sync` on the USB serial port. docs/usb-link.md has the protocol.
#pragma once

#include "storage/cart.h"

void link_start(const cart_t *cart);

/** Takes a little of what the host has sent, and answers one request at most. It never waits. */
void link_serve(void);
