/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What is behind the ports: the ULA with its keyboard and tape, the stick, the paging latch and the
 * AY. Times are T-states since the frame's interrupt. */

#pragma once

#include <z80ex/z80ex.h>

#include "machine/beam.h"
#include "machine/mixer.h"
#include "machine/tape.h"

/* The data lines, when nothing drives them. */
#define KARST_IDLE_BUS 0xFF

/* The ULA reads the screen for this long in each line, in bursts. */
#define KARST_LINE_DRAW_TSTATES 128
#define KARST_BURST_TSTATES     8

typedef struct
{
  KarstTape *tape; /* or NULL */
  KarstBeam beam;
  KarstMixer mixer;
} KarstDevices;

/* Either may change the state's paging. The deck looks at @z80 to tell a loader. */
uint8_t karst_devices_read (KarstDevices *devices, KarstMachineState *state, Z80EX_CONTEXT *z80,
                            uint16_t port, uint32_t time);
void karst_devices_write (KarstDevices *devices, KarstMachineState *state, uint16_t port,
                          uint8_t value, uint32_t time);

void karst_devices_end_frame (KarstDevices *devices, KarstMachineState *state);
