// USB serial, for the boot line, faults and the link. It never waits for a host.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/**
 * Says a line now, and again to each host that opens the port later: none is listening at boot.
 * The first call starts USB.
 */
void serial_say(const char *format, ...) __attribute__((format(printf, 1, 2)));

/** From now on, keeps what the host sends for serial_read. Until then it is thrown away. */
void serial_listen(void);

/** False once serial_read has found nothing, until more comes. */
bool serial_has_input(void);
bool serial_read(uint8_t *byte);

/** Sends all of the bytes, or none if the host has left no room for them. */
void serial_write(const uint8_t *bytes, uint32_t length);

/** Restarts the chip, once the host has had time to read what was written. */
__attribute__((noreturn)) void serial_restart(void);
