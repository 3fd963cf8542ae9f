/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The engine's ticks in T-states, with contention, and the frames that it shows whole. */

#include "analysis/cost.h"
#include "formats/project/example.h"
#include "model/script.h"
#include "support/caves.h"
#include "support/figure.h"
#include "support/fixture.h"
#include "support/fuse.h"
#include "support/programs.h"
#include "support/tunes.h"
#include "support/viewer.h"

/* What sprites cost Karst 0.1.0 in a tick, on the same replays. */
#define FIRST_SPRITES_COST 34123

#define FIRE_PERIOD 4
#define TUNE_FRAMES 3000

typedef struct
{
  double sums[N_PARTS], worsts[N_PARTS];
  double worst, scroll_sum;
  int ticks, late, scrolls, frames, torn_frames, wrong;
} Tally;

static void
count (Tally *tally, const Tick *tick, int frame_tstates)
{
  const bool scrolls = tick->after.scroll != tick->before.scroll;

  for (int part = 0; part < N_PARTS; part++)
    {
      tally->sums[part] += tick->parts[part];
      tally->worsts[part] = MAX (tally->worsts[part], tick->parts[part]);
    }
  tally->ticks++;
  tally->late += tick->work > 2 * frame_tstates;
  tally->worst = MAX (tally->worst, (double) tick->work / frame_tstates);
  tally->scrolls += scrolls;
  tally->scroll_sum += scrolls ? tick->parts[PART_SCENERY] : 0;
  tally->frames += tick->frames;
  tally->torn_frames += tick->torn_frames;
  tally->wrong += !tick->is_right;
}

/* Each replay, and then the next level's slide-in and the ship's arrival. */
static Tally
play_replays (const KarstProject *project, KarstModel model, bool fires)
{
  Tally tally = { 0 };

  for (int index = 0; index < project->n_levels; index++)
    {
      const KarstStart start = { .level = index, .machine = KARST_MACHINE_48K + model };
      g_autoptr (KarstScript) script =
          karst_script_parse (project->levels[index].replays[0].script, NULL);
      g_autoptr (Viewer) viewer = viewer_new (project, &start, true);

      for (guint i = 0; i < script->keys->len + SLIDE_IN_TICKS + SPAWN_TICKS; i++)
        {
          const uint8_t keys = i < script->keys->len ? script->keys->data[i] : 0;
          const Game *game = viewer_get_game (viewer);
          const bool taps = fires && i % FIRE_PERIOD == 0 && game->mode == MODE_SHIP;
          const Tick tick = viewer_tick (viewer, taps ? keys | KEY_FIRE : keys);

          if (!tick_is_a_break (&tick))
            count (&tally, &tick, (int) karst_hardware (model)->frame_tstates);
        }
    }
  return tally;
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
  karst_machine_run_until (machine, 0x8000 + g_bytes_get_size (code), 100);
  return (double) karst_machine_clock (state);
}

static void
report_parts (const Tally *tally)
{
  static const char *const names[] = { "rules", "scenery", "sprites", "waiting for the beam",
                                       "panel", "sound" };
  const double original = measure_original ();

  G_STATIC_ASSERT (G_N_ELEMENTS (names) == N_PARTS);
  for (int part = 0; part < N_PARTS; part++)
    {
      g_autofree char *mean = g_strconcat ("  ", names[part], ", mean", NULL);
      g_autofree char *worst = g_strconcat ("  ", names[part], ", worst", NULL);

      if (part == PART_SPRITES)
        figure_at_most (mean, tally->sums[part] / tally->ticks, "T", FIRST_SPRITES_COST * 2.0 / 3);
      else
        figure_report (mean, tally->sums[part] / tally->ticks, "T");
      figure_report (worst, tally->worsts[part], "T");
    }
  figure_report ("  a scroll step, mean", tally->scroll_sum / tally->scrolls, "T");
  figure_report ("  the original's", original, "T");
  figure_at_least ("  that over Karst's", original * tally->scrolls / tally->scroll_sum, "times",
                   3);
}

static Tally
report_replays (const char *title, const KarstProject *project, KarstModel model, bool fires)
{
  const Tally tally = play_replays (project, model, fires);
  g_autofree char *heading = g_strdup_printf ("%s, on a %s%s", title, karst_hardware (model)->title,
                                              fires ? ", firing" : "");

  figure_report (heading, tally.ticks, "ticks");
  figure_at_least ("  within two frames", 100.0 - 100.0 * tally.late / tally.ticks, "%",
                   fires ? 99 : 99.8);
  figure_at_most ("  the longest", tally.worst, "frames", 3);
  figure_at_least ("  frames that are whole", 100.0 - 100.0 * tally.torn_frames / tally.frames, "%",
                   99);
  figure_report ("  frames shown a tick", (double) tally.frames / tally.ticks, "frames");
  figure_at_most ("  pictures unlike the reference", tally.wrong, "ticks", 0);
  return tally;
}

/* The costliest kind of tune. */
static void
add_music (KarstProject *project)
{
  g_autoptr (KarstScore) score = tunes_make_storm (1, TUNE_FRAMES);
  g_autoptr (GBytes) file = tunes_print (score);
  const char *name = tunes_add_file (project, "storm", file);

  for (int i = 0; i < project->n_levels; i++)
    project->levels[i].tune = name;
}

/* The game that Karst comes with, which has every mechanic and its own music. */
static void
report_example (KarstModel model)
{
  g_autoptr (KarstProject) project = karst_example_new ();
  const Tally tally = play_replays (project, model, false);
  g_autofree char *heading = g_strdup_printf ("Sinkhole, on a %s", karst_hardware (model)->title);

  figure_report (heading, tally.ticks, "ticks");
  figure_at_least ("  within two frames", 100.0 - 100.0 * tally.late / tally.ticks, "%", 99.5);
  figure_at_most ("  the longest", tally.worst, "frames", 3);
  figure_report ("  frames that are whole", 100.0 - 100.0 * tally.torn_frames / tally.frames, "%");
  figure_at_most ("  pictures unlike the reference", tally.wrong, "ticks", 0);
}

int
main (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (18);

  report_replays ("the frozen example", project, KARST_MODEL_48K, false);
  caves_colour_tiles (&project->art, random);

  const Tally coloured = report_replays ("in colour", project, KARST_MODEL_48K, false);

  report_parts (&coloured);
  report_replays ("in colour", project, KARST_MODEL_48K, true);
  report_replays ("in colour", project, KARST_MODEL_128K, false);
  report_replays ("in colour", project, KARST_MODEL_128K, true);
  add_music (project);
  report_replays ("in colour, with music", project, KARST_MODEL_128K, false);
  report_replays ("in colour, with music", project, KARST_MODEL_128K, true);
  report_example (KARST_MODEL_48K);
  report_example (KARST_MODEL_128K);
  return figure_status ();
}
