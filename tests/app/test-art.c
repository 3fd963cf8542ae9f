/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/bank-chooser.h"
#include "app/art/pixel-editor.h"
#include "app/brushwork.h"
#include "app/hands.h"
#include "model/bank.h"
#include "render/pixels.h"
#include "support/fixture.h"

#define TILE      0x21 /* blank, like those around it */
#define LEVEL_INK 0x00D700
#define LEFT      GDK_BUTTON_PRIMARY
#define RIGHT     GDK_BUTTON_SECONDARY

#define assert_tile(set, tile, ...)                                                                \
  g_assert_cmpmem ((set)->tiles[tile], 8, ((uint8_t[8]){ __VA_ARGS__ }), 8)

/* A stroke, and the lines that it leaves in a tile that held @before. */
typedef struct
{
  const char *button;
  const char *key;
  KarstCell from;
  KarstCell to;
  uint8_t before[KARST_TILE_SIZE];
  uint8_t after[KARST_TILE_SIZE];
} Stroke;

static const Stroke strokes[] = {
  { "Line (L)", "l", { 1, 1 }, { 3, 3 }, { 0 }, { 0, 0x40, 0x20, 0x10 } },
  { "Pencil (B)", "b", { 1, 1 }, { 3, 1 }, { 0 }, { 0, 0x70 } },
  { "Pencil (B)", "b", { 1, 0 }, { 2, 0 }, { 0xFF }, { 0x9F } },
  { "Rectangle (U)", "u", { 1, 0 }, { 4, 2 }, { 0 }, { 0x78, 0x48, 0x78 } },
  { "Ellipse (E)", "e", { 0, 0 }, { 3, 3 }, { 0 }, { 0x60, 0x90, 0x90, 0x60 } },
  { "Fill (F)", "f", { 0, 0 }, { 0, 0 }, { 0x20, 0x20, 0xC0 }, { 0xE0, 0xE0, 0xC0 } },
  { "Move (M)", "m", { 0, 0 }, { 2, 1 }, { 0xC1 }, { 0, 0x30 } },
};

static KarstEditor *
open_art (const KarstProject *project)
{
  KarstEditor *editor = driver_open (project);

  driver_key ("<Alt>2");
  return editor;
}

/* On TILE, in a project that has nothing but a floor. */
static KarstEditor *
open_blank (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();
  KarstEditor *editor;

  memset (project->levels[0].map[KARST_ROWS - 1], 1, KARST_COLUMNS);
  editor = open_art (project);
  brushwork_choose (TILE);
  return editor;
}

static void
put_tile (KarstEditor *editor, const uint8_t lines[KARST_TILE_SIZE])
{
  KarstProject *project = karst_document_begin (karst_editor_get_document (editor), "Prepare");

  memcpy (project->art.tile_sets[0].tiles[TILE], lines, KARST_TILE_SIZE);
  karst_editor_commit (editor);
}

static void
dot (int x, int y)
{
  brushwork_drag ((KarstCell){ x, y }, (KarstCell){ x, y }, LEFT);
}

static void
step (int dx, int dy)
{
  for (int i = 0; i < dx; i++)
    driver_key ("Right");
  for (int i = 0; i < dy; i++)
    driver_key ("Down");
}

/* In a single tile, rightwards and downwards. */
static void
drag_by_keys (KarstCell from, KarstCell to)
{
  driver_key ("<Control>Left");
  driver_key ("<Control>Up");
  step (from.column, from.row);
  driver_key_down ("space");
  step (to.column - from.column, to.row - from.row);
  driver_key_up ("space");
}

static void
check_strokes (KarstEditor *editor, bool by_keys)
{
  const uint8_t *tile = karst_editor_get_tile_set (editor)->tiles[TILE];

  for (const Stroke *stroke = strokes; stroke < strokes + G_N_ELEMENTS (strokes); stroke++)
    {
      put_tile (editor, stroke->before);
      if (by_keys)
        {
          driver_key (stroke->key);
          drag_by_keys (stroke->from, stroke->to);
        }
      else
        {
          driver_click (stroke->button);
          brushwork_drag (stroke->from, stroke->to, LEFT);
        }
      g_assert_true (
          gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (driver_find (stroke->button))));
      g_assert_cmpmem (tile, KARST_TILE_SIZE, stroke->after, KARST_TILE_SIZE);
      driver_key ("<Control>z");
      g_assert_cmpmem (tile, KARST_TILE_SIZE, stroke->before, KARST_TILE_SIZE);
    }
}

