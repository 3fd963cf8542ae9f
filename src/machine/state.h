/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Everything that decides what a machine does next, as plain data. */

#pragma once

#include "machine/ay.h"
#include "machine/hardware.h"
#include "machine/keyboard.h"
#include "machine/memory.h"

typedef struct
{
  uint16_t af, bc, de, hl;
  uint16_t af_alt, bc_alt, de_alt, hl_alt;
  uint16_t ix, iy, sp, pc;
  uint16_t memptr; /* the Z80's own address latch, which BIT n,(HL) lets into the flags */
  uint8_t i, r, im;
  uint8_t prefix; /* one that still waits for its opcode, or 0 */
  bool iff1, iff2;
  bool halted;             /* @pc is that of the HALT */
  bool interrupt_deferred; /* none is taken before the next instruction, as after EI */
  bool iff2_read;          /* by LD A,I or LD A,R just now, so an interrupt clears P/V */
  bool stopped;            /* the latest run ended at a stop, which the next one passes */
} KarstCpu;

/* The place on the tape. */
typedef struct
{
  uint32_t pulse;
  bool level;
  bool playing;
  uint8_t polls;  /* how many reads in a row looked like a loader's */
  uint8_t last_b; /* the register at the latest read */
  /* On the machine's clock: */
  uint64_t pulse_end;
  uint64_t last_read;
  uint64_t last_poll;
} KarstDeck;

/* This frame's sound so far. The Z80 cannot tell, but with it a restored state sounds the same. */
typedef struct
{
  uint32_t time; /* that the sound and the AY have reached */
  int32_t sum;   /* of the level in each T-state of the unfinished sample */
  float rest_level;
  int16_t samples[KARST_FRAME_SAMPLES];
} KarstSound;

typedef struct
{
  uint8_t memory[KARST_N_LOCATIONS];
  KarstModel model;
  KarstCpu cpu;
  KarstSwitches switches; /* those held down */
  uint8_t ula;            /* the latest byte sent to port $FE: border, MIC and speaker */
  uint8_t paging;         /* the latest taken by port $7FFD; always 0 on a 48K */
  bool missed_paging;     /* the program asked a 48K for a bank or screen that only a 128K has */
  uint32_t frame;         /* frames finished */
  uint32_t tstate;        /* since this frame's interrupt */
  uint64_t idle;          /* T-states spent halted, in all */
  KarstAy ay;
  KarstSound sound;
  KarstDeck deck;
} KarstMachineState;

/* T-states since power-on. A stretch's work is the change in this less the change in idle. */
uint64_t karst_machine_clock (const KarstMachineState *state);

/* What the Z80 reaches at @address, as memory is paged now. */
KarstLocation karst_machine_locate (const KarstMachineState *state, uint16_t address);

/* The KARST_SCREEN_SIZE bytes that the ULA is showing. */
const uint8_t *karst_machine_screen (const KarstMachineState *state);
