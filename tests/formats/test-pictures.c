/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Pictures, and maps as text. */

#include "formats/export.h"
#include "formats/import.h"
#include "render/level.h"
#include "render/pixels.h"
#include "render/screen.h"
#include "support/fixture.h"
#include "support/scratch.h"

static KarstImport *
import_bytes (const void *data, gssize size, KarstPart part, GError **error)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();
  g_autoptr (GBytes) contents = g_bytes_new (data, size < 0 ? strlen (data) : (size_t) size);

  memset (project->art.tile_sets[0].tiles, 0, sizeof project->art.tile_sets[0].tiles);
  return karst_import_new_from_bytes (project, contents, &(KarstImportOptions){ .part = part },
                                      error);
}

static KarstImport *
import_png (GBytes *png, KarstPart part, GError **error)
{
  return import_bytes (g_bytes_get_data (png, NULL), (gssize) g_bytes_get_size (png), part, error);
}

static void
test_csv (void)
{
  static const char *const spellings[] = {
    "1,0,17\n0,255,3\n",
    "\357\273\2771;0;17\r\n0;255;3",
    "My cave, level 1\n\n1\t0\t17\n\n0\t255\t3\n\n",
    "sep=;\r\"1\";\"0\";\"17\"\r;;\r0;255;3;\r",
    " 1, -1, $11,\n-1, 0xFF, 3.0,\n",
    "1,,17\n,255,3\n,,\n",
    "1 0  17\n0 255 3\n",
    "1,0,1.7E+01,\n0,255,3,0\n",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (KarstImport) import = import_bytes (spellings[i], -1, KARST_PART_AUTO, &error);

      g_assert_no_error (error);
      g_assert_cmpmem (import->project->levels[0].map[0], 4, ((uint8_t[]){ 1, 0, 17, 0 }), 4);
      g_assert_cmpmem (import->project->levels[0].map[1], 4, ((uint8_t[]){ 0, 255, 3, 0 }), 4);
    }
}

