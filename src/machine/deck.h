/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The tape deck. Nobody presses Play: the tape runs while the program reads it as a loader does. */

#pragma once

#include "machine/state.h"
#include "machine/tape.h"

/* The location in the ROM's LD-BYTES just before it starts to listen. */
#define KARST_ROM_LOAD_TRAP (KARST_BASIC_ROM + 0x056B)

/* The tape's level at @time, for an IN that leaves the Z80 at @pc with @b in that register. */
bool karst_deck_read (KarstMachineState *state, const KarstTape *tape, uint32_t time, uint16_t pc,
                      uint8_t b);
void karst_deck_end_frame (KarstMachineState *state);

/* Does the work of LD-BYTES from KARST_ROM_LOAD_TRAP on, if the next block is at the ROM's speed.
 */
void karst_deck_load_rom_block (KarstMachineState *state, const KarstTape *tape);