static void
test_tools_by_mouse (Scratch *scratch)
{
  check_strokes (open_blank (), false);
}

static void
test_tools_by_keys (Scratch *scratch)
{
  KarstEditor *editor = open_blank ();

  driver_key ("<Alt>1");
  driver_key ("<Alt>2");
  check_strokes (editor, true);
}

static void
test_modifiers (Scratch *scratch)
{
  const KarstTileSet *set = karst_editor_get_tile_set (open_blank ());

  driver_key ("u");
  driver_key ("d");
  driver_key_down ("Shift_L");
  brushwork_drag ((KarstCell){ 0, 0 }, (KarstCell){ 3, 1 }, LEFT);
  driver_key_up ("Shift_L");
  assert_tile (set, TILE, 0xF0, 0xF0, 0xF0, 0xF0);
  brushwork_drag ((KarstCell){ 1, 1 }, (KarstCell){ 2, 2 }, RIGHT);
  assert_tile (set, TILE, 0xF0, 0x90, 0x90, 0xF0);

  driver_key_down ("space");
  step (2, 2);
  driver_key ("Escape");
  driver_key_up ("space");
  assert_tile (set, TILE, 0xF0, 0x90, 0x90, 0xF0);
}

static void
test_selection (Scratch *scratch)
{
  KarstEditor *editor = open_blank ();
  const KarstTileSet *set = karst_editor_get_tile_set (editor);

  put_tile (editor, (uint8_t[8]){ 0xC1, 0x80, 0x30 });
  driver_click ("Select (R)");
  brushwork_drag ((KarstCell){ 0, 0 }, (KarstCell){ 1, 1 }, LEFT);
  brushwork_drag ((KarstCell){ 0, 0 }, (KarstCell){ 2, 2 }, LEFT);
  assert_tile (set, TILE, 0x01, 0, 0x30, 0x20);
  brushwork_drag ((KarstCell){ 2, 2 }, (KarstCell){ 6, 6 }, LEFT);
  assert_tile (set, TILE, 0x01, 0, 0x30, [6] = 0x03, 0x02);

  driver_key ("b");
  dot (0, 0);
  g_assert_true (driver_shows ("Drawing stays in the selection"));
  driver_key ("Escape");
  driver_key ("r");
  drag_by_keys ((KarstCell){ 2, 1 }, (KarstCell){ 3, 2 });
  driver_key ("i");
  assert_tile (set, TILE, 0x01, 0x30, [6] = 0x03, 0x02);
  driver_key ("Delete");
  assert_tile (set, TILE, 0x01, [6] = 0x03, 0x02);
}

static void
test_transforms (Scratch *scratch)
{
  const KarstTileSet *set = karst_editor_get_tile_set (open_blank ());

  brushwork_drag ((KarstCell){ 0, 0 }, (KarstCell){ 1, 0 }, LEFT);
  driver_key ("<Shift>Down");
  driver_click ("Flip Left to Right (X)");
  assert_tile (set, TILE, 0, 0x03);
  driver_key ("y");
  driver_click ("Rotate (T)");
  assert_tile (set, TILE, [6] = 0x40, 0x40);
  driver_click ("Picture Menu");
  driver_click ("Clear");
  assert_tile (set, TILE, 0);

  brushwork_choose_block (TILE, TILE + 1);
  driver_key ("t");
  g_assert_true (driver_shows ("Only a square"));
}

static bool
shows_ink (const char *name)
{
  GtkWidget *widget = driver_find (name);

  return driver_pixel (widget, gtk_widget_get_width (widget) / 2.0,
                       gtk_widget_get_height (widget) * 0.7)
         == LEVEL_INK;
}

