#include "panel.h"

#include "hardware/clocks.h"
#include "hardware/dma.h"
#include "hardware/gpio.h"
#include "hardware/spi.h"
#include "pico/time.h"

#include "board.h"
#include "clock.h"
#include "controller.h"
#include "pwm_outputs.h"

/** The datasheet asks for 10 µs, but every maker's driver holds it for far longer. */
#define RESET_PULSE_US 10000

// From the ST7789VW's datasheet. They are enough for an ILI9341 too.
#define CS_HIGH_CYCLES 8
/** After a reset, and between going to sleep and waking, either way round. */
#define POWER_SETTLE_US 120000
/** After SLPIN or SLPOUT, before any command. */
#define SLEEP_COMMAND_US 5000
/** As long as Pimoroni's driver waits, for the boards that have no reset pin. */
#define SOFT_RESET_SETTLE_US 150000

#define SETUP_HZ MIN((uint32_t)BOARD_SPI_HZ, controller()->safe_hz)

static spi_inst_t *spi;
static uint32_t cs_mask, dc_mask;
static int dma_channel = -1;
static volatile bool is_in_reset;
static volatile uint64_t power_settled_us;
static bool is_asleep, is_showing;
static uint8_t brightness;
static uint32_t pixel_hz, scan_hz;
static uint64_t may_show_us;
/** Where the picture's corner lies in the controller's memory. */
static uint16_t origin_x, origin_y;
/** The panel keeps its columns and its rows, and the next strip often has one or the other. */
static window_t last_window;

static void drive(int pin, bool level) {
  if (!is_pin(pin)) return;
  gpio_put(pin, level);
  gpio_set_dir(pin, GPIO_OUT);
  gpio_set_function(pin, GPIO_FUNC_SIO);
}

static inline void select_panel(bool selected) {
  if (selected)
    gpio_clr_mask(cs_mask);
  else
    gpio_set_mask(cs_mask);
}

static inline void send(uint16_t frame) {
  while (!spi_is_writable(spi)) tight_loop_contents();
  spi_get_hw(spi)->dr = frame;
}

static inline void drain(void) {
  while (spi_is_busy(spi)) tight_loop_contents();
}

/** In a 16-bit frame the command follows a NOP, which spares changing the frame size for it. */
static inline void send_command(uint8_t command) {
  drain();
  gpio_clr_mask(dc_mask);
  send(command);
  drain();
  gpio_set_mask(dc_mask);
}

/** The SDK's own setters switch the SPI off and on, and a panel with no CS may see that on SCK. */
static void set_frames(uint bits, uint32_t hz) {
  const uint32_t fastest_hz = clock_get_hz(clk_peri) / spi_get_hw(spi)->cpsr;
  const uint32_t divider = (fastest_hz + hz - 1) / hz;
  drain();
  hw_write_masked(&spi_get_hw(spi)->cr0,
                  (bits - 1) << SPI_SSPCR0_DSS_LSB | (divider - 1) << SPI_SSPCR0_SCR_LSB,
                  SPI_SSPCR0_DSS_BITS | SPI_SSPCR0_SCR_BITS);
}

/** A pulse on CS starts the panel's count of bits afresh, should noise have upset it. */
static inline void begin_transfer(void) {
  panel_finish();
  select_panel(false);
  busy_wait_at_least_cycles(CS_HIGH_CYCLES);
  select_panel(true);
}

static void set_asleep(bool asleep) {
  panel_await_reset();
  begin_transfer();
  send_command(asleep ? SLPIN : SLPOUT);
  is_asleep = asleep;
  const uint64_t now_us = time_us_64() + 1;
  power_settled_us = now_us + POWER_SETTLE_US;
  may_show_us = now_us + controller()->waking_us;
  clock_sleep(now_us + SLEEP_COMMAND_US, NULL);
}

static void connect(void) {
  spi = BOARD_SPI ? spi1 : spi0;
  cs_mask = pin_bit(BOARD_CS_PIN);
  dc_mask = pin_bit(BOARD_DC_PIN);
  drive(BOARD_CS_PIN, true);
  drive(BOARD_DC_PIN, false);
  drive(BOARD_RESET_PIN, true);
  spi_init(spi, SETUP_HZ);
  const bool is_mode_3 = BOARD_SPI_MODE == 3;
  spi_set_format(spi, 8, is_mode_3 ? SPI_CPOL_1 : SPI_CPOL_0, is_mode_3 ? SPI_CPHA_1 : SPI_CPHA_0,
                 SPI_MSB_FIRST);
  gpio_set_function(BOARD_SCK_PIN, GPIO_FUNC_SPI);
  gpio_set_function(BOARD_MOSI_PIN, GPIO_FUNC_SPI);
  // With no CS, the clock must have reached its idle level before the reset, or it counts as a bit.
  if (!cs_mask) send_command(NOP);

  dma_channel = dma_claim_unused_channel(true);
  dma_channel_config config = dma_channel_get_default_config(dma_channel);
  channel_config_set_transfer_data_size(&config, DMA_SIZE_16);
  channel_config_set_dreq(&config, spi_get_dreq(spi, true));
  dma_channel_configure(dma_channel, &config, &spi_get_hw(spi)->dr, NULL, 0, false);
}

