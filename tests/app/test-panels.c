/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/hands.h"
#include "app/panels/bank-grid.h"
#include "formats/project/example.h"

static void
click_pixel (int x, int y, int size)
{
  GtkWidget *pixels = driver_find ("KarstPixelEditor");
  const int zoom = MIN (gtk_widget_get_width (pixels), gtk_widget_get_height (pixels)) / size;

  driver_click_at (pixels, (x + 0.5) * zoom, (y + 0.5) * zoom, GDK_BUTTON_PRIMARY);
}

static void
use_menu (const char *menu, const char *item)
{
  driver_click (menu);
  driver_click (item);
}

static void
test_pixels (Scratch *scratch)
{
  const KarstArt *art = karst_editor_get_art (driver_open (NULL));

  use_menu ("Picture Menu", "Clear");
  click_pixel (0, 1, 8);
  g_assert_cmphex (art->tile_sets[0].tiles[1][1], ==, 0x80);
  driver_key ("Right");
  driver_key ("space");
  g_assert_cmphex (art->tile_sets[0].tiles[1][1], ==, 0xC0);
  driver_key ("<Shift>Down");
  use_menu ("Picture Menu", "Flip Left to Right");
  g_assert_cmphex (art->tile_sets[0].tiles[1][2], ==, 0x03);
  use_menu ("Picture Menu", "Rotate");
  g_assert_cmphex (art->tile_sets[0].tiles[1][7], ==, 0x04);
  driver_click ("Fill Pixels");
  click_pixel (0, 0, 8);
  use_menu ("Picture Menu", "Invert");
  g_assert_cmpmem (art->tile_sets[0].tiles[1], 8, (uint8_t[8]){ 0 }, 8);

  hands_choose ("Behaviour", "Pad");
  g_assert_cmpint (art->tile_sets[0].behaviours[1], ==, KARST_BEHAVIOUR_PAD);
}

static void
test_sprites (Scratch *scratch)
{
  const KarstArt *art = karst_editor_get_art (driver_open (NULL));
  const int n_types = art->n_decor_types;
  const KarstSprite *added = &art->decor_types[n_types];

  hands_choose ("Bank", "Decor");
  use_menu ("Picture Menu", "Add Decor Type");
  use_menu ("Picture Menu", "Add Frame");
  click_pixel (15, 0, 16);
  hands_choose ("Colour", "Bright Red");
  driver_screenshot ("sprites");
  g_assert_cmpint (added->n_frames, ==, 2);
  g_assert_true (karst_bitmap_is_blank (&added->frames[0]));
  g_assert_true (karst_bitmap_get (&added->frames[1], 15, 0));
  g_assert_cmphex (added->colour, ==, 0x42);
}

static void
test_move_tile (Scratch *scratch)
{
  const KarstArt *art = karst_editor_get_art (driver_open (NULL));
  uint8_t pixels[KARST_TILE_SIZE];

  hands_take_tile (5);
  hands_click (30, 5);
  memcpy (pixels, art->tile_sets[0].tiles[5], sizeof pixels);
  g_assert_true (driver_shows ("Tile $05, 1 use"));
  hands_take_tile (5);
  driver_key ("<Control>Right");
  g_assert_cmpint (hands_level ()->map[5][30], ==, 6);
  g_assert_cmpmem (art->tile_sets[0].tiles[6], 8, pixels, 8);
}

