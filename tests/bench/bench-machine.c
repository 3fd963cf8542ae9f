/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The machines without a window, over real time. */

#include "playtest/session.h"
#include "support/figure.h"
#include "support/fixture.h"
#include "support/spectrum.h"

#define FRAMES 6000
#define TARGET 100

/* It never halts. In each round it pages, copies to the screen, does sums, and sets the AY. */
static const char busy_program[] =
    "again: inc ixl\n ld a,ixl\n and 15\n or 16\n ld bc,$7FFD\n out (c),a\n"
    " ld hl,$C000\n ld de,$4000\n ld bc,1024\n ldir\n"
    "sum: add a,(hl)\n rlca\n ld (hl),a\n inc hl\n push hl\n pop de\n djnz sum\n"
    " ld de,$0D00\n ld c,$FD\n"
    "tune: ld b,$FF\n out (c),d\n ld b,$BF\n out (c),a\n add a,ixl\n dec d\n jp p,tune\n jr "
    "again\n";

static double
speed_since (int64_t start, const KarstMachineState *state, uint32_t frames)
{
  const KarstHardware *hardware = karst_hardware (state->model);

  return 1e3 * frames * hardware->frame_tstates / hardware->clock_hz / figure_ms_since (start);
}

static double
time_program (KarstModel model, KarstOutput output)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstMachine) machine = spectrum_new (scratch, model, 0x8000, busy_program);
  const int64_t start = g_get_monotonic_time ();

  karst_machine_set_output (machine, output);
  for (int frame = 0; frame < FRAMES; frame++)
    karst_machine_run_frame (machine);
  return speed_since (start, karst_machine_get_state (machine), FRAMES);
}

/* To and fro, with the tank and the lives kept up, so that every tick is one of real play. */
static double
time_example (KarstMachineChoice choice)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, NULL);
  g_autoptr (KarstSession) session =
      karst_session_new (target, project, &(KarstStart){ .machine = choice }, NULL, NULL);
  const KarstProfile *profile = karst_session_get_profile (session);
  const KarstMachineState *state = karst_session_get_state (session);
  const uint32_t first = state->frame;
  const int64_t start = g_get_monotonic_time ();

  for (int tick = 0; state->frame - first < FRAMES; tick++)
    {
      if (tick % 500 == 0)
        {
          karst_session_poke (session, karst_profile_find_watch (profile, "fuel"), KARST_MAX_TANK);
          karst_session_poke (session, karst_profile_find_watch (profile, "lives"), 5);
        }
      karst_session_step (session, karst_profile_switches (
                                       profile, tick / 6 % 2 ? KARST_KEY_LEFT : KARST_KEY_RIGHT));
    }
  return speed_since (start, state, state->frame - first);
}

int
main (void)
{
  figure_at_least ("the example on a 48K", time_example (KARST_MACHINE_48K), "times", TARGET);
  figure_at_least ("the example on a 128K", time_example (KARST_MACHINE_128K), "times", TARGET);
  figure_report ("a 48K that never halts", time_program (KARST_MODEL_48K, KARST_OUTPUT_NONE),
                 "times");
  figure_at_least ("a 128K that never halts", time_program (KARST_MODEL_128K, KARST_OUTPUT_NONE),
                   "times", TARGET);
  figure_report ("the same, with picture and sound",
                 time_program (KARST_MODEL_128K, KARST_OUTPUT_ALL), "times");
  return figure_status ();
}
