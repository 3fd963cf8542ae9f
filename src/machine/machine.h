/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A 48K or 128K Spectrum with contended memory and ports, a keyboard, a Kempston stick, a beeper
 * and a tape deck; the 128K also has paging, a shadow screen and an AY. It knows no game.
 *
 * Everything that decides what happens next is in KarstMachineState, which is plain data. Between
 * runs it may be read and changed freely, and assignment takes or restores a snapshot:
 *
 *   KarstMachineState *state = karst_machine_get_state (machine);
 *   memcpy (&state->memory[0x8000], code, size);
 *   memcpy (&state->memory[karst_bank_location (3)], data, KARST_BANK_SIZE);
 *   state->cpu.pc = 0x8000;
 *   *saved = *state;
 *   karst_machine_run_frame (machine);
 *   *state = *saved;
 *
 * Machines share nothing, so each may run on a thread of its own. */

#pragma once

#include "machine/picture.h"
#include "machine/state.h"
#include "machine/tape.h"

typedef enum
{
  KARST_OUTPUT_NONE = 0,
  KARST_OUTPUT_SOUND = 1 << 0,
  KARST_OUTPUT_PICTURE = 1 << 1,
  KARST_OUTPUT_ALL = KARST_OUTPUT_SOUND | KARST_OUTPUT_PICTURE,
} KarstOutput;

/* Where a run's work goes: each instruction's T-states, with its waits for memory but without idle
 * time, are added to tstates[accounts[its location]]. */
typedef struct
{
  uint32_t accounts[KARST_N_LOCATIONS];
  uint32_t *tstates;
} KarstTally;

typedef struct KarstMachine KarstMachine;

/* As at power-on, but with no ROMs: their places read as $FF until they are filled. */
KarstMachine *karst_machine_new (KarstModel model);
void karst_machine_free (KarstMachine *machine);

/* The address stays the same for the machine's life. */
KarstMachineState *karst_machine_get_state (KarstMachine *machine);

/* Runs to the end of the frame and gives false, or until the next instruction is at one of @stops
 * and gives true. Code at the same address in another bank does not stop it. */
bool karst_machine_run (KarstMachine *machine, const KarstLocation *stops, int n_stops);
void karst_machine_run_frame (KarstMachine *machine);
/* False if @max_frames end before the next instruction is at @stop. */
bool karst_machine_run_until (KarstMachine *machine, KarstLocation stop, int max_frames);

/* Borrows @tally until it is given another, or NULL. */
void karst_machine_set_tally (KarstMachine *machine, KarstTally *tally);

/* The deck works by itself: the ROM's loader gets ROM-speed blocks at once, and otherwise the tape
 * plays for as long as a loader listens. While the state's deck is playing, run at top speed. */
void karst_machine_insert_tape (KarstMachine *machine, KarstTape *tape);

/* What to make as it runs; at first, nothing. Asking for the picture, even if it was on, draws it
 * afresh from memory: do so after restoring a state. */
void karst_machine_set_output (KarstMachine *machine, KarstOutput output);
/* Those of the latest finished frame. Each byte of the picture is as the beam found it. */
const KarstPicture *karst_machine_get_picture (const KarstMachine *machine);
/* KARST_FRAME_SAMPLES of mono sound, which settles to 0 in silence. */
const int16_t *karst_machine_get_sound (const KarstMachine *machine);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstMachine, karst_machine_free)
