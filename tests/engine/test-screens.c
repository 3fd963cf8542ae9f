/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The words and pictures that a game shows, read from its screen. */

#include <string.h>

#include "formats/export.h"
#include "support/big-game.h"
#include "support/fixture.h"
#include "support/fuse.h"
#include "support/reading.h"
#include "target/budget.h"
#include "target/builtin.h"
#include "target/files.h"
#include "target/scene.h"
#include "z80/engine-image.h"

/* The title screen's menu takes the last two rows of its picture. */
#define UPPER_THIRDS 4096

static void
assert_shows (const KarstProject *project, KarstScene scene, int index, const char *words)
{
  uint8_t screen[KARST_SCREEN_SIZE];

  g_assert_true (karst_scene_capture (project, scene, index, screen, NULL));

  g_autofree char *text = reading_get_screen (screen, &project->art.font);

  assert_contains (text, words);
}

static void
test_long_title (void)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();
  KarstFont *font = &project->art.font;

  project->title = "¡Cien Años Bajo la Montaña! El regreso del minero";
  project->author = "£1 © {x}|~ Пе";
  font->glyphs[karst_font_ensure (font, L'П', NULL)].lines[3] = 0x55;
  assert_shows (project, KARST_SCENE_TITLE, 0, "\n¡Cien Años Bajo la Montaña!\n");
  assert_shows (project, KARST_SCENE_TITLE, 0, "\nEl regreso del minero\n");
  assert_shows (project, KARST_SCENE_TITLE, 0, "\n£1 © {x}|~ П?\n");
}

static void
test_full_font (void)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();
  KarstFont *font = &project->art.font;
  GString *last = g_string_new (NULL);

  for (gunichar character = L'Ѐ'; font->n_glyphs < KARST_MAX_GLYPHS; character++)
    {
      font->glyphs[karst_font_ensure (font, character, NULL)].lines[0] = font->n_glyphs | 0x80;
      font->glyphs[font->n_glyphs - 1].lines[7] = font->n_glyphs;
      if (font->n_glyphs % 4 == 3)
        g_string_append_unichar (last, character);
    }

  g_autofree char *name = g_string_free (last, FALSE);

  project->levels[0].name = name;
  assert_shows (project, KARST_SCENE_PLAY, 0, name);
}

static void
test_spanish (void)
{
  static const struct
  {
    KarstScene scene;
    const char *words;
  } cases[] = {
    { KARST_SCENE_TITLE, "1 Controles\nRécord 00000\n" },
    { KARST_SCENE_CONTROLS, "Disparo             Espacio\n" },
    { KARST_SCENE_REDEFINING, "Pulsa una tecla para cada uno\n" },
    { KARST_SCENE_STORY, "El túnel se hundió.\n¿Quién irá?\nPulsa disparo\n" },
    { KARST_SCENE_PLAY, "02 Río" },
    { KARST_SCENE_PLAY, "Botín   00000" },
    { KARST_SCENE_PAUSE, "Para salir, pulsa X\n" },
    { KARST_SCENE_GAME_OVER, "Fin de la partida" },
    { KARST_SCENE_WON, "¡Todos a salvo!" },
    { KARST_SCENE_ENDING, "Nadie volvió a bajar\njamás a la mina.\nBotín 01250\n" },
    { KARST_SCENE_TAPE, "Nivel 02\nPon en marcha la cinta\n" },
  };
  g_autoptr (KarstProject) project = fixture_starter_new ();

  project->texts.language = KARST_LANGUAGE_SPANISH;
  karst_texts_set (&project->texts, KARST_TEXT_SCORE, "Botín");
  karst_texts_set (&project->texts, KARST_TEXT_ENDING, "Nadie volvió a bajar jamás a la mina.");
  karst_project_insert_level (project, 1, NULL, NULL);
  project->levels[1].name = "Ri\u0301o";
  project->levels[1].story = "El túnel se hundió.\r\n¿Quién irá?\r\n";
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_shows (project, cases[i].scene, 1, cases[i].words);
}

