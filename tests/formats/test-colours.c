/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Colour from pictures. */

#include "formats/export.h"
#include "formats/import.h"
#include "model/tile.h"
#include "render/pixels.h"
#include "support/fixture.h"
#include "support/scratch.h"

#define BLACK  0xFF000000
#define BLUE   0xFF0000CD
#define RED    0xFFCD0000
#define YELLOW 0xFFCDCD00
#define WHITE  0xFFCDCDCD
#define CLEAR  KARST_TRANSPARENT

#define OWN(attribute) (KARST_OWN_COLOUR | (attribute))

/* The random picture's size, in cells. */
#define ACROSS 12
#define DOWN   9

typedef struct
{
  uint8_t lines[8];
  uint8_t attribute;
} Cell;

/* As a paint program might have it, not as Karst does. */
static KarstColour
colour_at (const uint8_t lines[8], uint8_t attribute, int x, int y)
{
  const int number = lines[y] << x & 0x80 ? attribute & 7 : attribute >> 3 & 7;
  const KarstColour level = attribute & 0x40 ? 0xFF : 0xC0;

  return BLACK | (number & 2 ? level << 16 : 0) | (number & 4 ? level << 8 : 0)
         | (number & 1 ? level : 0);
}

static KarstImport *
import_into (const KarstProject *project, GBytes *file, KarstImportOptions options)
{
  g_autoptr (GBytes) contents = file;
  g_autoptr (GError) error = NULL;
  KarstImport *import = karst_import_new_from_bytes (project, contents, &options, &error);

  g_assert_no_error (error);
  return import;
}

/* Takes over @file. */
static KarstImport *
import_file (GBytes *file, KarstImportOptions options)
{
  g_autoptr (KarstProject) project = karst_project_new ();

  return import_into (project, file, options);
}

static GBytes *
write_png (Cell cells[DOWN][ACROSS])
{
  g_autoptr (KarstPixels) pixels = karst_pixels_new (8 * ACROSS, 8 * DOWN);

  for (int y = 0; y < pixels->height; y++)
    for (int x = 0; x < pixels->width; x++)
      *karst_pixels_at (pixels, x, y) =
          colour_at (cells[y / 8][x / 8].lines, cells[y / 8][x / 8].attribute, x % 8, y % 8);
  return karst_pixels_to_png (pixels, NULL);
}

static GBytes *
write_scr (Cell cells[DOWN][ACROSS])
{
  uint8_t screen[6912] = { 0 };

  for (int y = 0; y < 8 * DOWN; y++)
    for (int x = 0; x < ACROSS; x++)
      {
        screen[y / 64 * 2048 + y % 8 * 256 + y / 8 % 8 * 32 + x] = cells[y / 8][x].lines[y % 8];
        screen[6144 + y / 8 * 32 + x] = cells[y / 8][x].attribute;
      }
  return g_bytes_new (screen, sizeof screen);
}

static GBytes *
write_sev (Cell cells[DOWN][ACROSS])
{
  static const uint8_t header[] = {
    'S', 'e', 'v', 0, 0, 8, 1, 0, 0, 0, 8 * ACROSS, 0, 8 * DOWN, 0
  };
  GByteArray *file = g_byte_array_append (g_byte_array_new (), header, sizeof header);

  return g_byte_array_free_to_bytes (
      g_byte_array_append (file, (const void *) cells, sizeof (Cell[DOWN][ACROSS])));
}

static GBytes *
write_zxp (Cell cells[DOWN][ACROSS])
{
  GString *text = g_string_new ("ZX-Paintbrush image\r\n");

  for (int y = 0; y < 8 * DOWN; y++)
    for (int x = 0; x < 8 * ACROSS; x++)
      g_string_append_printf (text, "%s%d", x == 0 ? "\r\n" : "",
                              cells[y / 8][x / 8].lines[y % 8] >> (7 - x % 8) & 1);
  g_string_append (text, "\r\n");
  for (int i = 0; i < ACROSS * DOWN; i++)
    g_string_append_printf (text, "%s%02X", i % ACROSS == 0 ? "\r\n" : " ",
                            cells[i / ACROSS][i % ACROSS].attribute);
  return g_string_free_to_bytes (text);
}

