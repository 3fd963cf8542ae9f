/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What music costs: each tune's packed size, and the player's T-states in every frame of it and
 * round its loop, with an effect sounding all the while. It takes our own tunes, and the .pt3 and
 * .psg files in the folder that $KARST_TUNES names. */

#include "base/file.h"
#include "music/packed-tune.h"
#include "support/figure.h"
#include "support/tunes.h"
#include "target/builtin.h"
#include "z80/engine-image.h"

#define MAX_TSTATES  2500
#define MAX_SIZE     8192
#define BEYOND_LOOP  200
#define STORM_FRAMES 6000

static char *
label (const char *name, const char *what)
{
  return g_strdup_printf ("%s: %s", name, what);
}

/* The project has the one tune. */
static void
measure (KarstProject *project, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KarstPack) pack = karst_builtin_pack (project, NULL, 0, &error);

  g_assert_no_error (error);

  g_autoptr (KarstPackedTune) packed = karst_tune_pack (&project->tunes[0]);
  g_autoptr (KarstMachine) machine = karst_machine_new (KARST_MODEL_128K);
  KarstMachineState *state = karst_machine_get_state (machine);
  g_autofree char *size = label (name, "packed"), *mean = label (name, "a frame, mean");
  g_autofree char *most = label (name, "a frame, worst");
  const int n_frames = packed->n_frames + BEYOND_LOOP;
  double sum = 0, worst = 0;

  karst_pack_install (pack, state);
  while (state->memory[karst_link_find (&pack->link, "player_bank")] == 0)
    karst_machine_run_frame (machine);
  /* An effect without noise takes the longest way through the player. */
  state->memory[karst_link_find (&pack->link, "player_effect_mutes")] = KARST_MUTE_NOISE << 2;
  for (int i = 0; i < n_frames; i++)
    {
      state->memory[karst_link_find (&pack->link, "player_effect_frames")] = 1;

      const int tstates = tunes_time_player (machine, pack);

      sum += tstates;
      worst = MAX (worst, tstates);
    }
  figure_at_most (size, packed->phrases.bytes->len, "bytes", MAX_SIZE);
  figure_report (mean, sum / n_frames, "T");
  figure_at_most (most, worst, "T", MAX_TSTATES);
}

static void
measure_file (GBytes *file, const char *name)
{
  g_autoptr (KarstProject) project = karst_project_new ();

  tunes_add_file (project, KARST_TITLE_TUNE, file);
  measure (project, name);
}

static void
measure_folder (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = g_dir_open (path, 0, &error);

  g_assert_no_error (error);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    if (g_regex_match_simple ("\\.(pt3|psg)$", name, G_REGEX_CASELESS, 0))
      {
        g_autofree char *whole = g_build_filename (path, name, NULL);
        g_autoptr (GBytes) file = karst_file_read (whole, &error);

        g_assert_no_error (error);
        measure_file (file, name);
      }
}

static void
report_code (void)
{
  static const int modules[] = { ENGINE_MODULE_MUSIC, ENGINE_MODULE_MELODY, ENGINE_MODULE_NOISE,
                                 ENGINE_MODULE_MOTOR };

  for (size_t i = 0; i < G_N_ELEMENTS (modules); i++)
    figure_report (karst_module_title (modules[i]), karst_engine_modules[modules[i]].size, "bytes");
}

int
main (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  g_autoptr (KarstScore) storm = tunes_make_storm (1, STORM_FRAMES);
  g_autoptr (GBytes) file = tunes_print (storm);

  report_code ();
  tunes_add_notes (project, KARST_TITLE_TUNE, tunes_march);
  measure (project, "a typed march");
  measure_file (file, "every register at random");
  if (g_getenv ("KARST_TUNES") != NULL)
    measure_folder (g_getenv ("KARST_TUNES"));
  return figure_status ();
}