static void
test_csv_faults (void)
{
  static const char *const cases[][2] = {
    { "1,2\n3,x\n", "line 2: “x” is not a tile number" },
    { "1,2,3\n4,5\n", "line 2 has 2 cells" },
    { "1,,3\n,,\n4,5,6\n", "line 2 has only empty cells" },
    { "1,1\n,\n2,2\n", "line 2 has only empty cells" },
    { "n/a,2,3\n4,5,6\n", "line 1: “n/a” is not a tile number" },
    { "1,2.5\n", "“2.5”" },
    { "Ca\xF1\xF3n\n1,2\n", "not UTF-8" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (import_bytes (cases[i][0], -1, KARST_PART_MAP, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

/* A whole level in which the tile at (x, y) is x + 3y + 7, as scripts and spreadsheets label it. */
static void
test_csv_labels (void)
{
  static const struct
  {
    const char *corner; /* NULL for no row of labels */
    bool has_row_labels;
    int first;
  } styles[] = {
    { ",", true, 0 }, { "y\\x,", true, 1 }, { "0,", true, 1 }, { "", false, 0 }, { NULL, true, 1 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (GString) text = g_string_new (styles[i].corner);
      g_autoptr (GError) error = NULL;
      uint8_t map[KARST_ROWS][KARST_COLUMNS];

      for (int x = 0; x < KARST_COLUMNS && styles[i].corner != NULL; x++)
        g_string_append_printf (text, "%d,", x + styles[i].first);
      for (int y = 0; y < KARST_ROWS; y++)
        {
          g_string_append_c (text, '\n');
          if (styles[i].has_row_labels)
            g_string_append_printf (text, "%d,", y + styles[i].first);
          for (int x = 0; x < KARST_COLUMNS; x++)
            g_string_append_printf (text, "%d,", map[y][x] = x + 3 * y + 7);
        }

      g_autoptr (KarstImport) import = import_bytes (text->str, -1, KARST_PART_AUTO, &error);

      g_assert_no_error (error);
      g_assert_cmpmem (import->project->levels[0].map, sizeof map, map, sizeof map);
    }

  g_autoptr (KarstImport) small = import_bytes (";1;2\n1;5;6\n2;7;8", -1, KARST_PART_AUTO, NULL);
  g_autoptr (KarstImport) tiles = import_bytes ("0,1,2\n1,5,6\n2,7,8", -1, KARST_PART_AUTO, NULL);
  g_autoptr (KarstImport) gap =
      import_bytes (",0,,2\n0,5,6,7\n,8,9,1\n2,3,4,5", -1, KARST_PART_AUTO, NULL);

  g_assert_cmpmem (gap->project->levels[0].map[1], 4, ((uint8_t[]){ 8, 9, 1, 0 }), 4);
  g_assert_cmpmem (small->project->levels[0].map[1], 3, ((uint8_t[]){ 7, 8, 0 }), 3);
  g_assert_cmpmem (tiles->project->levels[0].map[1], 3, ((uint8_t[]){ 1, 5, 6 }), 3);
}

static void
test_screen_without_attributes (void)
{
  static const uint8_t scr[6144] = { [1] = 0x81, [257] = 0x42 };
  g_autoptr (KarstImport) tiles = import_bytes (scr, sizeof scr, KARST_PART_AUTO, NULL);
  g_autoptr (KarstImport) screen = import_bytes (scr, sizeof scr, KARST_PART_SCREEN, NULL);

  g_assert_cmpmem (tiles->project->art.tile_sets[0].tiles[1], 8, ((uint8_t[8]){ 0x81, 0x42 }), 8);
  g_assert_cmpmem (screen->project->art.screens[0].bytes, sizeof scr, scr, sizeof scr);
  g_assert_cmphex (screen->project->art.screens[0].bytes[6911], ==, 0x47);
}

static void
test_png_as_screen (void)
{
  uint8_t screen[KARST_SCREEN_SIZE];
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < KARST_SCREEN_SIZE; i++)
    screen[i] = g_rand_int_range (random, 0, i < KARST_SCREEN_PIXEL_SIZE ? 0x100 : 0x80);

  g_autoptr (KarstPixels) source = karst_render_screen (screen), small = karst_pixels_new (8, 8);
  g_autoptr (GBytes) exact = karst_pixels_to_png (source, NULL);
  g_autoptr (KarstImport) import = import_png (exact, KARST_PART_SCREEN, NULL);
  g_autoptr (KarstPixels) result = karst_render_screen (import->project->art.screens[0].bytes);

  g_assert_true (karst_pixels_equal (source, result));
  g_assert_cmpuint (import->notes->len, ==, 0);

  memcpy (source->data, (KarstColour[]){ 0xFFFF0000, 0xFF00FF00, 0xFF0000FF },
          3 * sizeof (KarstColour));

  g_autoptr (GBytes) clashing = karst_pixels_to_png (source, NULL);
  g_autoptr (GBytes) too_small = karst_pixels_to_png (small, NULL);
  g_autoptr (KarstImport) nearest = import_png (clashing, KARST_PART_SCREEN, NULL);
  g_autoptr (GError) error = NULL;

  assert_contains (nearest->notes->pdata[0], "of one brightness: 1.");
  g_assert_null (import_png (too_small, KARST_PART_SCREEN, &error));
  assert_contains (error->message, "is 8×8, and a screen must be 256×192");
}

static void
test_clear_pixel (void)
{
  g_autoptr (KarstPixels) pixels = karst_pixels_new (8, 8);

  for (int i = 1; i < 64; i++)
    pixels->data[i] = i == 7 ? 0xFFFFFFFF : 0xFF000000;

  g_autoptr (GBytes) png = karst_pixels_to_png (pixels, NULL);
  g_autoptr (KarstImport) import = import_png (png, KARST_PART_TILES, NULL);

  g_assert_cmpmem (import->project->art.tile_sets[0].tiles[0], 8, (uint8_t[8]){ 0x01 }, 8);
}

static void
test_spectrum_pictures (void)
{
  static const uint8_t sev[14 + 2 * 17] = {
    'S', 'e', 'v', 0, 0, 8, 2, 0, 1, 0, 8, 0, 8, 0, [14 + 17] = 0x81, 0x42
  };
  static const uint8_t scr[6912] = { [1] = 0x81, [257] = 0x42 };
  g_autoptr (GString) zxp =
      g_string_new ("ZX-Paintbrush image\r\n\r\n0000000010000001\r\n0000000001000010\r\n");

  for (int line = 2; line < 8; line++)
    g_string_append (zxp, "0000000000000000\r\n");
  g_string_append (zxp, "\r\n10 01\r\n");

  KarstImport *imports[] = { import_bytes (sev, sizeof sev, 0, NULL),
                             import_bytes (scr, sizeof scr, 0, NULL),
                             import_bytes (zxp->str, -1, 0, NULL) };

  for (size_t i = 0; i < G_N_ELEMENTS (imports); i++)
    {
      g_assert_cmpmem (imports[i]->project->art.tile_sets[0].tiles[1], 8,
                       ((uint8_t[8]){ 0x81, 0x42 }), 8);
      karst_import_free (imports[i]);
    }
  g_assert_null (import_bytes (sev, sizeof sev - 1, 0, NULL));
}

static void
test_picture_of_a_level (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (KarstExport) export = karst_export_new (
      project, "a.PNG", &(KarstExportOptions){ .part = KARST_PART_MAP, .level = 1 }, NULL);
  g_autoptr (KarstImport) import =
      import_png (((KarstExportFile *) export->files->pdata[0])->bytes, KARST_PART_MAP, NULL);

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      g_assert_cmpmem (
          import->project->art.tile_sets[0].tiles[import->project->levels[0].map[row][column]], 8,
          project->art.tile_sets[0].tiles[project->levels[1].map[row][column]], 8);
}

static void
test_foreign_level (void)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();
  const KarstLevelLook all = { .tiles = KARST_OPAQUE, .objects = KARST_OPAQUE },
                       bare = { .tiles = KARST_OPAQUE };

  for (int foreign = 0; foreign < 2; foreign++)
    {
      project->target.profile = foreign ? "stryker" : "";

      g_autoptr (KarstPixels) with =
          karst_render_columns (project, project->levels, &all, KARST_START_COLUMN, 2);
      g_autoptr (KarstPixels) without =
          karst_render_columns (project, project->levels, &bare, KARST_START_COLUMN, 2);
      const size_t size = sizeof *with->data * with->width * with->height;

      g_assert_cmpint (memcmp (with->data, without->data, size) == 0, ==, foreign);
    }
}

static void
test_picture_limits (void)
{
  g_autoptr (KarstPixels) busy = karst_pixels_new (160, 120), wide = karst_pixels_new (4104, 8);
  g_autoptr (GError) too_many = NULL, too_wide = NULL;

  for (int cell = 0; cell < 300; cell++)
    for (int bit = 0; bit < 9; bit++)
      *karst_pixels_at (busy, cell % 20 * 8 + bit % 8, cell / 20 * 8 + bit / 8) =
          cell >> bit & 1 ? 0xFFFFFFFF : 0;

  g_autoptr (GBytes) busy_png = karst_pixels_to_png (busy, NULL),
                     wide_png = karst_pixels_to_png (wide, NULL);

  g_assert_null (import_png (busy_png, KARST_PART_MAP, &too_many));
  assert_contains (too_many->message, "300 different 8×8 cells");
  g_assert_null (import_png (wide_png, KARST_PART_TILES, &too_wide));
  assert_contains (too_wide->message, "over the limit of 4096×4096");
}

/* GNOME's own picture loader may need a session bus. */
static void
test_headless (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (
      scratch, 0,
      "cli=$(command -v karst-cli); karst-cli new a.karst\n"
      "env -i $cli export a.karst --part tiles -o a.png; env -i $cli import a.karst a.png\n"
      "ldd $cli");
  assert_contains (scratch->out, "libpng");
  g_assert_null (strstr (scratch->out, "pixbuf"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/csv/as-people-save-it", test_csv);
  g_test_add_func ("/csv/fault-names-the-line", test_csv_faults);
  g_test_add_func ("/csv/labels-are-not-tiles", test_csv_labels);
  g_test_add_func ("/pictures/screen-without-attributes", test_screen_without_attributes);
  g_test_add_func ("/pictures/png-is-a-loading-screen", test_png_as_screen);
  g_test_add_func ("/pictures/a-transparent-pixel-is-paper", test_clear_pixel);
  g_test_add_func ("/pictures/sev-scr-and-zxp", test_spectrum_pictures);
  g_test_add_func ("/pictures/level-is-cut-into-a-map", test_picture_of_a_level);
  g_test_add_func ("/pictures/no-start-or-exit-on-a-foreign-engine", test_foreign_level);
  g_test_add_func ("/pictures/png-needs-no-desktop", test_headless);
  g_test_add_func ("/pictures/limits", test_picture_limits);
  return g_test_run ();
}
