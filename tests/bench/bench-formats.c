/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/import.h"
#include "support/bbc.h"
#include "support/figure.h"
#include "support/fixture.h"

#define RUNS 7

static double
time_command (Scratch *scratch, const char *command)
{
  double times[RUNS];

  for (int i = 0; i < RUNS; i++)
    {
      const gint64 start = g_get_monotonic_time ();

      scratch_shell (scratch, 0, command);
      times[i] = figure_ms_since (start);
    }
  return figure_median (times, RUNS);
}

/* Of a Tiled map @size times as tall as a level. */
static double
time_import (const KarstProject *project, int size)
{
  GString *xml = g_string_new (NULL);
  double times[RUNS];

  g_string_printf (xml, "<map><layer width='256' height='%d'><data>", size * KARST_ROWS);
  for (int i = 0; i < size * KARST_ROWS * KARST_COLUMNS; i++)
    g_string_append_printf (xml, "<tile gid='%d'/>", 2 + i % 99);

  g_autoptr (GBytes) contents =
      g_string_free_to_bytes (g_string_append (xml, "</data></layer></map>"));

  for (int i = 0; i < RUNS; i++)
    {
      const gint64 start = g_get_monotonic_time ();

      karst_import_free (
          karst_import_new_from_bytes (project, contents, &(KarstImportOptions){ 0 }, NULL));
      times[i] = figure_ms_since (start);
    }
  return figure_median (times, RUNS);
}

/* Each file is just under the limit on size, and past another. */
static void
measure_refusals (Scratch *scratch)
{
  scratch_shell (scratch, 0,
                 "set +o pipefail; numbers() { yes 1, | tr -d '\\n' | head -c 15000000; }\n"
                 "numbers >big.csv\n"
                 "{ echo '{\"layers\": [{\"type\": \"tilelayer\", \"width\": 5000, \"height\": "
                 "1500, \"data\": ['; numbers; echo '1]}]}'; } >big.tmj\n"
                 "{ echo '<map><layer width=\"9\" height=\"9\"><data encoding=\"base64\" "
                 "compression=\"gzip\">'\n"
                 "  head -c 1000000000 /dev/zero | gzip -1 | base64; echo '</data></layer></map>'; "
                 "} >big.tmx\n"
                 "{ echo '{\"format\": 1, \"levels\": ['; numbers; echo '1]}'; } >big.karst");

  const gint64 start = g_get_monotonic_time ();

  scratch_shell (scratch, 0,
                 "ulimit -d 262144\n"
                 "for file in big.{csv,tmj,tmx}; do { karst-cli import a.karst $file 2>&1 || true; "
                 "} | grep limit; done\n"
                 "{ karst-cli check big.karst 2>&1 || true; } | grep limit");
  figure_at_most ("refusing four files past the limits, in 256 MB", figure_ms_since (start), "ms",
                  1000);
}

static void
measure_teletext (Scratch *scratch)
{
  scratch_shell (scratch, 0, "karst-cli export a.karst -o a.ssd");

  g_autoptr (GBytes) disc = scratch_read (scratch, "a.ssd");
  uint64_t before = bbc_run (scratch, disc, 0).cycles, worst = 0;

  for (int frames = 1; frames <= 8; frames++)
    {
      const uint64_t cycles = bbc_run (scratch, disc, frames).cycles;

      worst = MAX (worst, cycles - before);
      before = cycles;
    }
  figure_at_most ("teletext redraw", (double) worst, "cycles", 26000);
}

int
main (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = fixture_starter_new ();

  fixture_save_game (scratch, "a.karst");
  scratch_shell (scratch, 0, "karst-cli export a.karst -o a.tmx");

  const double ours = time_command (scratch, "karst-cli export a.karst -o a.tap");
  const double tiled =
      time_command (scratch, "QT_QPA_PLATFORM=offscreen HOME=. tiled --export-map a.tmx a.json");

  figure_report ("exporting the five-level game", ours, "ms");
  figure_at_most ("that over Tiled's export of one level", ours / tiled, "times", 1);
  figure_at_most ("import time at ten times the size",
                  time_import (project, 10) / time_import (project, 1), "times", 10);
  measure_refusals (scratch);
  measure_teletext (scratch);
  return figure_status ();
}