static void
test_longest_story (void)
{
  g_autoptr (KarstProject) project = big_game_new ();
  g_autoptr (GString) story = g_string_new (NULL);

  for (int row = 0; row < KARST_STORY_ROWS; row++)
    g_string_append_printf (story, "%02d: and so on, up to the end ", row);
  project->levels[20].story = story->str;
  assert_shows (project, KARST_SCENE_STORY, 20, "00: and so on, up to the end\n01:");
  assert_shows (project, KARST_SCENE_STORY, 20, "13: and so on, up to the end\nPress fire");
}

static int
measure_words (const KarstProject *project)
{
  const KarstShares shares = karst_budget_measure (project).machines[KARST_MODEL_48K].shares;

  for (int i = 0; i < shares.count; i++)
    if (shares.items[i].kind == KARST_SHARE_WORDS)
      return shares.items[i].bytes;
  g_assert_not_reached ();
}

static void
test_only_glyphs_in_use (void)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();
  const int before = measure_words (project);

  project->levels[0].name = "Level #@#@";
  g_assert_cmpint (measure_words (project) - before, ==, 2 * KARST_GLYPH_SIZE);
}

static void
test_panel_colours (void)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();
  uint8_t screen[KARST_SCREEN_SIZE];

  project->scheme.tints[KARST_SHADE_PANEL] = 1;
  project->scheme.tints[KARST_SHADE_LABELS] = KARST_TINT_BRIGHT | 4;
  project->scheme.tints[KARST_SHADE_FUEL] = 6;
  g_assert_true (karst_scene_capture (project, KARST_SCENE_PLAY, 0, screen, NULL));

  const uint8_t *fuel_row = &screen[karst_screen_attribute_offset (8 * FUEL_ROW)];

  g_assert_cmphex (fuel_row[0], ==, 0x0C);
  g_assert_cmphex (fuel_row[7] & KARST_ATTRIBUTE_PAPER, ==, 0x08);
  g_assert_cmphex (fuel_row[8], ==, 0x0E);
  g_assert_cmphex (fuel_row[31], ==, 0x0E);
}

/* Noise, which does not pack. */
static void
add_pictures (KarstProject *project)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int kind = KARST_SCREEN_TITLE; kind < KARST_N_SCREENS; kind++)
    {
      project->art.screens[kind].present = true;
      for (int i = 0; i < KARST_SCREEN_SIZE; i++)
        project->art.screens[kind].bytes[i] = g_rand_int (random);
    }
}

static void
assert_128k_has_pictures (const KarstProject *project)
{
  uint8_t screen[KARST_SCREEN_SIZE];

  g_assert_true (karst_scene_capture (project, KARST_SCENE_TITLE, 0, screen, NULL));
  g_assert_cmpmem (screen, UPPER_THIRDS, project->art.screens[KARST_SCREEN_TITLE].bytes,
                   UPPER_THIRDS);
  g_assert_true (karst_scene_capture (project, KARST_SCENE_ENDING_PICTURE, 0, screen, NULL));
  g_assert_cmpmem (screen, sizeof screen, project->art.screens[KARST_SCREEN_ENDING].bytes,
                   sizeof screen);
  assert_shows (project, KARST_SCENE_ENDING, 0, "The End");
}

static void
test_pictures_left_out (void)
{
  g_autoptr (KarstProject) project = big_game_new ();

  project->n_levels = 1;
  while (karst_budget_measure (project).machines[KARST_MODEL_48K].free > KARST_SCREEN_SIZE)
    project->n_levels++;
  add_pictures (project);

  g_autoptr (KarstExport) export =
      karst_export_new (project, "a.tap", &(KarstExportOptions){ 0 }, NULL);
  g_autoptr (KarstMachine) machine = karst_builtin_boot (
      project, &(KarstStart){ .at_title = true, .machine = KARST_MACHINE_48K }, NULL);

  g_assert_cmpint (karst_budget_measure (project).excess, ==, 0);
  g_assert_cmpuint (export->notes->len, ==, 2);
  assert_contains (export->notes->pdata[0], "Title Picture: left out on a 48K");
  assert_contains (export->notes->pdata[1], "Ending Picture: left out on a 48K");
  assert_128k_has_pictures (project);

  g_assert_true (karst_machine_run_until (machine, ENGINE_KEYBOARD_READ, 500));

  g_autofree char *title = reading_get_screen (
      karst_machine_screen (karst_machine_get_state (machine)), &project->art.font);

  assert_contains (title, project->title);
}