static void
test_landmark (Scratch *scratch)
{
  const KarstTileSet *set = karst_editor_get_tile_set (open_blank ());

  brushwork_choose_block (0x21, 0x44);
  g_assert_true (driver_shows ("4×3 tiles from $21") && driver_shows ("As it would look"));
  driver_key ("l");
  brushwork_drag ((KarstCell){ 4, 8 }, (KarstCell){ 27, 8 }, LEFT);
  assert_tile (set, 0x31, 0x0F);
  assert_tile (set, 0x33, 0xFF);
  assert_tile (set, 0x34, 0xF0);

  driver_click ("Pad");
  g_assert_cmpint (set->behaviours[0x21], ==, KARST_BEHAVIOUR_PAD);
  g_assert_cmpint (set->behaviours[0x44], ==, KARST_BEHAVIOUR_PAD);
  g_assert_cmpint (set->behaviours[0x45], ==, KARST_BEHAVIOUR_SOLID);

  g_assert_false (shows_ink ("picture") || shows_ink ("KarstRunningPreview"));
  driver_key ("Delete");
  driver_key ("i");
  g_assert_true (shows_ink ("picture") && shows_ink ("KarstRunningPreview"));

  driver_key ("<Alt>1");
  hands_click (30, 5);
  g_assert_cmpint (hands_count (0x44), ==, 1);
  driver_key ("<Alt>2");
  g_assert_true (driver_shows ("In level 1, at column") && driver_shows ("12 uses"));
}

static void
test_air_stays_empty (Scratch *scratch)
{
  const KarstTileSet *set = karst_editor_get_tile_set (open_blank ());

  brushwork_choose (0);
  driver_click ("Rock");
  g_assert_cmpint (set->behaviours[0], ==, KARST_BEHAVIOUR_EMPTY);
  g_assert_true (driver_shows ("Tile 0 is always empty"));
  g_assert_false (gtk_check_button_get_active (GTK_CHECK_BUTTON (driver_find ("Rock"))));
}

static void
test_move_tile (Scratch *scratch)
{
  KarstEditor *editor = open_blank ();

  dot (0, 0);
  driver_key ("<Alt>1");
  hands_click (30, 5);
  driver_key ("<Alt>2");
  brushwork_choose (TILE);
  driver_key ("<Control>Right");
  g_assert_cmpint (hands_level ()->map[5][30], ==, TILE + 1);
  assert_tile (karst_editor_get_tile_set (editor), TILE + 1, 0x80);
}

static void
test_copy_within_karst (Scratch *scratch)
{
  KarstEditor *editor = open_blank ();
  const KarstTileSet *set = karst_editor_get_tile_set (editor);
  const KarstSprite *ship = &karst_editor_get_art (editor)->sprites[KARST_SPRITE_SHIP];

  dot (1, 2);
  driver_key ("<Control>x");
  assert_tile (set, TILE, 0);
  brushwork_choose (TILE + 1);
  driver_key ("<Control>v");
  driver_wait_until (set->tiles[TILE + 1][2] == 0x40);

  driver_click ("Sprites");
  driver_click ("Frame 2");
  driver_key ("<Control>v");
  driver_wait_until (ship->frames[1].lines[2][0] == 0x40);
  brushwork_drag ((KarstCell){ 0, 0 }, (KarstCell){ 8, 0 }, LEFT);
  g_assert_cmpmem (ship->frames[1].lines[2], 2, "\x00\x40", 2);
  g_assert_true (karst_bitmap_is_blank (&ship->frames[0]));

  set = karst_editor_get_tile_set (open_blank ());
  driver_click ("Picture Menu");
  driver_click ("Paste");
  driver_wait_until (set->tiles[TILE][2] == 0x40);
}

static GSubprocess *
run_xclip (const char *option, const char *input, const char *output)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GError) error = NULL;
  GSubprocess *xclip;

  g_subprocess_launcher_set_stdin_file_path (launcher, input);
  g_subprocess_launcher_set_stdout_file_path (launcher, output);
  xclip = g_subprocess_launcher_spawn (launcher, &error, "xclip", "-selection", "clipboard",
                                       "-target", "image/png", option, NULL);
  g_assert_no_error (error);
  return xclip;
}

