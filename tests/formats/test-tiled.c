/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gstdio.h>

#include "formats/export.h"
#include "formats/import.h"
#include "formats/project/file.h"
#include "render/pixels.h"
#include "support/fixture.h"
#include "support/scratch.h"

#define ODD_NAME "Año \"7\" */ <b>&\n; \\"

/* Five tiles, with a margin of 1 and a spacing of 2. Tile n has a pixel at (n, 0). */
static void
write_tileset (Scratch *scratch)
{
  g_autoptr (KarstPixels) pixels = karst_pixels_new (50, 10);

  for (int tile = 0; tile < 5; tile++)
    *karst_pixels_at (pixels, 1 + 10 * tile + tile, 1) = 0xFFFFFF00;
  g_mkdir (scratch_path (scratch, "art"), 0700);
  g_assert_true (karst_pixels_write_png (pixels, scratch_path (scratch, "art/rocks.png"), NULL));
  scratch_write (scratch, "art/rocks.tsx",
                 "<tileset name='rocks' tilewidth='8' tileheight='8' margin='1' spacing='2'>"
                 "<image source='rocks.png'/></tileset>",
                 -1);
}

static KarstImport *
import_layer (Scratch *scratch, const char *file, const char *layer)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();
  g_autoptr (GError) error = NULL;
  const KarstImportOptions options = { .layer = layer, .folder = scratch->folder };
  KarstImport *import = karst_import_new (
      project, g_test_get_filename (G_TEST_DIST, "formats", "files", file, NULL), &options, &error);

  g_assert_no_error (error);
  return import;
}

static void
assert_note (const KarstImport *import, const char *part)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  for (guint i = 0; i < import->notes->len; i++)
    g_string_append (notes, import->notes->pdata[i]);
  assert_contains (notes->str, part);
}

static void
test_encodings (void)
{
  static const char *const layers[] = { NULL,   "base64",       "zlib",   "gzip",
                                        "zstd", "outer/chunks", "chunks", "xml" };
  static const uint8_t cells[3][4] = { { 1, 2, 0, 3 }, { 0, 0, 4, 1 }, { 2, 2, 2, 0 } };
  g_autoptr (Scratch) scratch = scratch_new ();

  write_tileset (scratch);
  for (size_t i = 0; i < 2 * G_N_ELEMENTS (layers) - 1; i++)
    {
      g_autoptr (KarstImport) import =
          import_layer (scratch, i % 2 ? "layers.tmj" : "layers.tmx", layers[i / 2]);

      for (int row = 0; row < 3; row++)
        g_assert_cmpmem (import->project->levels[0].map[row], 4, cells[row], 4);
      g_assert_cmpmem (import->project->art.tile_sets[0].tiles[3], 8, (uint8_t[8]){ 0x10 }, 8);
    }
}

static void
test_flips (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  write_tileset (scratch);

  g_autoptr (KarstImport) import = import_layer (scratch, "layers.tmx", "flips");
  const uint8_t *row = import->project->levels[0].map[0];
  const KarstArt *art = &import->project->art;

  g_assert_cmpint (row[0], ==, 1);
  g_assert_cmpmem (art->tile_sets[0].tiles[row[1]], 8, (uint8_t[8]){ 0x02 }, 8);
  g_assert_cmpmem (art->tile_sets[0].tiles[row[2]], 8, (uint8_t[8]){ [7] = 0x40 }, 8);
  g_assert_cmpmem (art->tile_sets[0].tiles[row[3]], 8, (uint8_t[8]){ [1] = 0x80 }, 8);
  g_assert_cmpmem (art->tile_sets[0].tiles[import->project->levels[0].map[1][0]], 8,
                   (uint8_t[8]){ 0x80 }, 8);
  g_assert_cmpmem (art->tile_sets[0].tiles[0], 8, (uint8_t[8]){ 0 }, 8);
  assert_note (import, "taken or too high: $00 → ");
}

static void
test_missing_art (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstImport) missing = import_layer (scratch, "layers.tmx", NULL);

  g_assert_cmpint (missing->project->levels[0].map[1][2], ==, 4);
  g_assert_nonnull (missing->companion_error);
  assert_note (missing, "rocks.tsx");
  assert_note (missing, "1 object was left out");

  g_assert_cmpint (scratch_run (scratch, "sh", "-c", "mkdir art && mkfifo art/rocks.tsx"), ==, 0);

  g_autoptr (KarstImport) pipe = import_layer (scratch, "layers.tmx", NULL);

  assert_note (pipe, "not a regular file");
}

