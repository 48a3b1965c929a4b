#include "serial.h"

#include <stdarg.h>
#include <stdio.h>

#include "hardware/sync.h"
#include "hardware/watchdog.h"
#include "pico/stdio_usb.h"
#include "tusb.h"

#define LINE_BYTES 128
/** Time for a host to collect the last that was written. */
#define FAREWELL_MS 100

/** No longer than USB's buffer, so that one write takes it all. */
static char said[CFG_TUD_CDC_TX_BUFSIZE];

static volatile bool is_listening, has_input;

static void send(const char *text) {
  tud_cdc_write_str(text);
  tud_cdc_write_flush();
}

/** TinyUSB calls this from the SDK's background interrupt. */
void tud_cdc_line_state_cb(__unused uint8_t interface, bool dtr, __unused bool rts) {
  static bool was_open;
  if (dtr && !was_open) {
    tud_cdc_write_clear();
    send(said);
  }
  was_open = dtr;
}

/** Terminals echo what they are sent, and a host waits to close a port until that is taken. */
void tud_cdc_rx_cb(__unused uint8_t interface) {
  has_input = is_listening;
  if (!is_listening) tud_cdc_read_flush();
}

void serial_say(const char *format, ...) {
  if (!tud_inited()) stdio_usb_init();

  char line[LINE_BYTES + sizeof "\r\n"];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, LINE_BYTES, format, arguments);
  va_end(arguments);
  strcat(line, "\r\n");

  const uint32_t interrupts = save_and_disable_interrupts();
  if (strlen(said) + strlen(line) >= sizeof said) said[0] = '\0';
  strcat(said, line);
  if (tud_cdc_connected()) send(line);
  restore_interrupts(interrupts);
}

void serial_listen(void) { is_listening = true; }

bool serial_has_input(void) { return has_input; }

// TinyUSB runs in an interrupt and has no locks, so each call to it holds interrupts off.

bool serial_read(uint8_t *byte) {
  const uint32_t interrupts = save_and_disable_interrupts();
  const bool is_read = tud_cdc_read(byte, 1) == 1;
  has_input = is_read;
  restore_interrupts(interrupts);
  return is_read;
}

void serial_write(const uint8_t *bytes, uint32_t length) {
  const uint32_t interrupts = save_and_disable_interrupts();
  if (tud_cdc_write_available() >= length) {
    tud_cdc_write(bytes, length);
    tud_cdc_write_flush();
  }
  restore_interrupts(interrupts);
}

void serial_restart(void) {
  watchdog_reboot(0, 0, FAREWELL_MS);
  for (;;) __wfi();
}