static bool
is_offered_by_xclip (void)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());

  return !gdk_clipboard_is_local (clipboard)
         && gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard),
                                                   "image/png");
}

/* The image is @paper, with @ink along its second line. xclip ends when Karst next copies. */
static void
paste_from_xclip (const char *path, int width, KarstColour paper, KarstColour ink)
{
  g_autoptr (KarstPixels) pixels = karst_pixels_new (width, KARST_TILE_SIZE);

  for (int i = 0; i < width * KARST_TILE_SIZE; i++)
    pixels->data[i] = i / width == 1 ? ink : paper;
  g_assert_true (karst_pixels_write_png (pixels, path, NULL));

  driver_key ("<Control>x");
  g_object_unref (run_xclip ("-quiet", path, "/dev/null"));
  driver_wait_until (is_offered_by_xclip ());
  driver_key ("<Control>v");
}

static void
test_copy_with_other_programs (Scratch *scratch)
{
  const KarstTileSet *set = karst_editor_get_tile_set (open_blank ());
  const char *path = scratch_path (scratch, "image.png");

  paste_from_xclip (path, 8, 0, 0xFF000000);
  driver_wait_until (set->tiles[TILE][1] == 0xFF);
  assert_tile (set, TILE, 0, 0xFF);
  paste_from_xclip (path, 9, 0, 0xFF000000);
  driver_wait_until (driver_shows ("9×8 pixels, and there is room for 8×8"));
  paste_from_xclip (path, 8, 0xFF101040, 0xFFD70000);
  driver_wait_until (set->tiles[TILE][1] == 0xFF);
  assert_tile (set, TILE, 0, 0xFF);

  driver_key ("<Control>c");

  g_autoptr (GSubprocess) xclip = run_xclip ("-out", "/dev/null", path);

  driver_wait_until (g_subprocess_get_identifier (xclip) == NULL);

  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new_from_file (path, NULL);

  g_assert_cmpint (gdk_pixbuf_get_width (image), ==, KARST_TILE_SIZE);
  g_assert_cmpmem (gdk_pixbuf_read_pixels (image), 3, "\x00\x00\x00", 3);
  g_assert_cmpmem (gdk_pixbuf_read_pixels (image) + gdk_pixbuf_get_rowstride (image), 3,
                   "\x00\xD7\x00", 3);
}

static guint32
previewed (void)
{
  GtkWidget *preview = driver_find ("KarstRunningPreview");

  return driver_pixel (preview, gtk_widget_get_width (preview) / 2.0,
                       gtk_widget_get_height (preview) / 2.0);
}

static void
test_frames (Scratch *scratch)
{
  const KarstSprite *decor = karst_editor_get_art (open_blank ())->decor_types;

  driver_click ("Decor");
  driver_key ("c"); /* the colour tool, which a new type must put down */
  driver_click ("Add Decor Type");
  driver_click ("Ink: Red");
  g_assert_cmphex (decor->colour, ==, 0x42);
  driver_click ("Remove Frame");
  g_assert_true (driver_shows ("at least one frame"));

  driver_key ("i");
  driver_click ("Add Frame (N)");
  driver_key ("Delete");
  dot (15, 0);
  g_assert_cmpint (decor->n_frames, ==, 2);
  g_assert_cmpmem (decor->frames[0].lines[0], 2, "\xFF\xFF", 2);
  g_assert_cmpmem (decor->frames[1].lines[0], 2, "\x00\x01", 2);
  driver_wait_until (previewed () == 0xFF0000);
  driver_wait_until (previewed () == 0);

  g_assert_cmphex (brushwork_shown_at (3, 3), ==, 0);
  driver_key ("o");
  g_assert_cmphex (brushwork_shown_at (3, 3), >, 0);
  g_assert_cmphex (brushwork_shown_at (3, 3), <, 0x800000);
  driver_key ("comma");
  g_assert_cmphex (brushwork_shown_at (3, 3), ==, 0xFF0000);

  driver_click ("Move Frame Later");
  g_assert_cmpmem (decor->frames[1].lines[0], 2, "\xFF\xFF", 2);
  driver_key ("n");
  driver_key ("<Control>z");
  driver_click ("Remove Frame");
  g_assert_cmpint (decor->n_frames, ==, 1);
  g_assert_cmpmem (decor->frames[0].lines[0], 2, "\x00\x01", 2);
  driver_click ("Remove Decor Type");
  driver_find ("No Decor Yet");
}