static void
assert_shows (const KarstProject *project, int index, Cell cells[DOWN][ACROSS])
{
  const KarstLevel *level = &project->levels[index];

  for (int y = 0; y < 8 * DOWN; y++)
    for (int x = 0; x < 8 * ACROSS; x++)
      {
        const KarstTile tile =
            karst_tile_get (karst_art_tile_set (&project->art, level), level->map[y / 8][x / 8]);
        const Cell *cell = &cells[y / 8][x / 8];

        g_assert_cmphex (
            colour_at (tile.lines, karst_cell_attribute (tile.colour, level->colour), x % 8, y % 8),
            ==, colour_at (cell->lines, cell->attribute, x % 8, y % 8));
      }
}

static void
test_exact (void)
{
  GBytes *(*const writers[]) (Cell[DOWN][ACROSS]) = { write_png, write_scr, write_sev, write_zxp };
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (18);
  Cell cells[DOWN][ACROSS];

  for (size_t round = 0; round < 2 * G_N_ELEMENTS (writers); round++)
    {
      const KarstImportOptions options = { .level = project->n_levels, .swap_paper = round % 2 };

      for (int i = 0; i < ACROSS * DOWN; i++)
        {
          cells[i / ACROSS][i % ACROSS].attribute = g_rand_int_range (random, 0, 0x80);
          for (int y = 0; y < 8; y++)
            cells[i / ACROSS][i % ACROSS].lines[y] =
                i % 5 == 0 ? -(i % 2) : (int) g_rand_int (random);
        }

      g_autoptr (KarstImport) import = import_into (project, writers[round / 2](cells), options);

      assert_shows (import->project, options.level, cells);
      g_assert_cmpuint (import->clashes->len, ==, 0);
    }
}

/* A row of cells. Each is its ground, with the first pixels in another colour. */
typedef struct
{
  KarstColour ground;
  KarstColour mark;
  int n_marked;
} Patch;

static KarstPixels *
paint (const Patch *patches, int count)
{
  KarstPixels *pixels = karst_pixels_new (8 * count, 8);

  for (int y = 0; y < 8; y++)
    for (int x = 0; x < pixels->width; x++)
      *karst_pixels_at (pixels, x, y) =
          8 * y + x % 8 < patches[x / 8].n_marked ? patches[x / 8].mark : patches[x / 8].ground;
  return pixels;
}

static GBytes *
paint_png (const Patch *patches, int count)
{
  g_autoptr (KarstPixels) pixels = paint (patches, count);

  return karst_pixels_to_png (pixels, NULL);
}

#define IMPORT_TILES(patches, ...)                                                                 \
  import_file (paint_png (patches, G_N_ELEMENTS (patches)),                                        \
               (KarstImportOptions){ .part = KARST_PART_TILES, __VA_ARGS__ })

static void
assert_tile (const KarstImport *import, int number, uint8_t top, uint8_t bottom,
             KarstCellColour colour)
{
  const KarstTile tile = karst_tile_get (&import->project->art.tile_sets[0], number);

  g_assert_cmphex (tile.lines[0], ==, top);
  g_assert_cmphex (tile.lines[7], ==, bottom);
  g_assert_cmphex (tile.colour, ==, colour);
}

static void
test_sky (void)
{
  static const Patch sky[] = { { BLACK, 0, 0 },    { BLACK, 0, 0 },   { BLUE, 0, 0 },
                               { BLUE, WHITE, 1 }, { RED, BLACK, 2 }, { RED, 0, 0 } };
  g_autoptr (KarstImport) import = IMPORT_TILES (sky, );

  assert_tile (import, 0, 0x00, 0x00, KARST_FOLLOWS_LEVEL);
  assert_tile (import, 2, 0x00, 0x00, OWN (0x0C));
  assert_tile (import, 3, 0x80, 0x00, OWN (0x0F));
  assert_tile (import, 4, 0x3F, 0xFF, OWN (0x02));
  assert_tile (import, 5, 0xFF, 0xFF, OWN (0x02));
}

