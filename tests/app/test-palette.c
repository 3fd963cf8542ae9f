/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/art/bank-chooser.h"
#include "app/hands.h"
#include "support/fixture.h"

#define BRIGHT_RED 0x42

static KarstBrush *
open_brush (void)
{
  return karst_editor_get_brush (driver_open (NULL));
}

static void
test_pages (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();
  KarstBrush *brush = karst_editor_get_brush (driver_open (project));

  driver_key ("f");
  hands_take_tile (0x23);
  g_assert_cmpstr (karst_brush_get_tool (brush), ==, "fill");
  g_assert_cmpint (karst_stamp_first_tile (karst_brush_get_stamp (brush)), ==, 0x23);
  driver_screenshot ("palette-tiles");

  driver_key ("t");
  driver_find ("terrains");
  driver_screenshot ("palette-terrain");
  driver_key ("e");
  driver_click (project->art.tile_sets[0].terrains[1].name);
  g_assert_cmpstr (karst_brush_get_tool (brush), ==, "terrain");
  g_assert_cmpint (karst_brush_get_terrain (brush), ==, 1);

  driver_key ("o");
  driver_find ("KarstObjectShelf");
  driver_screenshot ("palette-objects");

  driver_key ("v");
  gtk_widget_grab_focus (driver_find ("pieces"));
  driver_key ("Right");
  g_assert_cmpint (karst_brush_get_piece (brush), ==, 1);
  driver_screenshot ("palette-overlay");
}

static void
test_block (Scratch *scratch)
{
  const KarstStamp *stamp = karst_brush_get_stamp (open_brush ());
  GtkWidget *bank = driver_find ("tiles");
  GtkAdjustment *scroll =
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (gtk_widget_get_parent (bank)));

  hands_point_at_tile (0xB0);
  hands_point_at_tile (0x90);

  const double top = gtk_adjustment_get_value (scroll);

  driver_press (GDK_BUTTON_PRIMARY);
  hands_point_at_tile (0xA2);
  driver_release (GDK_BUTTON_PRIMARY);
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, top);
  g_assert_cmpint (karst_stamp_first_tile (stamp), ==, 0x90);
  g_assert_cmpint (stamp->height, ==, 2);

  driver_key ("t");
  driver_key ("b");
  g_assert_cmpint (karst_bank_chooser_get_mosaic (KARST_BANK_CHOOSER (bank))->columns, ==, 3);

  /* These tiles are in the overlay's range, and must outlast its being switched on. */
  hands_click (41, 10);
  driver_key ("v");
  hands_click (60, 4);
  g_assert_true (hands_level ()->overlay_on);
  g_assert_cmpint (hands_level ()->map[10][40], ==, 0x90);
  g_assert_cmphex (hands_level ()->overlay[5][20], ==, KARST_OVERLAY_BLANK);
}

static void
test_every_kind (Scratch *scratch)
{
  driver_open (NULL);
  driver_click ("Objects");
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    {
      const KarstArt *art = karst_editor_get_art (karst_window_get_editor (hands_window ()));
      const int type = karst_object_count_types (art, kind) - 1;
      g_autofree char *title = karst_object_type_title (art, kind, type);
      const KarstObject added = { kind, MIN (karst_object_count (hands_level (), kind),
                                             karst_object_limit (kind) - 1) };

      if (karst_object_describe (kind)->whole != KARST_OBJECT_NONE)
        continue;
      driver_click (title);
      hands_click (40, 5);
      g_assert_true (karst_object_exists (hands_level (), added));
      g_assert_cmpint (karst_object_bounds (hands_level (), added).column, ==, 40);
      g_assert_cmpint (karst_object_get_type (hands_level (), added), ==, type);
      driver_key ("<Control>z");
    }
}

static void
test_keyboard (Scratch *scratch)
{
  KarstBrush *brush = open_brush ();

  driver_key ("o");
  driver_click ("Bat");
  driver_key ("Right");
  driver_key ("Return");
  g_assert_cmpint (karst_brush_get_object_kind (brush), ==, KARST_OBJECT_DECOR);
  g_assert_cmpint (karst_brush_get_object_type (brush), ==, 2);
  g_assert_true (gtk_widget_has_css_class (driver_find ("Lantern"), "chosen"));
  g_assert_false (gtk_widget_has_css_class (driver_find ("Worker"), "chosen"));
}

static void
test_pictures (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);

  driver_key ("o");

  KarstSprite *decor =
      &karst_document_begin (karst_editor_get_document (editor), "Art")->art.decor_types[0];

  memset (&decor->frames[0], 0xFF, sizeof decor->frames[0]);
  decor->colour = BRIGHT_RED;
  karst_editor_commit (editor);
  driver_click ("Drip");

  GtkWidget *card = driver_find ("Drip");

  g_assert_cmphex (
      driver_pixel (card, gtk_widget_get_width (card) / 2.0, gtk_widget_get_height (card) / 2.0),
      ==, 0xFF0000);
}

static void
test_limits (Scratch *scratch)
{
  driver_open (NULL);
  driver_key ("o");
  for (int i = 0; i <= KARST_MAX_WORKERS; i++)
    hands_click (30 + i, 5);
  g_assert_cmpint (hands_level ()->n_workers, ==, KARST_MAX_WORKERS);
  g_assert_true (driver_shows ("Worker: a level holds at most 8"));
  g_assert_cmpstr (gtk_inscription_get_text (GTK_INSCRIPTION (driver_find ("caption"))), ==,
                   "Worker · 8 of 8 in this level");

  driver_click ("Ball Court");
  hands_click (50, 2);
  hands_click (24, 3);
  g_assert_true (driver_shows ("Ball Court: a level holds only one"));
}

static bool
is_in_view (GtkWidget *widget, graphene_point_t point)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);

  return gtk_widget_compute_point (widget, scroller, &point, &point)
         && gtk_widget_contains (scroller, point.x, point.y);
}

static void
test_choice_in_view (Scratch *scratch)
{
  KarstBrush *brush = open_brush ();

  driver_key ("o");
  g_assert_false (is_in_view (driver_find ("Red Door"), GRAPHENE_POINT_INIT (8, 8)));
  karst_brush_set_object_kind (brush, KARST_OBJECT_DOOR);
  karst_brush_set_object_type (brush, 1);
  driver_wait_until (is_in_view (driver_find ("Red Door"), GRAPHENE_POINT_INIT (8, 8)));
  driver_screenshot ("palette-door");

  driver_click ("Art");

  KarstBankChooser *bank = KARST_BANK_CHOOSER (driver_find ("KarstBankChooser"));
  const int door = karst_mosaic_first (karst_bank_chooser_get_mosaic (bank));

  driver_wait_until (is_in_view (GTK_WIDGET (bank), karst_bank_chooser_locate (bank, door)));
  driver_screenshot ("art-door");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/palette/page-and-tool-follow-each-other", test_pages);
  driver_add ("/palette/the-bank-holds-still-under-a-drag", test_block);
  driver_add ("/palette/every-kind-is-placed-by-its-picture", test_every_kind);
  driver_add ("/palette/pictures-are-picked-by-keyboard", test_keyboard);
  driver_add ("/palette/pictures-follow-the-art", test_pictures);
  driver_add ("/palette/limits-are-told", test_limits);
  driver_add ("/palette/what-is-in-hand-is-scrolled-to", test_choice_in_view);
  return driver_run ();
}