static void
test_levels (Scratch *scratch)
{
  const KarstProject *project = karst_editor_get_project (driver_open (NULL));

  use_menu ("Level Menu", "Add Level");
  driver_key ("F2");
  hands_enter ("name", "<b>Bob & \"Co\"");
  g_assert_cmpstr (project->levels[1].name, ==, "<b>Bob & \"Co\"");
  g_assert_true (driver_shows ("2. <b>Bob & \"Co\""));
  driver_click ("Ink: Yellow");
  driver_click ("Paper: Blue");
  hands_enter ("tank", "40");
  g_assert_cmphex (project->levels[1].colour & ~KARST_ATTRIBUTE_BRIGHT, ==, 0x0E);

  use_menu ("Level Menu", "Duplicate Level");
  use_menu ("Level Menu", "Move Earlier");
  use_menu ("Level Menu", "Move Earlier");
  g_assert_cmpint (project->levels[0].tank, ==, 40);
  g_assert_cmpint (project->levels[1].tank, ==, 95);
  use_menu ("Level Menu", "Remove Level");
  g_assert_cmpint (project->n_levels, ==, 2);
  g_assert_cmpint (project->levels[0].tank, ==, 95);
}

static guint32
map_pixel (int x, int y)
{
  const int column = karst_view_nearest_column (hands_view (), x / KARST_TILE_SIZE);

  return driver_pixel (driver_find ("KarstCanvas"),
                       karst_view_x (hands_view (), column * KARST_TILE_SIZE + x % KARST_TILE_SIZE),
                       karst_view_y (hands_view (), y));
}

static void
test_problems (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);

  driver_wait_until (driver_shows ("No problems") && driver_shows ("of 40.2 KB"));

  KarstLevel *level = karst_editor_begin (editor, "Bury");

  level->map[9][200] = 1;
  level->workers[level->n_workers++] = (KarstWorker){ 200, 9, 0 };
  karst_editor_commit (editor);
  driver_key ("l");
  driver_click ("1 problem");
  driver_click ("Worker 1 is in rock");
  g_assert_cmpint (karst_pointer_get_cell (karst_editor_get_pointer (editor)).column, ==, 200);

  /* The ladder tool's preview must not cover the place. */
  for (int x = 1; x < KARST_TILE_SIZE; x++)
    for (int y = 1; y < KARST_TILE_SIZE; y++)
      g_assert_cmphex (map_pixel (200 * KARST_TILE_SIZE + x, 11 * KARST_TILE_SIZE + y), ==, 0);
  driver_click ("Prove");
  driver_find ("Impossible. Worker 1 is sealed off.");
  driver_screenshot ("problems");
}

static void
assert_named (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  const bool has_text =
      (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) == NULL
       && gtk_button_get_child (GTK_BUTTON (widget)) != NULL
       && !GTK_IS_DRAWING_AREA (gtk_button_get_child (GTK_BUTTON (widget))))
      || (GTK_IS_CHECK_BUTTON (widget) && gtk_check_button_get_label (GTK_CHECK_BUTTON (widget)));
  const bool is_control = GTK_IS_ACTIONABLE (widget) || GTK_IS_EDITABLE (widget)
                          || GTK_IS_DROP_DOWN (widget) || GTK_IS_SCALE (widget)
                          || GTK_IS_DRAWING_AREA (widget) || GTK_IS_MENU_BUTTON (widget);

  if (!is_control || GTK_IS_LIST_BOX_ROW (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      assert_named (child);
  else if (!has_text
           && !gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)
           && gtk_widget_get_ancestor (widget, ADW_TYPE_ENTRY_ROW) == NULL)
    g_error ("a %s in a %s has no name", G_OBJECT_TYPE_NAME (widget),
             G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)));
}