static void
test_black_on_white (void)
{
  static const Patch page[] = {
    { WHITE, 0, 0 }, { BLACK, WHITE, 20 }, { WHITE, BLACK, 4 }, { BLACK, 0, 0 }
  };
  g_autoptr (KarstImport) import = IMPORT_TILES (page, );
  g_autoptr (KarstImport) swapped = IMPORT_TILES (page, .swap_paper = true);
  g_autoptr (KarstImport) shapes = IMPORT_TILES (page, .level_colour = true);

  assert_tile (import, 0, 0x00, 0x00, OWN (0x3C));
  assert_tile (import, 1, 0x00, 0xFF, OWN (0x38));
  assert_tile (import, 2, 0xF0, 0x00, OWN (0x38));
  assert_tile (import, 3, 0xFF, 0xFF, OWN (0x38));
  assert_tile (swapped, 2, 0x0F, 0xFF, OWN (0x07));
  assert_tile (swapped, 3, 0x00, 0x00, KARST_FOLLOWS_LEVEL);
  assert_tile (shapes, 2, 0xF0, 0x00, KARST_FOLLOWS_LEVEL);
}

static void
test_transparency (void)
{
  static const Patch slip[] = { { WHITE, CLEAR, 1 }, { WHITE, BLACK, 3 } };
  static const Patch inks[] = { { CLEAR, 0xFF00CD00, 1 }, { CLEAR, RED, 2 }, { RED, 0, 0 } };
  static const Patch shadow[] = { { CLEAR, BLACK, 3 } };
  g_autoptr (KarstImport) slipped = IMPORT_TILES (slip, );
  g_autoptr (KarstImport) inked = IMPORT_TILES (inks, );
  g_autoptr (KarstImport) shaded = IMPORT_TILES (shadow, );

  assert_tile (slipped, 0, 0x00, 0x00, OWN (0x3C));
  g_assert_cmpuint (slipped->clashes->len, ==, 0);
  assert_tile (inked, 0, 0x80, 0x00, KARST_FOLLOWS_LEVEL);
  assert_tile (inked, 1, 0xC0, 0x00, OWN (0x02));
  assert_tile (inked, 2, 0xFF, 0xFF, OWN (0x02));
  assert_tile (shaded, 0, 0xE0, 0x00, KARST_FOLLOWS_LEVEL);
}

static void
test_other_colours (void)
{
  static const Patch dim[] = { { BLACK, 0, 0 }, { BLACK, 0xFF101040, 2 } };
  g_autoptr (KarstImport) import = IMPORT_TILES (dim, );
  g_autoptr (KarstPixels) grey = karst_pixels_new (8, 8);

  assert_tile (import, 1, 0xC0, 0x00, OWN (0x01));
  assert_contains (import->notes->pdata[0], "Colours that the Spectrum lacks");

  for (int i = 0; i < 64; i++)
    grey->data[i] = BLACK | 0x010101 * (0x68 + i % 5);

  g_autoptr (KarstImport) shaded =
      import_file (karst_pixels_to_png (grey, NULL), (KarstImportOptions){ 0 });

  assert_tile (shaded, 0, 0xAA, 0x55, OWN (0x07));
}

static void
test_clashes (void)
{
  static const Patch row[] = {
    { BLACK, RED, 9 }, { BLACK, RED, 9 }, { BLUE, 0xFFFFFF00, 9 }, { BLACK, 0xFFFFFF00, 9 }
  };
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstPixels) pixels = paint (row, G_N_ELEMENTS (row));

  *karst_pixels_at (pixels, 15, 7) = YELLOW;
  g_assert_true (karst_pixels_write_png (pixels, scratch_path (scratch, "a.png"), NULL));
  scratch_shell (
      scratch, 0,
      "karst-cli new a.karst; karst-cli import a.karst a.png --part map 2>&1 | grep olours");
  g_assert_cmpstr (scratch->out, ==,
                   "a.png: colours clash in the cell at pixel 8,0\n"
                   "a.png: colours clash in the cell at pixel 16,0\n"
                   "Cells that lost colours, as each can have two, of one brightness: 2.\n");
}