static void
test_through_tiled (gconstpointer name)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = fixture_game_new (), empty = fixture_starter_new ();
  g_autofree char *resaved = g_strconcat ("again-", name, NULL);
  KarstLevel *level = &project->levels[0];

  *level = project->levels[2];
  level->name = g_intern_string (ODD_NAME);
  level->court = project->levels[4].court;
  level->overlay_on = true;
  level->overlay[1][2] = KARST_OVERLAY_BLANK;
  level->overlay[7][127] = KARST_OVERLAY_PIECE | KARST_OVERLAY_FLIP_Y | 9;
  level->workers[0].extra = 0x4003;
  project->n_levels = 1;
  for (int row = 0; row < KARST_ROWS; row++)
    for (const uint8_t *tile = level->map[row]; tile < level->map[row] + KARST_COLUMNS; tile++)
      {
        memset (empty->art.tile_sets[0].tiles[*tile], 0x55, KARST_TILE_SIZE);
        empty->art.tile_sets[0].behaviours[*tile] = KARST_BEHAVIOUR_PAD;
      }

  g_autoptr (KarstExport) export =
      karst_export_new (project, scratch_path (scratch, name), &(KarstExportOptions){ 0 }, NULL);

  g_assert_true (karst_export_write (export, NULL, NULL));
  g_assert_cmpint (scratch_run (scratch, "env", "QT_QPA_PLATFORM=offscreen", "HOME=.", "tiled",
                                "--export-map", g_str_has_suffix (name, "x") ? "tmx" : "json", name,
                                resaved),
                   ==, 0);

  g_autoptr (KarstImport) import =
      karst_import_new (empty, scratch_path (scratch, resaved), &(KarstImportOptions){ 0 }, NULL);

  import->project->title = project->title;
  import->project->author = project->author;
  import->project->rules = project->rules;
  import->project->art.n_enemy_types = project->art.n_enemy_types;

  g_autoptr (GBytes) before = karst_project_print (project),
                     after = karst_project_print (import->project);

  for (guint i = 0; i < import->notes->len; i++)
    assert_contains (import->notes->pdata[i], "replaced");
  g_assert_true (g_bytes_equal (before, after));
}

static KarstImport *
import_text (Scratch *scratch, const char *text)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();
  g_autoptr (GError) error = NULL;
  KarstImport *import = karst_import_new (project, scratch_write (scratch, "map", text, -1),
                                          &(KarstImportOptions){ 0 }, &error);

  g_assert_no_error (error);
  return import;
}

#define LEVEL_START(size)                                                                          \
  "<map tilewidth='" size "' tileheight='" size "'>"                                               \
  "<properties><property name='karst.name' value='Grotto'/></properties>"                          \
  "<layer width='1' height='1'><data encoding='csv'>0</data></layer>"

static void
test_placed_objects (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "plain.tx", "<template><object type='worker'/></template>", -1);
  scratch_write (scratch, "people.tsx",
                 "<tileset tilewidth='8' tileheight='8'><tile id='2' class='Worker'/></tileset>",
                 -1);
  scratch_write (
      scratch, "tile.tj",
      "{\"tileset\": {\"firstgid\": 7, \"source\": \"people.tsx\"}, \"object\": {\"gid\": 9}}", -1);

  g_autoptr (KarstImport) import = import_text (
      scratch,
      LEVEL_START (
          "8") "<tileset firstgid='1' source='people.tsx'/>"
               "<tileset firstgid='20' tilewidth='8' tileheight='8' objectalignment='center'/>"
               "<objectgroup>"
               " <object type='worker' gid='1' x='80' y='48' width='8' height='8'/>"
               " <object template='plain.tx' x='160' y='40'/>"
               " <object gid='2147483651' x='240' y='48'/>"
               " <object template='tile.tj' x='320' y='48'/>"
               " <object type='worker' gid='20' x='404' y='44'/>"
               " <object type='dragon' x='0' y='0'/><object template='lost.tx'/>"
               "</objectgroup>"
               "<group offsetx='8'><objectgroup offsetx='8' offsety='-8'>"
               " <object type='worker' x='464' y='48'/>"
               "</objectgroup></group></map>");
  const KarstLevel *level = &import->project->levels[0];

  g_assert_cmpint (level->n_workers, ==, 6);
  for (int i = 0; i < level->n_workers; i++)
    {
      g_assert_cmpint (level->workers[i].column, ==, 10 + 10 * i);
      g_assert_cmpint (level->workers[i].row, ==, 5);
    }
  g_assert_cmpint (level->n_enemies, ==, 0);
  assert_note (import, "Template “lost.tx” was left out");
  assert_note (import, "2 objects were left out");
}

static void
test_object_fields (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (
      scratch, "bat.tx",
      "<template><object type='enemy'><properties><property name='heading_down' value='true'/>"
      "<property name='heading_right' value='true'/></properties></object></template>",
      -1);

  g_autoptr (KarstImport) import = import_text (
      scratch,
      LEVEL_START (
          "16") "<objectgroup><object template='bat.tx' x='160' y='42'>"
                "<properties><property name='heading_right' value='false'/></properties></object>"
                "<object type='dock' x='32' y='32'/></objectgroup></map>");
  const KarstLevel *level = &import->project->levels[0];

  g_assert_cmpint (level->enemies[0].column, ==, 10);
  g_assert_cmpint (level->enemies[0].altitude, ==, 21);
  g_assert_true (level->enemies[0].heading_down);
  g_assert_false (level->enemies[0].heading_right);
  g_assert_false (level->court.present);
  assert_note (import, "1 object was left out");
}