static void
test_names (Scratch *scratch)
{
  static const char *const pages[] = { "Properties", "Checks", "Watches", "Memory", "Teletext" };
  static const char *const forms[] = { "file.export", "win.brushes", "app.preferences", "app.keys",
                                       "app.manual" };

  driver_open (NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
    driver_click (pages[i]);
  assert_named (GTK_WIDGET (driver_window ()));
  for (size_t i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      gtk_widget_activate_action (GTK_WIDGET (hands_window ()), forms[i], NULL);
      driver_settle ();
      driver_screenshot (forms[i]);
      g_assert_false (KARST_IS_WINDOW (driver_window ()));
      assert_named (GTK_WIDGET (driver_window ()));
      driver_key ("Escape");
      g_assert_true (KARST_IS_WINDOW (driver_window ()));
    }
}

static void
test_manual (Scratch *scratch)
{
  driver_open (NULL);
  driver_key ("F1");

  GtkListBox *contents = GTK_LIST_BOX (driver_find ("contents"));

  for (int i = 0; gtk_list_box_get_row_at_index (contents, i) != NULL; i++)
    {
      gtk_list_box_select_row (contents, gtk_list_box_get_row_at_index (contents, i));
      driver_settle ();
      g_assert_false (driver_shows ("`") || driver_shows ("](") || driver_shows ("**"));
    }
}

static void
test_fits (Scratch *scratch)
{
  g_autoptr (KarstProject) project = karst_example_new ();
  int width, height;

  driver_open (project);
  for (const char *key = "bfpetrwslvo"; *key != '\0'; key++)
    {
      driver_key ((char[]){ *key, '\0' });
      gtk_widget_measure (GTK_WIDGET (driver_window ()), GTK_ORIENTATION_HORIZONTAL, -1, &width,
                          NULL, NULL, NULL);
      gtk_widget_measure (GTK_WIDGET (driver_window ()), GTK_ORIENTATION_VERTICAL, -1, &height,
                          NULL, NULL, NULL);
      g_assert_cmpint (width, <=, 1280);
      g_assert_cmpint (height, <=, 680);
      g_assert_cmpfloat (hands_view ()->zoom, >=, 2);
    }
}

static void
test_rename (Scratch *scratch)
{
  driver_open (NULL);
  driver_key ("o");
  hands_click (30, 5);
  driver_key ("F2");
  driver_type ("My cave");
  driver_key ("Return");
  driver_key ("t");
  g_assert_cmpstr (hands_level ()->name, ==, "My cave");
  g_assert_cmpint (hands_level ()->n_workers, ==, 1);
}

static void
test_bank_drag (Scratch *scratch)
{
  const KarstStamp *stamp = karst_brush_get_stamp (karst_editor_get_brush (driver_open (NULL)));
  GtkWidget *bank = driver_find ("KarstBankGrid");
  const double cell = gtk_widget_get_width (bank) / 16.0;

  hands_click (30, 5);
  driver_drag (bank, cell / 2, 9.5 * cell, 2.5 * cell, 10.5 * cell, GDK_BUTTON_PRIMARY);
  g_assert_cmpint (karst_stamp_first_tile (stamp), ==, 0x90);
  g_assert_cmpint (stamp->height, ==, 2);
  driver_key ("f");
  driver_key ("b");
  g_assert_cmphex (driver_pixel (bank, 2.5 * cell, 11 * cell - 1), ==, 0xFFFFFF);
  g_assert_cmpint (karst_bank_grid_get_index (KARST_BANK_GRID (bank)), ==, 0xA2);

  /* These tiles are in the overlay's range, and must outlast its being switched on. */
  hands_click (41, 10);
  driver_key ("v");
  hands_click (60, 4);
  g_assert_true (hands_level ()->overlay_on);
  g_assert_cmpint (hands_level ()->map[10][40], ==, 0x90);
  g_assert_cmphex (hands_level ()->overlay[5][20], ==, KARST_OVERLAY_BLANK);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/panels/pixel-editor", test_pixels);
  driver_add ("/panels/decor-frames-and-colour", test_sprites);
  driver_add ("/panels/moving-a-tile-renumbers-the-map", test_move_tile);
  driver_add ("/panels/levels-and-their-properties", test_levels);
  driver_add ("/panels/problem-leads-to-its-cell", test_problems);
  driver_add ("/panels/every-control-has-a-name", test_names);
  driver_add ("/panels/manual-shows-every-page", test_manual);
  driver_add ("/panels/fit-a-small-screen", test_fits);
  driver_add ("/panels/f2-renames-whatever-is-selected", test_rename);
  driver_add ("/panels/the-bank-holds-still-under-a-drag", test_bank_drag);
  return driver_run ();
}
