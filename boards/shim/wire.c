#include "wire.h"

#include "hardware/gpio.h"
#include "hardware/irq.h"
#include "hardware/uart.h"

#include "board.h"

#define BAUD_RATE 115200
/** 22 ms of bytes, which outlasts the longest `update`. The UART's own FIFO holds 2.8 ms. */
#define HEARD_BYTES 256
#define SPOILED (UART_UARTDR_FE_BITS | UART_UARTDR_BE_BITS)

static uart_inst_t *uart;
static bool is_driven;
static volatile uint8_t heard[HEARD_BYTES];
static volatile uint32_t heard_count, read_count;

/** Each four pins are one UART's TX, RX, CTS and RTS, and the UARTs go 0, 1, 1, 0 along them. */
static uint uart_on(int32_t pin) { return (pin + 4) / 8 % 2; }

static bool are_one_uarts(int32_t tx, int32_t rx) {
  return tx % 4 == 0 && rx % 4 == 1 && uart_on(tx) == uart_on(rx);
}

/** Comes when a FIFO passes half way, and when the line has been quiet for 32 bits. */
static void on_interrupt(void) {
  uart_hw_t *const registers = uart_get_hw(uart);
  registers->icr = UART_UARTICR_TXIC_BITS;
  while (uart_is_readable(uart)) {
    const uint32_t word = registers->dr;
    if (word & SPOILED || heard_count - read_count == HEARD_BYTES) continue;
    heard[heard_count % HEARD_BYTES] = word;
    heard_count++;
  }
}

bool wire_start(void) {
  if (!board_has_link() || !are_one_uarts(BOARD_LINK_TX_PIN, BOARD_LINK_RX_PIN)) return false;
  // A pad's usual pull-down on TX would fight the rival's pull-up, and leave its RX half way.
  gpio_pull_up(BOARD_LINK_TX_PIN);
  gpio_pull_up(BOARD_LINK_RX_PIN);
  uart = uart_get_instance(uart_on(BOARD_LINK_TX_PIN));
  uart_init(uart, BAUD_RATE);
  gpio_set_function(BOARD_LINK_RX_PIN, GPIO_FUNC_UART);
  uart_get_hw(uart)->imsc =
      UART_UARTIMSC_RXIM_BITS | UART_UARTIMSC_RTIM_BITS | UART_UARTIMSC_TXIM_BITS;
  irq_set_exclusive_handler(UART_IRQ_NUM(uart), on_interrupt);
  irq_set_enabled(UART_IRQ_NUM(uart), true);
  return true;
}

bool wire_has_input(void) { return read_count != heard_count; }

bool wire_read(uint8_t *byte) {
  if (!wire_has_input()) return false;
  *byte = heard[read_count % HEARD_BYTES];
  read_count++;
  return true;
}

bool wire_has_room(void) { return uart_is_writable(uart); }

void wire_write(uint8_t byte) {
  if (!is_driven) gpio_set_function(BOARD_LINK_TX_PIN, GPIO_FUNC_UART);
  is_driven = true;
  uart_get_hw(uart)->dr = byte;
}

bool wire_is_driven(void) { return is_driven; }

void wire_release(void) {
  if (!is_driven || uart_get_hw(uart)->fr & UART_UARTFR_BUSY_BITS) return;
  gpio_set_function(BOARD_LINK_TX_PIN, GPIO_FUNC_NULL);
  is_driven = false;
}