static void
test_terrain (Scratch *scratch)
{
  const KarstTileSet *set = karst_editor_get_tile_set (open_blank ());
  const uint8_t *tiles = set->terrains[0].tiles;

  driver_click ("Terrains…");
  driver_click ("Add Terrain");
  hands_enter ("name", "<Moss>");
  driver_screenshot ("brushes-form");
  driver_click ("Draw Terrain");
  driver_wait_until (driver_shows ("<Moss>") && driver_shows ("48×32 pixels"));
  driver_key ("u");
  driver_key ("d");
  brushwork_drag ((KarstCell){ 8, 8 }, (KarstCell){ 15, 15 }, LEFT);
  driver_click ("Make Edges");
  driver_screenshot ("art-terrain");
  g_assert_true (gtk_check_button_get_inconsistent (GTK_CHECK_BUTTON (driver_find ("Rock"))));
  g_assert_false (gtk_check_button_get_inconsistent (GTK_CHECK_BUTTON (driver_find ("Pad"))));
  assert_tile (set, tiles[KARST_TERRAIN_INSIDE - KARST_TERRAIN_NORTH], 0xFF, 0, 0xFF, 0xFF, 0xFF,
               0xFF, 0xFF, 0xFF);

  driver_click ("Terrains…");
  driver_click ("Lone rock");
  brushwork_choose (0x70);
  g_assert_cmphex (tiles[0], ==, 0x70);
  driver_key ("Escape");

  driver_key ("<Alt>1");
  hands_click (30, 5);
  g_assert_cmpint (hands_count (0), <, (KARST_ROWS - 1) * KARST_COLUMNS);
  g_assert_nonnull (memchr (tiles, hands_level ()->map[5][30], KARST_TERRAIN_TILES));
}

static void
test_every_bank_fits (Scratch *scratch)
{
  static const char *const banks[] = { "Tiles", "Overlay", "Sprites", "Decor" };
  g_autoptr (KarstProject) example = fixture_game_new ();

  open_art (example);

  GtkWidget *pixels = driver_find ("KarstPixelEditor");
  const int width = gtk_widget_get_width (pixels);

  for (size_t i = 0; i < G_N_ELEMENTS (banks); i++)
    {
      driver_click (banks[i]);
      brushwork_choose (1);
      driver_screenshot (banks[i]);
      g_assert_cmpint (gtk_widget_get_width (pixels), ==, width);
      g_assert_cmpint (MIN (width, gtk_widget_get_height (pixels)), >=, 384);
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/art/every-bank-leaves-the-editor-its-room", test_every_bank_fits);
  driver_add ("/art/tools-by-mouse", test_tools_by_mouse);
  driver_add ("/art/tools-by-keyboard", test_tools_by_keys);
  driver_add ("/art/shift-right-button-and-escape", test_modifiers);
  driver_add ("/art/selection-floats-and-confines", test_selection);
  driver_add ("/art/transforms", test_transforms);
  driver_add ("/art/landmark-from-block-to-level", test_landmark);
  driver_add ("/art/air-stays-empty", test_air_stays_empty);
  driver_add ("/art/moving-a-tile-renumbers-the-map", test_move_tile);
  driver_add ("/art/copy-between-tiles-frames-and-windows", test_copy_within_karst);
  driver_add ("/art/copy-with-other-programs", test_copy_with_other_programs);
  driver_add ("/art/frames-onion-skin-and-preview", test_frames);
  driver_add ("/art/terrain-from-form-to-level", test_terrain);
  return driver_run ();
}
