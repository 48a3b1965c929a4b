// USB serial, for the boot line and faults. It never waits for a host.
#pragma once

/**
 * Says a line now, and again to each host that opens the port later: none is listening at boot.
 * The first call starts USB.
 */
void serial_say(const char *format, ...) __attribute__((format(printf, 1, 2)));
