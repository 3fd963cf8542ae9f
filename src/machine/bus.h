/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Memory and ports as the Z80 sees them, the waits that the ULA imposes, and the stops.
 *
 * During an opcode the state's time is that of its start plus its waits so far. z80ex reports each
 * read and write but no internal cycles. Those leave the previous address on the bus, and wait as
 * it does, so they are found as the gaps between the cycles that are reported. */

#pragma once

#include <z80ex/z80ex.h>

#include "machine/devices.h"

#define KARST_N_SLOTS          (KARST_MEMORY_SIZE / KARST_BANK_SIZE)
#define KARST_MAX_LINE_TSTATES 228
#define KARST_NO_LOCATION      (-1)

typedef struct
{
  KarstMachineState *state;
  KarstDevices *devices;
  Z80EX_CONTEXT *z80;

  /* For each 16K of addresses, as memory is paged now. */
  int32_t offsets[KARST_N_SLOTS]; /* location less address */
  bool contended[KARST_N_SLOTS];
  KarstLocation screen;

  int cycles_end; /* where the opcode's machine cycles so far end, waits apart */
  bool shared;    /* the address left on the bus is a contended one */
  bool ir_shared; /* so is the refresh address */
  bool attention; /* the opcode just fetched may be a HALT, or stood in for a stop */
  bool at_stop;
  KarstLocation passing; /* a stop to pass once */

  const KarstHardware *hardware;
  uint32_t first_wait_time;
  uint8_t waits[KARST_SCREEN_HEIGHT * KARST_MAX_LINE_TSTATES]; /* for each T-state from then */
  bool stops[KARST_N_LOCATIONS];
} KarstBus;

/* Plugs the Z80 in, and takes the state's model and paging. Call it before each run. */
void karst_bus_connect (KarstBus *bus);

/* Charges the waits of the internal cycles from cycles_end up to @until. */
void karst_bus_hold (KarstBus *bus, int until);

static inline bool
karst_bus_is_contended (const KarstBus *bus, uint16_t address)
{
  return bus->contended[address / KARST_BANK_SIZE];
}