static void
test_zxp_faults (void)
{
  static const char *const cases[][2] = {
    { "47", "has 2 cells, and 1 attributes" },
    { "47 4G", "attribute 2 is not two hexadecimal digits" },
  };
  g_autoptr (KarstProject) project = karst_project_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GString *text = g_string_new ("ZX-Paintbrush image\n\n");
      g_autoptr (GError) error = NULL;

      for (int line = 0; line < 16; line++)
        g_string_append (text, "00011000\n");

      g_autoptr (GBytes) file = g_string_free_to_bytes (g_string_append (text, cases[i][0]));

      g_assert_null (
          karst_import_new_from_bytes (project, file, &(KarstImportOptions){ 0 }, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static GBytes *
export_png (const KarstProject *project, KarstPart part)
{
  g_autoptr (KarstExport) export =
      karst_export_new (project, "a.png", &(KarstExportOptions){ .part = part }, NULL);

  return g_bytes_ref (((KarstExportFile *) export->files->pdata[0])->bytes);
}

static KarstCellColour
choose_colour (GRand *random)
{
  return g_rand_boolean (random) ? KARST_FOLLOWS_LEVEL : OWN (g_rand_int_range (random, 0, 0x80));
}

/* They go out in the first level's colour, and come back while the second's is the present one. */
static void
test_sheets_come_back (void)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  KarstTileSet *set = &project->art.tile_sets[0];

  project->levels[1].colour = 0x05;
  for (int tile = 1; tile < KARST_TILES; tile++)
    set->colours[tile] = choose_colour (random);
  set->animations[7] = (KarstTileAnimation){ 1, { { 0x18 } } };
  for (int cell = 0; cell < 4; cell++)
    {
      project->art.decor_types[0].cells.at[cell / 2][cell % 2] = choose_colour (random);
      for (int piece = 0; piece < KARST_OVERLAY_PIECES; piece++)
        set->piece_colours[piece].at[cell / 2][cell % 2] = choose_colour (random);
    }

  for (int i = 0; i < 2; i++)
    {
      const KarstPart part = i == 0 ? KARST_PART_TILES : KARST_PART_SPRITES;
      g_autoptr (KarstImport) import = import_into (
          project, export_png (project, part), (KarstImportOptions){ .part = part, .level = 1 });

      g_assert_cmpstr (import->notes->len > 0 ? import->notes->pdata[0] : NULL, ==, NULL);
      g_assert_cmpmem (&import->project->art.tile_sets[0], sizeof *set, set, sizeof *set);
    }
}

static void
test_decor (void)
{
  static const Patch patches[] = {
    { CLEAR, RED, 8 }, { CLEAR, RED, 8 }, { CLEAR, YELLOW, 1 }, { BLUE, WHITE, 2 }
  };
  g_autoptr (KarstPixels) row = paint (patches, 4), square = karst_pixels_new (16, 16);

  for (int y = 0; y < 16; y++)
    for (int x = 0; x < 16; x++)
      *karst_pixels_at (square, x, y) = karst_pixels_get (row, y / 8 * 16 + x, y % 8);

  g_autoptr (KarstImport) import =
      import_file (karst_pixels_to_png (square, NULL), (KarstImportOptions){ .item = "decor-0" });
  const KarstSprite *decor = &import->project->art.decor_types[0];

  g_assert_cmphex (decor->colour, ==, 0x02);
  g_assert_cmpmem (&decor->cells, 4, ((uint8_t[]){ 0, 0, OWN (0x06), OWN (0x0F) }), 4);
  g_assert_cmpmem (decor->frames[0].lines[8], 2, ((uint8_t[]){ 0x80, 0xC0 }), 2);
}

static void
test_foreign_engine (void)
{
  static const Patch patches[] = { { BLUE, YELLOW, 2 } };
  g_autoptr (KarstProject) project = karst_project_new ();

  project->target.profile = g_intern_string ("stryker");

  g_autoptr (KarstImport) import =
      import_into (project, paint_png (patches, 1), (KarstImportOptions){ 0 });

  assert_tile (import, 0, 0xC0, 0x00, KARST_FOLLOWS_LEVEL);
  g_assert_cmpstr (import->notes->pdata[0], ==, "Colours were left out.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/colours/two-to-a-cell-come-in-exactly", test_exact);
  g_test_add_func ("/colours/a-plain-cell-has-its-neighbours-paper", test_sky);
  g_test_add_func ("/colours/white-is-paper-unless-swapped", test_black_on_white);
  g_test_add_func ("/colours/what-is-transparent-is-paper", test_transparency);
  g_test_add_func ("/colours/others-keep-their-shape-or-their-shade", test_other_colours);
  g_test_add_func ("/colours/clashes-are-listed", test_clashes);
  g_test_add_func ("/colours/damaged-attributes-are-refused", test_zxp_faults);
  g_test_add_func ("/colours/sheets-come-back-unchanged", test_sheets_come_back);
  g_test_add_func ("/colours/decor-takes-one-for-each-cell", test_decor);
  g_test_add_func ("/colours/another-engine-takes-shapes", test_foreign_engine);
  return g_test_run ();
}
