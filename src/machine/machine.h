/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A 48K Spectrum with contended memory and ports, a keyboard, a Kempston stick, a beeper and a tape
 * deck. It knows no game.
 *
 * Everything that decides what happens next is in KarstMachineState, which is plain data. Between
 * runs it may be read and changed freely, and assignment takes or restores a snapshot:
 *
 *   KarstMachineState *state = karst_machine_get_state (machine);
 *   memcpy (&state->memory[0x8000], code, size);
 *   state->cpu.pc = 0x8000;
 *   *saved = *state;
 *   karst_machine_run_frame (machine);
 *   *state = *saved;
 *
 * Machines share nothing, so each may run on a thread of its own. */

#pragma once

#include <stdbool.h>

#include "machine/keyboard.h"
#include "machine/picture.h"
#include "machine/tape.h"

#define KARST_ROM_SIZE    0x4000
#define KARST_RAM_START   0x4000
#define KARST_RAM_SIZE    0xC000
#define KARST_MEMORY_SIZE 0x10000

#define KARST_CLOCK_HZ      3500000
#define KARST_FRAME_TSTATES 69888

/* One sample for every 78 T-states. */
#define KARST_FRAME_SAMPLES 896
#define KARST_SAMPLE_RATE   44872

typedef struct
{
  uint16_t af, bc, de, hl;
  uint16_t af_alt, bc_alt, de_alt, hl_alt;
  uint16_t ix, iy, sp, pc;
  uint16_t memptr; /* bits 11 and 13, which are all that BIT n,(HL) shows of it */
  uint8_t i, r, im;
  bool iff1, iff2;
  bool halted;             /* @pc is that of the HALT */
  bool interrupt_deferred; /* none is taken before the next instruction, as after EI */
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

typedef struct
{
  uint8_t memory[KARST_MEMORY_SIZE]; /* by address: ROM, then RAM */
  KarstCpu cpu;
  KarstSwitches switches; /* those held down */
  uint8_t ula;            /* the latest byte sent to port $FE: border, MIC and speaker */
  uint32_t frame;         /* frames finished */
  uint32_t tstate;        /* since this frame's interrupt */
  uint64_t idle;          /* T-states spent halted, in all */
  KarstDeck deck;
} KarstMachineState;

typedef struct KarstMachine KarstMachine;

/* As at power-on. Without @rom, which has KARST_ROM_SIZE bytes, its place reads as $FF. */
KarstMachine *karst_machine_new (const uint8_t *rom);
void karst_machine_free (KarstMachine *machine);

/* The address stays the same for the machine's life. */
KarstMachineState *karst_machine_get_state (KarstMachine *machine);
/* T-states since power-on. A stretch's work is the change in this less the change in idle. */
uint64_t karst_machine_clock (const KarstMachineState *state);

/* Runs to the end of the frame and gives false, or until the next instruction is at one of the
 * addresses in @stops and gives true. */
bool karst_machine_run (KarstMachine *machine, const uint16_t *stops, int n_stops);
void karst_machine_run_frame (KarstMachine *machine);
/* False if @max_frames end before the next instruction is at @address. */
bool karst_machine_run_until (KarstMachine *machine, uint16_t address, int max_frames);

/* The deck works by itself: the ROM's loader gets ROM-speed blocks at once, and otherwise the tape
 * plays for as long as a loader listens. While the state's deck is playing, run at top speed. */
void karst_machine_insert_tape (KarstMachine *machine, KarstTape *tape);

/* Picture and sound are made only while this is on, and it starts off. Turning it on, even if it
 * was on, draws the picture afresh from memory: do so after restoring a state. */
void karst_machine_set_output (KarstMachine *machine, bool on);
/* Those of the latest finished frame. Each byte of the picture is as the beam found it. */
const KarstPicture *karst_machine_get_picture (const KarstMachine *machine);
/* KARST_FRAME_SAMPLES of mono sound, which settles to 0 in silence. */
const int16_t *karst_machine_get_sound (const KarstMachine *machine);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstMachine, karst_machine_free)
