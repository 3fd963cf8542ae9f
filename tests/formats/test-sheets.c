/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Sprites and tiles, in and out as sheets. */

#include "formats/export.h"
#include "formats/pictures/item.h"
#include "support/fixture.h"
#include "support/scratch.h"

#define BLACK      0xFF000000
#define WHITE      0xFFFFFFFF
#define BRIGHT_RED 0xFFFF0000

static GBytes *
export_item (const KarstProject *project, const char *item)
{
  const KarstExportOptions options = { .part = KARST_PART_SPRITES, .item = item };
  g_autoptr (KarstExport) export = karst_export_new (project, "a.png", &options, NULL);

  return g_bytes_ref (((KarstExportFile *) export->files->pdata[0])->bytes);
}

static KarstImport *
import_item (const KarstProject *project, GBytes *contents, const char *item, GError **error)
{
  const KarstImportOptions options = { .part = KARST_PART_SPRITES, .item = item };

  return karst_import_new_from_bytes (project, contents, &options, error);
}

static KarstImport *
import_pixels (const KarstPixels *pixels, const KarstImportOptions *options, GError **error)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  g_autoptr (GBytes) png = karst_pixels_to_png (pixels, NULL);

  project->art.tile_sets[0].tiles[1][0] = 0xFF;
  project->levels[0].map[0][0] = 3;
  return karst_import_new_from_bytes (project, png, options, error);
}

static void
test_everything (void)
{
  g_autoptr (KarstProject) project = fixture_game_new (), empty = karst_project_new ();
  g_autoptr (GBytes) png = export_item (project, NULL);
  g_autoptr (KarstImport) import = import_item (empty, png, NULL, NULL);
  const KarstArt *want = &project->art, *got = &import->project->art;

  /* A picture holds no names. */
  for (int type = 0; type < want->n_decor_types; type++)
    project->art.decor_types[type].name = NULL;
  g_assert_cmpint (got->n_decor_types, ==, want->n_decor_types);
  g_assert_cmpmem (got->sprites, sizeof got->sprites, want->sprites, sizeof want->sprites);
  g_assert_cmpmem (got->decor_types, sizeof got->decor_types, want->decor_types,
                   sizeof want->decor_types);
  g_assert_cmpmem (got->tile_sets[0].pieces, sizeof got->tile_sets[0].pieces,
                   want->tile_sets[0].pieces, sizeof want->tile_sets[0].pieces);
}

static void
test_each_item (void)
{
  g_autoptr (KarstProject) project = fixture_game_new (), copy = karst_project_new ();
  g_auto (GStrv) items = karst_item_list (&project->art, false);

  copy->levels[0].colour = project->levels[0].colour;
  for (char **item = items; !g_str_equal (*item, "piece-2"); item++)
    {
      g_autoptr (GBytes) png = export_item (project, *item);
      g_autoptr (KarstImport) import = import_item (copy, png, *item, NULL);

      karst_project_assign (copy, import->project);
    }

  g_autoptr (GBytes) want = export_item (project, NULL), got = export_item (copy, NULL);

  g_assert_true (g_bytes_equal (want, got));
}

static void
test_grounds (void)
{
  static const KarstColour styles[][3] = {
    /* The ground, one more pixel of it, and the ink. */
    { KARST_TRANSPARENT, KARST_TRANSPARENT, BRIGHT_RED },
    { KARST_TRANSPARENT, BLACK, BRIGHT_RED },
    { BLACK, BLACK, BRIGHT_RED },
    { KARST_TRANSPARENT, KARST_TRANSPARENT, BLACK },
    { WHITE, WHITE, BLACK },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (KarstPixels) pixels = karst_pixels_new (32, 8);

      for (int k = 0; k < 32 * 8; k++)
        pixels->data[k] = styles[i][k == 5];
      *karst_pixels_at (pixels, 16 + 9, 2) = styles[i][2];

      g_autoptr (KarstImport) import =
          import_pixels (pixels, &(KarstImportOptions){ .item = "Ship" }, NULL);
      const KarstSprite *ship = &import->project->art.sprites[KARST_SPRITE_SHIP];
      const KarstBitmap second = { .lines[2][1] = 0x40 };

      g_assert_true (karst_bitmap_is_blank (&ship->frames[0]));
      g_assert_cmpmem (&ship->frames[1], sizeof second, &second, sizeof second);
      g_assert_cmphex (ship->colour, ==, styles[i][2] == BRIGHT_RED ? 0x42 : KARST_BRIGHT_WHITE);
      g_assert_cmpstr (import->notes->pdata[0], ==, "Sprites replaced: Ship.");
    }
}

