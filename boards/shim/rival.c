#include "rival.h"

#include "board.h"
#include "module/cable.h"
#include "module/game.h"
#include "usb/link.h"
#include "wire.h"

static bool has_wire;
static bool is_by_usb;
static uint32_t carry_count;
static uint64_t lease_end_us;

static uint32_t cable_kind(void) {
  if (is_by_usb) return CABLE_USB;
  return has_wire ? CABLE_WIRE : CABLE_NONE;
}

void rival_start(void) {
  cable_start();
  if (!cable_exists()) return;
  has_wire = wire_start();
  if (has_wire) game_set_port(PORT_CABLE_PINS, BOARD_LINK_TX_PIN | BOARD_LINK_RX_PIN << 8);
  cable_plug_in(cable_kind());
}

static bool can_send(void) {
  return cable_has_output() && (cable_kind() != CABLE_WIRE || wire_has_room());
}

static bool is_lease_renewed(void) { return carry_count != link_carry_count(); }

static bool is_driven_for_nothing(void) {
  return wire_is_driven() && (is_by_usb || !cable_is_in_use());
}

bool rival_has_work(void) {
  return cable_exists() && (is_lease_renewed() || cable_has_news() || wire_has_input() ||
                            can_send() || is_driven_for_nothing());
}

static void send(void) {
  if (is_by_usb) {
    link_send_carried();
    return;
  }
  // With no cable at all, the bytes are thrown away, so that none is stale when one comes.
  uint8_t byte;
  for (int count = 0; count < RING_CAPACITY && can_send(); count++) {
    cable_take(&byte, 1);
    if (has_wire) wire_write(byte);
  }
}

bool rival_carry(uint64_t now_us) {
  if (!cable_exists()) return false;
  if (is_lease_renewed()) {
    carry_count = link_carry_count();
    lease_end_us = now_us + LINK_LEASE_MS * 1000;
  }
  if (is_by_usb != (now_us < lease_end_us)) {
    is_by_usb = !is_by_usb;
    cable_plug_in(cable_kind());
  }
  for (uint8_t byte; wire_read(&byte);) {
    if (!is_by_usb) cable_put(&byte, 1);
  }
  if (cable_has_output()) send();
  if (is_driven_for_nothing()) wire_release();
  return cable_take_news();
}
