/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The engine's costs in T-states, with contention, over every tick of the example's replays,
 * frozen ones too; and its size. */

#include "analysis/cost.h"
#include "formats/project/example.h"
#include "playtest/session.h"
#include "support/figure.h"
#include "support/fuse.h"
#include "support/programs.h"
#include "target/budget.h"
#include "target/builtin.h"
#include "z80/engine-image.h"

#define N_STAGES 5

/* Between CLEAR and the tape that Karst 0.1.0 exported from a new project. */
#define FIRST_SHIP_ONLY_ROOM 12502

static const char *const stage_names[N_STAGES] = { "rules", "scroll", "sprites", "panel",
                                                   "sound and the player's redraw" };

typedef struct
{
  double sums[N_STAGES], worsts[N_STAGES];
  double worst, scroll_sum, worst_level_error;
  int ticks, late, scrolls;
} Costs;

static double
run_to (KarstMachine *machine, uint16_t address)
{
  const KarstMachineState *state = karst_machine_get_state (machine);
  const uint64_t before = karst_machine_clock (state) - state->idle;

  karst_machine_run_until (machine, address, 100);
  return (double) (karst_machine_clock (state) - state->idle - before);
}

static void
measure_level (Costs *costs, const KarstProject *project, int index)
{
  static const uint16_t ends[N_STAGES] = { ENGINE_VIEW_UPDATE, ENGINE_ACTORS_DRAW,
                                           ENGINE_PANEL_UPDATE, ENGINE_SOUND_UPDATE,
                                           ENGINE_INPUT_READ };
  g_autoptr (KarstProfile) profile = karst_profile_new_builtin ();
  g_autoptr (KarstScript) script =
      karst_script_parse (project->levels[index].replays[0].script, NULL);
  g_autoptr (KarstMachine) machine =
      karst_builtin_boot (project, &(KarstStart){ .level = index }, NULL);
  KarstMachineState *state = karst_machine_get_state (machine);
  int predicted[KARST_COLUMNS], count = 0;
  double errors = 0;

  karst_cost_predict (project, index, predicted);
  for (guint i = 0; i + 1 < script->keys->len; i++)
    {
      const Game before = karst_builtin_get_game (state);
      double stages[N_STAGES], total = 0;

      state->switches = karst_profile_switches (profile, script->keys->data[i]);
      for (int k = 0; k < N_STAGES; k++)
        total += stages[k] = run_to (machine, ends[k]);

      const Game after = karst_builtin_get_game (state);

      for (int k = 0; k < N_STAGES; k++)
        {
          costs->sums[k] += stages[k];
          costs->worsts[k] = MAX (costs->worsts[k], stages[k]);
        }
      costs->ticks++;
      costs->late += total > KARST_TICK_TSTATES;
      costs->worst = MAX (costs->worst, total);
      costs->scrolls += after.scroll != before.scroll;
      costs->scroll_sum += after.scroll != before.scroll ? stages[1] : 0;
      if (after.scroll == (uint8_t) (before.scroll + 1) && after.mode == MODE_SHIP && !after.hold)
        {
          errors += ABS (predicted[after.scroll] - total) / total;
          count++;
        }
    }
  costs->worst_level_error = MAX (costs->worst_level_error, errors / count);
}

static double
measure_original (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *source = g_strconcat (" org $8000\n", original_scroll, NULL);
  g_autoptr (GBytes) code = fuse_assemble (scratch, source);
  g_autoptr (KarstMachine) machine = karst_machine_new (KARST_MODEL_48K);
  KarstMachineState *state = karst_machine_get_state (machine);

  memcpy (&state->memory[state->cpu.pc = 0x8000], g_bytes_get_data (code, NULL),
          g_bytes_get_size (code));
  state->cpu.sp = 0xFF00;
  return run_to (machine, 0x8000 + g_bytes_get_size (code));
}

static void
report_shares (const KarstShares *shares)
{
  for (int i = 0; i < shares->count; i++)
    {
      g_autofree char *title = karst_share_title (&shares->items[i]);
      g_autofree char *what = g_strconcat ("size: ", title, NULL);

      figure_report (what, shares->items[i].bytes, "bytes");
    }
}

static int
measure_room (const KarstProject *project)
{
  const KarstBudget budget = karst_budget_measure (project);

  return budget.excess > 0 ? -budget.excess : budget.machines[KARST_MODEL_48K].free;
}

static void
report_sizes (const KarstProject *example)
{
  const KarstBudget budget = karst_budget_measure (example);
  g_autoptr (KarstProject) ship_only = karst_starter_new ();
  g_autoptr (KarstProject) nine_levels = karst_example_new ();

  for (int i = 0; i < 4; i++)
    karst_project_insert_level (nine_levels, nine_levels->n_levels, &example->levels[i], NULL);
  report_shares (&budget.machines[KARST_MODEL_48K].shares);
  figure_report ("size: the level loader, in a bigger game",
                 karst_engine_modules[ENGINE_MODULE_LOADER].size, "bytes");
  figure_at_least ("room on a 48K: the example", measure_room (example), "bytes", 1024);
  figure_at_least ("room on a 48K: nine of its levels", measure_room (nine_levels), "bytes", 0);
  figure_report ("room on a 48K: a ship-only game", measure_room (ship_only), "bytes");
  figure_at_least ("that, less what Karst 0.1.0 left it",
                   measure_room (ship_only) - FIRST_SHIP_ONLY_ROOM, "bytes", 4096);
}

int
main (void)
{
  g_autoptr (KarstProject) project = karst_example_new ();
  const double original = measure_original ();
  Costs costs = { 0 };

  for (int index = 0; index < project->n_levels; index++)
    measure_level (&costs, project, index);
  for (int k = 0; k < N_STAGES; k++)
    {
      g_autofree char *mean = g_strconcat (stage_names[k], ", mean", NULL),
                      *worst = g_strconcat (stage_names[k], ", worst", NULL);

      figure_report (mean, costs.sums[k] / costs.ticks, "T");
      figure_report (worst, costs.worsts[k], "T");
    }
  figure_at_least ("ticks within 139,776 T", 100.0 - 100.0 * costs.late / costs.ticks, "%", 99);
  figure_at_most ("worst tick", costs.worst, "T", 209664);
  figure_report ("the original's scroll step", original, "T");
  figure_at_least ("that over Karst's mean scroll step",
                   original * costs.scrolls / costs.scroll_sum, "times", 2);
  figure_at_most ("mean error of the predicted cost, worst level", 100 * costs.worst_level_error,
                  "%", 10);
  report_sizes (project);
  return figure_status ();
}
