// Answers the `picomino` command on the USB serial port. docs/usb-link.md has the protocol.
#pragma once

#include "module/game.h"
#include "storage/cart.h"

/** What the link needs of the shim above it. */
typedef struct {
  /** NULL when no game runs. Only LINK_DESCRIBE is then answered. */
  const cart_t *cart;
  give_command_t give_command;
  /** Writes a line for LINK_DESCRIBE. Returns false past the last. */
  bool (*describe)(uint32_t number, char *line, uint32_t bytes);
  uint64_t (*now_us)(void);
} link_shim_t;

void link_start(link_shim_t shim);

/** Takes a little of what the host has sent, and answers one request at most. It never waits. */
void link_serve(void);

/** One more for each LINK_CARRY. */
uint32_t link_carry_count(void);

/** Sends the host a chunk of what the module has for its rival. */
void link_send_carried(void);