static void
test_ending_from_tape (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = big_game_new ();
  const int last = project->n_levels - 1;
  g_autoptr (KarstScript) demo = karst_script_parse ("100 down\n", NULL);

  add_pictures (project);

  g_autoptr (KarstExport) export =
      karst_export_new (project, scratch_path (scratch, "a.tap"),
                        &(KarstExportOptions){ .level = last, .demo = demo }, NULL);
  g_autoptr (KarstPack) pack = karst_builtin_pack (project, demo, last, NULL);
  g_autofree char *breakpoint =
      g_strdup_printf ("%d", karst_link_find (&pack->link, "ending_show"));

  assert_contains (export->notes->pdata[export->notes->len - 1],
                   "Ending Picture: a machine that loads levels from the tape loads this");
  g_assert_true (karst_export_write (export, NULL, NULL));

  const FuseRun run = { "a.tap", breakpoint, KARST_SCREEN_ADDRESS, .count = KARST_SCREEN_SIZE };
  g_autoptr (GBytes) shown = fuse_run (scratch, &run, NULL);

  g_assert_cmpmem (g_bytes_get_data (shown, NULL), KARST_SCREEN_SIZE,
                   project->art.screens[KARST_SCREEN_ENDING].bytes, KARST_SCREEN_SIZE);
}

/* The tape of a 128K has that file too, and it must be passed over. */
static void
test_title_from_tape (gconstpointer machine)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = big_game_new ();

  add_pictures (project);

  g_autoptr (KarstExport) export =
      karst_export_new (project, scratch_path (scratch, "a.tap"), &(KarstExportOptions){ 0 }, NULL);
  g_autoptr (KarstPack) pack = karst_pack_new (project, NULL);
  g_autofree char *breakpoint = g_strdup_printf ("%d", ENGINE_KEYBOARD_READ);

  g_assert_false (karst_pack_leaves_out (pack, PICTURE_TITLE));
  g_assert_true (karst_export_write (export, NULL, NULL));

  const FuseRun run = { "a.tap", breakpoint, KARST_SCREEN_ADDRESS, UPPER_THIRDS,
                        .machine = machine };
  g_autoptr (GBytes) shown = fuse_run (scratch, &run, NULL);

  g_assert_cmpmem (g_bytes_get_data (shown, NULL), UPPER_THIRDS,
                   project->art.screens[KARST_SCREEN_TITLE].bytes, UPPER_THIRDS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/words/long-title-is-shown-whole", test_long_title);
  g_test_add_func ("/words/every-place-of-a-full-font-is-shown", test_full_font);
  g_test_add_func ("/words/every-screen-is-in-spanish", test_spanish);
  g_test_add_func ("/words/longest-story-comes-with-its-level", test_longest_story);
  g_test_add_func ("/words/only-glyphs-in-use-are-packed", test_only_glyphs_in_use);
  g_test_add_func ("/screens/panel-takes-its-colours", test_panel_colours);
  g_test_add_func ("/screens/48k-leaves-out-what-it-has-no-room-for", test_pictures_left_out);
  g_test_add_data_func ("/fuse/48k-loads-the-title-picture", "48", test_title_from_tape);
  g_test_add_data_func ("/fuse/128k-passes-over-the-title-picture", "128", test_title_from_tape);
  g_test_add_func ("/fuse/48k-loads-the-ending-picture", test_ending_from_tape);
  return g_test_run ();
}