/** Runs in the timer's interrupt, so that the pulse costs the start-up none of its time. */
static int64_t end_reset(__unused alarm_id_t alarm, __unused void *data) {
  // Never both: SWRESET has left a panel black that had a reset pin.
  if (is_pin(BOARD_RESET_PIN)) {
    gpio_set_mask(pin_bit(BOARD_RESET_PIN));
    power_settled_us = time_us_64() + 1 + POWER_SETTLE_US;
  } else {
    begin_transfer();
    send_command(SWRESET);
    power_settled_us = time_us_64() + 1 + SOFT_RESET_SETTLE_US;
  }
  is_in_reset = false;
  return 0;
}

static bool is_out_of_reset(void) { return !is_in_reset; }

void panel_reset(void) {
  clock_sleep(NEVER_US, is_out_of_reset);
  backlight_set(brightness = 0);
  if (dma_channel < 0) connect();
  panel_finish();
  // A panel takes no SWRESET while it wakes.
  if (!is_pin(BOARD_RESET_PIN)) panel_await_reset();
  set_frames(8, SETUP_HZ);
  select_panel(false);
  gpio_clr_mask(pin_bit(BOARD_RESET_PIN));
  is_in_reset = true;
  is_showing = false;
  add_alarm_in_us(RESET_PULSE_US + 1, end_reset, NULL, true);
}

void panel_await_reset(void) {
  clock_sleep(NEVER_US, is_out_of_reset);
  clock_sleep(power_settled_us, NULL);
}

static void write_register(uint8_t command, const uint8_t *parameters, unsigned count) {
  send_command(command);
  for (unsigned at = 0; at < count; at++) send(parameters[at]);
}

/** Starts a write of pixels to a window of the controller's memory. */
static inline void open_window(window_t window) {
  begin_transfer();
  if (window.x != last_window.x || window.width != last_window.width) {
    send_command(CASET);
    send(window.x);
    send(window.x + window.width - 1);
  }
  if (window.y != last_window.y || window.height != last_window.height) {
    send_command(RASET);
    send(window.y);
    send(window.y + window.height - 1);
  }
  last_window = window;
  send_command(RAMWR);
}

static void blacken(int x, int y, int width, int height) {
  if (width <= 0 || height <= 0) return;
  clock_feed_watchdog();
  open_window((window_t){x, y, width, height});
  for (int count = width * height; count > 0; count--) send(0);
}

/** Centres the picture, and clears the glass round it of the noise that a reset leaves. */
static void frame_picture(void) {
  const int spare_x = MAX(BOARD_GLASS_WIDTH - PANEL_SIZE, 0);
  const int spare_y = MAX(BOARD_GLASS_HEIGHT - PANEL_SIZE, 0);
  const int left = spare_x / 2, top = spare_y / 2;
  origin_x = BOARD_COLUMN_OFFSET + left;
  origin_y = BOARD_ROW_OFFSET + top;
  // The controller's memory has room to spare one way only, so there are no corners to clear.
  blacken(BOARD_COLUMN_OFFSET, origin_y, left, PANEL_SIZE);
  blacken(origin_x + PANEL_SIZE, origin_y, spare_x - left, PANEL_SIZE);
  blacken(origin_x, BOARD_ROW_OFFSET, PANEL_SIZE, top);
  blacken(origin_x, origin_y + PANEL_SIZE, PANEL_SIZE, spare_y - top);
}

void panel_start(panel_pace_t pace) {
  panel_await_reset();
  begin_transfer();
  controller()->set_up(write_register);
  set_asleep(false);
  select_panel(false);
  scan_hz = 0;
  pixel_hz = pace == PANEL_SAFE_PACE ? SETUP_HZ : (uint32_t)BOARD_SPI_HZ;
  set_frames(16, pixel_hz);
  last_window = (window_t){0};
  frame_picture();
}

uint32_t panel_hz(void) { return spi_get_baudrate(spi); }

void panel_draw(window_t window, const uint16_t *pixels) {
  window.x += origin_x;
  window.y += origin_y;
  open_window(window);
  dma_channel_transfer_from_buffer_now(dma_channel, pixels, window.width * window.height);
}

void panel_finish(void) {
  // The DMA ends while the SPI's FIFO still holds its last frames.
  dma_channel_wait_for_finish_blocking(dma_channel);
  drain();
}

void panel_set_brightness(uint8_t level) {
  if (level == brightness) return;
  brightness = level;
  if (level == 0) {
    backlight_set(0);
    set_asleep(true);
    return;
  }
  if (is_asleep) set_asleep(false);
  if (!is_showing) {
    clock_sleep(may_show_us, NULL);
    begin_transfer();
    send_command(DISPON);
    is_showing = true;
  }
  backlight_set(level);
}

uint32_t panel_usual_scan_hz(void) { return controller()->set_scan ? BOARD_SCAN_HZ : 0; }

void panel_set_scan(uint32_t hz) {
  if (hz == scan_hz || !controller()->set_scan) return;
  scan_hz = hz;
  begin_transfer();
  set_frames(8, SETUP_HZ);
  controller()->set_scan(write_register, hz ? hz : (uint32_t)BOARD_SCAN_HZ);
  set_frames(16, pixel_hz);
}
