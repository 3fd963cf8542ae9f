/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Moves the Z80's state between KarstCpu and z80ex. Both calls unplug z80ex from its bus, and leave
 * it so: nothing that they make it run can reach memory. */

#pragma once

#include <z80ex/z80ex.h>

#include "machine/state.h"

void karst_registers_load (Z80EX_CONTEXT *z80, const KarstCpu *cpu);

/* Sets all but @cpu's stopped, and spoils z80ex's own registers. */
void karst_registers_save (Z80EX_CONTEXT *z80, KarstCpu *cpu);
