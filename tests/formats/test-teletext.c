/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/export.h"
#include "support/bbc.h"
#include "support/fixture.h"

static GBytes *
export_teletext (const KarstProject *project, const char *name, int line, bool hold)
{
  const KarstExportOptions options = { .part = KARST_PART_TELETEXT,
                                       .line = line,
                                       .hold_rows = hold };
  g_autoptr (KarstExport) export = karst_export_new (project, name, &options, NULL);

  return g_bytes_ref (((KarstExportFile *) export->files->pdata[0])->bytes);
}

static void
test_examples (void)
{
  static const int sums[] = { 0, 1, 21, 31, 32, 42, 63 };
  static const int rows[] = { 0, 1, 2, 3, 24 };
  static const int places[2][5][2] = { { { 0, 0 }, { 0, 3 }, { 1, 2 }, { 2, 1 }, { 18, 0 } },
                                       { { 1, 1 }, { 2, 0 }, { 2, 3 }, { 3, 2 }, { 19, 1 } } };
  g_autofree KarstShaft *shaft = g_new0 (KarstShaft, 1);

  for (int i = 0; i < 7; i++)
    g_assert_cmphex (karst_sixel_character (sums[i]), ==,
                     (uint8_t) "\xA0\xA1\xB5\xBF\xE0\xEA\xFF"[i]);
  for (int alignment = 0; alignment < 4; alignment++)
    {
      g_assert_cmphex (karst_sixel_decode (0xE4, 0x1B, alignment), ==,
                       (uint8_t) "\xE4\xF9\xFE\xEF"[alignment]);
      g_assert_cmphex (karst_sixel_decode (0xFF, 0x00, alignment), ==,
                       (uint8_t) "\xFF\xFF\xAF\xA3"[alignment]);
    }

  shaft->stride = 39;
  shaft->n_rows = 256;
  for (int i = 0; i < 10; i++)
    {
      const int *place = places[i / 5][i % 5];

      memset (shaft->copies, 0, sizeof shaft->copies);
      shaft->copies[0][39 * place[0]] = 0xE4;
      shaft->copies[0][39 * place[0] + 39] = 0x1B;
      g_assert_cmphex (karst_page_decode (shaft, 0, i / 5 * 5).cells[rows[i % 5]][1], ==,
                       (uint8_t) "\xE4\xF9\xFE\xEF"[place[1]]);
    }
  g_assert_cmphex (0x7C00 + offsetof (KarstPage, cells[12][1]), ==, 0x7DE1);

  memcpy (shaft->copies[0], (uint8_t[]){ 0xE4, 0x1B, 0xFF, 0 }, 4);
  karst_shaft_shift (shaft);
  g_assert_cmpmem (shaft->copies[1], 3, "\x72\xAF\x55", 3);
}

static KarstProject *
make_noise (void)
{
  KarstProject *project = fixture_starter_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int i = 0; i < KARST_ROWS * KARST_COLUMNS; i++)
    project->levels[0].map[i / 256][i % 256] = g_rand_int (random);
  for (int i = 0; i < KARST_TILES * 8; i++)
    project->art.tile_sets[0].tiles[i / 8][i % 8] = g_rand_int (random);
  return project;
}

/* Straight from the level's own pixels, turned clockwise. */
static bool
plot (const KarstProject *project, bool wide, int x, int y)
{
  const int size = wide ? 1 : 2, down = 128 - size * (x - (wide ? 0 : 7) + 1);
  int count = 0;

  for (int i = 0; down >= 0 && down < 128 && i < size * size; i++)
    {
      const int u = (y * size + i % size) % 2048, v = down + i / size;

      count += project->art.tile_sets[0].tiles[project->levels[0].map[v / 8][u / 8]][v % 8]
                   >> (7 - u % 8)
               & 1;
    }
  return count >= size;
}

static void
test_every_position (gconstpointer is_wide)
{
  const bool wide = GPOINTER_TO_INT (is_wide);
  g_autoptr (KarstProject) project = make_noise ();
  g_autofree KarstShaft *shaft =
      karst_shaft_new (&project->levels[0], &project->art.tile_sets[0], wide);

  for (int line = 0; line < (wide ? 2048 : 1024); line++)
    {
      const int left = wide ? line % 51 : 0;
      const KarstPage page = karst_page_decode (shaft, left, line);

      for (int cell = 0; cell < 25 * 39; cell++)
        {
          int sum = 0;

          for (int i = 0; i < 6; i++)
            sum |= plot (project, wide, left + cell % 39 * 2 + i % 2, line + cell / 39 * 3 + i / 2)
                   << i;
          g_assert_cmphex (page.cells[cell / 39][1 + cell % 39], ==,
                           (sum < 32 ? 0xA0 : 0xC0) + sum);
        }
      g_assert_cmphex (page.cells[line % 25][0], ==, 0x92);
    }
}

static void
test_catalogue (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (GBytes) bytes = export_teletext (project, "a.ssd", 0, false),
                     data = export_teletext (project, "a.bin", 0, false);
  const uint8_t *disc = g_bytes_get_data (bytes, NULL);

  g_assert_cmpuint (g_bytes_get_size (bytes), ==, 204800);
  g_assert_cmpuint (g_bytes_get_size (data), ==, 39 * 256);
  g_assert_cmpmem (disc, 24, "FERN HOLCAVE   $!BOOT  $", 24);
  g_assert_cmpmem (disc + 0x100, 12, "LOW\0\0\x10\x33\x20\x00\x19\x00\x19", 12);
  g_assert_cmpmem (disc + 0x10E, 10, "\xCC\x03\0\0\0\0\x0A\0\0\x02", 10);
  g_assert_cmpmem (disc + 0x200, 10, "*RUN CAVE\r", 10);
}

static void
test_scroller (void)
{
  static const int cases[][2] = { { 0, 1 },   { 0, 2 },   { 0, 3 },    { 0, 4 },
                                  { 250, 9 }, { 980, 3 }, { 1020, 4 }, { 1020, 7 } };
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = make_noise ();

  for (size_t i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      const int line = cases[i / 2][0], frames = cases[i / 2][1];
      g_autoptr (GBytes) disc = export_teletext (project, "a.ssd", line, i % 2);
      g_autoptr (GBytes) page =
          export_teletext (project, "a.m7", (line + frames - 1) % 1024, i % 2);
      const BbcRun run = bbc_run (scratch, disc, frames);

      g_assert_cmpmem (&run.page, sizeof run.page, g_bytes_get_data (page, NULL), 1000);
      g_assert_cmpmem (run.beyond, 24, (uint8_t[24]){ 0 }, 24);
      g_assert_cmpmem (run.printed, 4, ((uint8_t[]){ 22, 7, 22, 7 }), 4);
      g_assert_cmpmem (run.shadow_off, 4, ((uint8_t[]){ 1, 1, 0, 0 }), 4);
      g_assert_cmpmem (run.cursor, 2, ((uint8_t[]){ 10, 0x20 }), 2);
      g_assert_cmpint (run.last_osbyte, ==, 126);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/teletext/worked-examples", test_examples);
  g_test_add_data_func ("/teletext/decoding-equals-plotting", GINT_TO_POINTER (false),
                        test_every_position);
  g_test_add_data_func ("/teletext/wide-decoding-equals-plotting", GINT_TO_POINTER (true),
                        test_every_position);
  g_test_add_func ("/teletext/disc-catalogue", test_catalogue);
  g_test_add_func ("/teletext/scroller-matches-the-host", test_scroller);
  return g_test_run ();
}