static void
test_layer_shape (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstImport) import =
      import_text (scratch, "<map orientation='isometric' tilewidth='8' tileheight='8'>"
                            "<layer width='1' height='1' offsetx='24' offsety='8'><data "
                            "encoding='csv'>6</data></layer></map>");

  g_assert_cmpint (import->project->levels[0].map[1][3], ==, 5);
  assert_note (import, "The map is isometric, not orthogonal");
}

/* Three tiles in a row, with a transparent gap after each: black, white, and black again. */
static void
test_blank_tiles (gconstpointer data)
{
  const int size = GPOINTER_TO_INT (data);
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstPixels) pixels = karst_pixels_new (3 * (size + 4), size);
  g_autofree char *map = g_strdup_printf (
      "<map><tileset firstgid='1' tilewidth='%d' tileheight='%d' spacing='4'><image "
      "source='t.png'/>"
      "</tileset><layer width='4' height='1'><data encoding='csv'>1,2,0,3</data></layer></map>",
      size, size);

  for (int y = 0; y < size; y++)
    for (int x = 0; x < pixels->width; x++)
      if (x % (size + 4) < size)
        *karst_pixels_at (pixels, x, y) = x / (size + 4) == 1 ? 0xFFFFFFFF : 0xFF000000;
  g_assert_true (karst_pixels_write_png (pixels, scratch_path (scratch, "t.png"), NULL));

  g_autoptr (KarstImport) import = import_text (scratch, map);
  const KarstTileSet *set = &import->project->art.tile_sets[0];

  g_assert_cmpmem (import->project->levels[0].map[0], 4, ((uint8_t[]){ 0, 1, 0, 2 }), 4);
  g_assert_true (karst_tile_set_is_solid (set, 1));
  g_assert_false (karst_tile_set_is_solid (set, 2));
  g_assert_cmpmem (set->tiles[2], 8, (uint8_t[8]){ 0 }, 8);
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;

  g_assert_null (
      karst_import_new_from_bytes (project, contents, &(KarstImportOptions){ 0 }, &error));
  assert_contains (error->message, cause);
}

static void
test_refusals (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GString) deep = g_string_new ("<map>");

  for (int i = 0; i < 70; i++)
    g_string_append (deep, "<group>");
  assert_refused (deep->str, "nesting is over the limit of 64");
  assert_refused ("<map><layer width='5000' height='2'><data/></layer></map>",
                  "over the limit of 4096×4096");
  assert_refused ("<map><layer width='4096' height='4096'><data encoding='base64'/></layer></map>",
                  "over the limit of 16 MiB");
  assert_refused (
      "<map><layer width='2' height='2'><data encoding='csv'>1,2,3</data></layer></map>",
      "layers 1: the data is damaged");
  assert_refused (
      LEVEL_START (
          "8") "<objectgroup><object type='court' width='8' height='80'/></objectgroup></map>",
      "layers 2, objects 1: this court’s width is 1, and must be from 8 to 32");
  assert_refused ("<map>\n<layer", "line 2");
  assert_refused ("{\"format\": 1}", "not a Tiled map");

  scratch_run (scratch, "sh", "-c", "head -c 50000000 /dev/zero | gzip | base64");

  g_autofree char *bomb =
      g_strdup_printf ("<map><layer width='9' height='9'><data encoding='base64' "
                       "compression='gzip'>%s</data></layer></map>",
                       scratch->out);

  assert_refused (bomb, "unpacks to more than the limit");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiled/every-encoding-gives-the-same-cells", test_encodings);
  g_test_add_func ("/tiled/flips-become-mirrored-tiles", test_flips);
  g_test_add_func ("/tiled/cells-import-without-their-art", test_missing_art);
  g_test_add_data_func ("/tiled/tmx-comes-back-from-tiled-unchanged", "a.tmx", test_through_tiled);
  g_test_add_data_func ("/tiled/tmj-comes-back-from-tiled-unchanged", "a.tmj", test_through_tiled);
  g_test_add_func ("/tiled/tiles-templates-and-offsets-place-objects", test_placed_objects);
  g_test_add_func ("/tiled/an-object-has-the-last-word-on-its-fields", test_object_fields);
  g_test_add_func ("/tiled/offset-moves-cells-and-orientation-is-noted", test_layer_shape);
  g_test_add_data_func ("/tiled/blank-tiles-are-air", GINT_TO_POINTER (8), test_blank_tiles);
  g_test_add_data_func ("/tiled/large-blank-tiles-are-air", GINT_TO_POINTER (16), test_blank_tiles);
  g_test_add_func ("/tiled/damage-and-bombs-are-refused", test_refusals);
  return g_test_run ();
}