static void
test_wrong_size (void)
{
  static const char *const cases[][2] = {
    { "ship", "the sheet is 24×16, and “ship” must be 32×8: 2 frames of 16×8" },
    { "piece-$1F", "must be 16×16" },
    { "pieces", "must be 256×128" },
    { "decor-0", "must be 1 to 16 frames of 16×16" },
    { NULL, "must be 256×1104" },
    { "dragon", "“dragon” is not an item; the items are ship, " },
  };
  g_autoptr (KarstPixels) pixels = karst_pixels_new (24, 16);

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const KarstImportOptions options = { .part = KARST_PART_SPRITES, .item = cases[i][0] };
      g_autoptr (GError) error = NULL;

      g_assert_null (import_pixels (pixels, &options, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

/* Three masked frames of 16x16. The last has one cyan pixel, in its bottom left cell. */
static void
test_sevenup (void)
{
  enum
  {
    HEADER = 14,
    CELL = 9,
    FRAME = 4 * CELL + 32,
    AT = HEADER + 2 * FRAME + 2 * CELL
  };
  static const uint8_t sev[HEADER + 3 * FRAME] = {
    'S', 'e', 'v', 0, 0, 8, 2, 0, 2, 0, 16, 0, 16, 0, [AT + 1] = 0x20, [AT + 8] = 0x05,
  };
  g_autoptr (KarstProject) project = karst_project_new ();
  g_autoptr (GBytes) contents = g_bytes_new_static (sev, sizeof sev);
  g_autoptr (KarstImport) import = import_item (project, contents, "decor-0", NULL);
  g_autoptr (GError) error = NULL;
  const KarstSprite *decor = &import->project->art.decor_types[0];
  const KarstBitmap last = { .lines[9][0] = 0x20 };

  g_assert_cmpint (decor->n_frames, ==, 3);
  g_assert_cmphex (decor->colour, ==, 0x05);
  g_assert_cmpmem (&decor->frames[2], sizeof last, &last, sizeof last);
  g_assert_null (import_item (project, contents, "exit", &error));
  assert_contains (error->message, "2 frames of 16×16");
  g_assert_null (import_item (project, contents, "decor-1", NULL));
}

/* Cell n has the pixels of n + 1 in its second line. */
static KarstPixels *
number_cells (int columns, int rows)
{
  KarstPixels *pixels = karst_pixels_new (8 * columns, 8 * rows);

  for (int n = 0; n < columns * rows; n++)
    for (int x = 0; x < 8; x++)
      if ((n + 1) & 0x80 >> x)
        *karst_pixels_at (pixels, n % columns * 8 + x, n / columns * 8 + 1) = WHITE;
  return pixels;
}

/* Tile 1 is drawn, and 3 is in use. */
static void
test_places (void)
{
  static const struct
  {
    int columns, rows;
    KarstPlacing placing;
    int place;
    uint8_t tiles[4]; /* of the first cells */
  } cases[] = {
    { 2, 2, KARST_PLACE_FROM_START, 0, { 0x00, 0x01, 0x02, 0x03 } },
    { 2, 2, KARST_PLACE_AT, 0x21, { 0x21, 0x22, 0x31, 0x32 } },
    { 2, 2, KARST_PLACE_AT, 0x2F, { 0x2F, 0x30, 0x31, 0x32 } },
    { 2, 2, KARST_PLACE_WHERE_FREE, 0, { 0x04, 0x05, 0x14, 0x15 } },
    { 20, 1, KARST_PLACE_WHERE_FREE, 0, { 0x02, 0x04, 0x05, 0x06 } },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const KarstImportOptions options = { .placing = cases[i].placing, .place = cases[i].place };
      g_autoptr (KarstPixels) pixels = number_cells (cases[i].columns, cases[i].rows);
      g_autoptr (KarstImport) import = import_pixels (pixels, &options, NULL);

      for (int n = 0; n < 4; n++)
        g_assert_cmpint (import->project->art.tile_sets[0].tiles[cases[i].tiles[n]][1], ==, n + 1);
    }
}

static void
test_commands (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  fixture_save_game (scratch, "a.karst");
  scratch_shell (
      scratch, 0,
      "karst-cli export a.karst --item boss -o boss.png\n"
      "karst-cli import a.karst boss.png --part sprites --item ship\n"
      "karst-cli export a.karst --part sprites --item ship -o ship.png; cmp boss.png ship.png\n"
      "karst-cli import a.karst boss.png --at 0xFB; cp a.karst before");
  assert_contains (scratch->err, "New tiles: $FB–$FE.");
  scratch_shell (scratch, 1, "karst-cli import a.karst boss.png --at 254");
  assert_contains (scratch->err, "there are 4 tiles, and from $FE on the bank has room for 2");
  scratch_shell (scratch, 2, "karst-cli import a.karst boss.png --item ship --at free");
  scratch_shell (scratch, 2, "karst-cli import a.karst boss.png --item ship --part tiles");
  scratch_shell (scratch, 2, "karst-cli export a.karst --item ship -o a.tap");
  scratch_shell (scratch, 0, "cmp a.karst before");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheets/one-sheet-carries-everything", test_everything);
  g_test_add_func ("/sheets/each-item-comes-back", test_each_item);
  g_test_add_func ("/sheets/ink-is-found-on-any-ground", test_grounds);
  g_test_add_func ("/sheets/wrong-size-is-told-the-right-one", test_wrong_size);
  g_test_add_func ("/sheets/sevenup-brings-its-frames", test_sevenup);
  g_test_add_func ("/sheets/tiles-go-to-their-places", test_places);
  g_test_add_func ("/sheets/commands", test_commands);
  return g_test_run ();
}
