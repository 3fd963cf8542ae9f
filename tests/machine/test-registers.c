/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Between runs the Z80's registers are in the state. Moving them there and back changes nothing. */

#include "support/spectrum.h"

#define FRAMES 300

/* Frames end at every place in the chain of prefixes. */
static void
test_prefixes (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstMachine) machine = spectrum_new (
      scratch, KARST_MODEL_48K, 0x8000, " ld ix,$C000\nagain: ds 4,$DD\n nop\n jp again\n");
  const KarstMachineState *state = karst_machine_get_state (machine);
  g_autofree uint8_t *before = g_memdup2 (state->memory, sizeof state->memory);

  for (int frame = 0; frame < FRAMES; frame++)
    karst_machine_run_frame (machine);
  g_assert_cmpmem (state->memory, sizeof state->memory, before, sizeof state->memory);
}

/* A prefix that waits at the end of a frame still makes the next INC HL an INC IX. */
static void
test_waiting_prefix (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstMachine) machine =
      spectrum_new (scratch, KARST_MODEL_48K, 0x8000, "again: ds 3,$FD\n inc ix\n jr again\n");
  const KarstCpu *cpu = &karst_machine_get_state (machine)->cpu;
  int waited = 0;

  for (int frame = 0; frame < FRAMES; frame++)
    {
      karst_machine_run_frame (machine);
      waited += cpu->prefix != 0;
    }
  g_assert_cmpint (waited, >, 0);
  g_assert_cmphex (cpu->hl | cpu->iy, ==, 0);
}

/* Each CPD takes 1 from MEMPTR, from $2FFF down to $2A23, and BIT shows its bits 11 and 13. */
static void
test_memptr (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstMachine) machine = spectrum_new (
      scratch, KARST_MODEL_48K, 0x8000,
      "again: ld hl,$F000\n ld a,($2FFE)\n rept 1500\n cpd\n endm\n bit 0,(hl)\n"
      " push af\n pop bc\n ld a,c\n cpl\n and $28\n inc ix\n jp z,again\n inc iy\n jp again\n");
  const KarstCpu *cpu = &karst_machine_get_state (machine)->cpu;

  for (int frame = 0; frame < FRAMES; frame++)
    karst_machine_run_frame (machine);
  g_assert_cmpint (cpu->ix, >, FRAMES);
  g_assert_cmpint (cpu->iy, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/registers/saving-them-writes-no-memory", test_prefixes);
  g_test_add_func ("/registers/a-prefix-lasts-across-frames", test_waiting_prefix);
  g_test_add_func ("/registers/memptr-lasts-across-frames", test_memptr);
  return g_test_run ();
}
