/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Game view's words, screens and controls, and the font and screens in the Art view. */

#include "app/art/pixel-editor.h"
#include "app/hands.h"
#include "app/scenes/scene-preview.h"
#include "model/replay.h"
#include "support/fixture.h"
#include "support/reading.h"

static const uint8_t *
wait_for_screen (void)
{
  KarstScenePreview *preview = KARST_SCENE_PREVIEW (driver_find ("KarstScenePreview"));

  driver_wait_until (karst_scene_preview_get_screen (preview) != NULL);
  return karst_scene_preview_get_screen (preview);
}

static void
assert_preview_shows (const KarstProject *project, const char *words)
{
  g_autofree char *text = reading_get_screen (wait_for_screen (), &project->art.font);

  assert_contains (text, words);
}

static void
open_page (const char *name)
{
  driver_click ("Game");
  driver_click (name);
}

static void
type_in (const char *row, const char *text)
{
  gtk_widget_grab_focus (driver_find (row));
  driver_key ("<Control>a");
  driver_type (text);
}

/* Moves down the list of the row @name, from its first item. */
static void
choose (const char *name, int position)
{
  driver_click (name);
  driver_key ("Home");
  while (position-- > 0)
    driver_key ("Down");
  driver_key ("Return");
}

static void
click_pixel (int x, int y)
{
  GtkWidget *pixels = driver_find ("KarstPixelEditor");
  const graphene_point_t at =
      karst_pixel_editor_locate (KARST_PIXEL_EDITOR (pixels), (KarstCell){ x, y });

  driver_click_at (pixels, at.x, at.y, GDK_BUTTON_PRIMARY);
}

static void
test_words (Scratch *scratch)
{
  const KarstProject *project = karst_editor_get_project (driver_open (NULL));

  open_page ("Words");
  choose ("Language", KARST_LANGUAGE_SPANISH);
  assert_preview_shows (project, "Récord 00000");
  type_in ("Opening Story", "Go <b> & see");
  assert_preview_shows (project, "Go <b> & see\nPulsa disparo");
  driver_screenshot ("words");
  type_in ("Score", "Top loot");
  assert_preview_shows (project, "Top     00000");
  g_assert_true (driver_shows ("one line of 7 characters, so “loot” is left out"));

  gtk_widget_grab_focus (driver_find ("scenes"));
  driver_key ("<Control>z");
  assert_preview_shows (project, "Puntos  00000");
  driver_key ("<Control>z");
  g_assert_cmpstr (project->levels[0].story, ==, "");
  driver_key ("<Control>y");
  g_assert_cmpstr (project->levels[0].story, ==, "Go <b> & see");
}

static void
test_missing_character (Scratch *scratch)
{
  g_autoptr (KarstProject) start = fixture_starter_new ();

  start->author = g_intern_string ("AЖ");

  const KarstProject *project = karst_editor_get_project (driver_open (start));

  open_page ("Words");
  assert_preview_shows (project, "A?");
  g_assert_true (driver_shows ("The font has no “Ж” (U+0416)"));
  driver_screenshot ("missing");
  driver_click ("Draw It");
  click_pixel (0, 7);
  g_assert_cmphex (project->art.font.glyphs[karst_stock_font.n_glyphs].lines[7], ==, 0x80);
  assert_preview_shows (project, "AЖ");
  driver_screenshot ("font");
  driver_click ("Remove");
  g_assert_cmpint (project->art.font.n_glyphs, ==, karst_stock_font.n_glyphs);

  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.problems", NULL);
  driver_click ("Author: The font has no “Ж” (U+0416), so it shows as “?”. Draw it");
  g_assert_true (driver_shows ("“Ж” (U+0416)") && driver_peek ("KarstPixelEditor") != NULL);
}

static void
test_screens (Scratch *scratch)
{
  static const uint8_t screen[KARST_SCREEN_SIZE] = { 0xAA };
  g_autoptr (KarstProject) example = fixture_game_new ();
  const KarstProject *project = karst_editor_get_project (driver_open (example));
  const KarstScreenPicture *loading = &project->art.screens[KARST_SCREEN_LOADING];
  int index;

  open_page ("Screens");
  choose ("Demo", 1);
  g_assert_true (karst_project_find_demo (project, &index) == &project->levels[0].replays[0]);
  choose ("Panel", 1);
  g_assert_cmphex (wait_for_screen ()[karst_screen_attribute_offset (8 * 17)], ==, 0x0D);
  driver_screenshot ("screens");

  driver_click ("Choose a .scr or PNG File");
  driver_choose_file (scratch_write (scratch, "a.scr", screen, sizeof screen));
  g_assert_cmpmem (loading->bytes, sizeof screen, screen, sizeof screen);
  driver_click ("Remove Picture");
  g_assert_false (loading->present);

  driver_click ("Draw Picture");
  driver_click ("Zoom In");
  driver_click ("Zoom In");
  click_pixel (128, 96);
  g_assert_true (loading->present);
  g_assert_cmphex (wait_for_screen ()[karst_screen_line_offset (96) + 16], ==, 0x80);
  g_assert_cmphex (loading->bytes[KARST_SCREEN_PIXEL_SIZE], ==, KARST_BRIGHT_WHITE);
  driver_screenshot ("draw-screen");
  driver_key ("<Control>z");
  g_assert_false (loading->present);
}

static void
test_controls (Scratch *scratch)
{
  const KarstProject *project = karst_editor_get_project (driver_open (NULL));

  open_page ("Controls");
  choose ("Up", 2);
  assert_preview_shows (project, "Up                  Space");
  assert_preview_shows (project, "Fire                Q");
  driver_screenshot ("controls");
  choose ("Screen of Controls", 0);
  driver_wait_until (driver_shows ("This game has no screen of controls"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/scenes/words-show-on-the-tapes-screens", test_words);
  driver_add ("/scenes/missing-character-offers-to-be-drawn", test_missing_character);
  driver_add ("/scenes/pictures-demo-and-colours", test_screens);
  driver_add ("/scenes/taking-a-used-key-swaps-the-two", test_controls);
  return driver_run ();
}
