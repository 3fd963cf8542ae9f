/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the parts of the machine share. Times are T-states since the frame's interrupt. */

#pragma once

#include <z80ex/z80ex.h>

#include "machine/machine.h"

#define LINE_TSTATES      224
#define LINE_DRAW_TSTATES 128
#define FIRST_PIXEL_TIME  14336

#define ULA_BORDER  0x07
#define ULA_SPEAKER 0x10
#define ULA_EAR     0x40

/* In the ROM's LD-BYTES, just before it starts to listen. */
#define ROM_LOAD_TRAP 0x056B

typedef struct
{
  bool on;
  int strips_drawn;
  KarstPicture drawing;
  KarstPicture picture;
  uint32_t heard_until;
  uint8_t high_time[KARST_FRAME_SAMPLES]; /* for how many of each sample's T-states */
  float rest_level;
  int16_t sound[KARST_FRAME_SAMPLES];
} Output;

struct KarstMachine
{
  /* z80ex has the registers during a run, and the state has them between runs. */
  Z80EX_CONTEXT *z80;
  int cycles_end;  /* where the opcode's machine cycles so far end, waits apart */
  bool bus_shared; /* the address left on the bus is a contended one */
  bool ir_shared;  /* so is the refresh address */
  bool attention;  /* the opcode just fetched may be a HALT, or stood in for a stop */
  bool at_stop;
  int passing;             /* the address of a stop to pass once, or -1 */
  const uint8_t *injected; /* when set, the Z80 reads these bytes and not memory */
  KarstTape *tape;
  KarstMachineState state;
  bool stops[KARST_MEMORY_SIZE];
  Output output;
};

/* bus.c */
Z80EX_CONTEXT *karst_bus_connect (KarstMachine *machine);
/* Charges the waits of the internal cycles from cycles_end up to @until. */
void karst_bus_hold (KarstMachine *machine, int until);

static inline bool
is_contended (uint16_t address)
{
  return (address & 0xC000) == 0x4000;
}

/* registers.c */
void karst_registers_load (KarstMachine *machine);
void karst_registers_save (KarstMachine *machine);

/* output.c. The first two bring the output up to @time, before something that it shows changes. */
void karst_output_draw (KarstMachine *machine, uint32_t time);
void karst_output_listen (KarstMachine *machine, uint32_t time);
void karst_output_end_frame (KarstMachine *machine);

/* deck.c */
bool karst_deck_read (KarstMachine *machine, uint32_t time);
void karst_deck_end_frame (KarstMachine *machine);
bool karst_deck_has_rom_block (const KarstMachine *machine);
/* Does the work of LD-BYTES on the state, from ROM_LOAD_TRAP on. */
void karst_deck_load_rom_block (KarstMachine *machine);
