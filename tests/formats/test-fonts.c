/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Fonts, screens and words, in and out. */

#include <string.h>

#include "formats/export.h"
#include "formats/import.h"
#include "formats/pictures/font.h"
#include "formats/project/file.h"
#include "model/replay.h"
#include "support/scratch.h"

#define ROM_FONT_AT 0x3D00
#define FONT_SIZE   768

#define cli(scratch, ...) scratch_run (scratch, "karst-cli", __VA_ARGS__)

static const uint8_t *
get_lines (const KarstProject *project, gunichar character)
{
  return project->art.font.glyphs[karst_font_find (&project->art.font, character)].lines;
}

static KarstProject *
load (Scratch *scratch)
{
  return karst_project_load (scratch_path (scratch, "a.karst"), NULL);
}

/* OpenSE has its font where Sinclair's ROM does. */
static void
test_spectrum_font (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *rom = NULL;

  g_assert_true (g_file_get_contents ("/usr/share/spectrum-roms/opense.rom", &rom, NULL, NULL));
  scratch_write (scratch, "ROM.CH8", rom + ROM_FONT_AT, FONT_SIZE);
  g_assert_cmpint (cli (scratch, "new", "a.karst", "--blank"), ==, 0);
  g_assert_cmpint (cli (scratch, "import", "a.karst", "ROM.CH8"), ==, 0);
  g_assert_cmpint (cli (scratch, "export", "a.karst", "-o", "out.ch8"), ==, 0);

  g_autoptr (GBytes) out = scratch_read (scratch, "out.ch8");
  g_autoptr (KarstProject) project = load (scratch);

  g_assert_cmpmem (g_bytes_get_data (out, NULL), g_bytes_get_size (out), rom + ROM_FONT_AT,
                   FONT_SIZE);
  g_assert_cmpmem (get_lines (project, 'A'), 8, rom + 0x3E08, 8);
  g_assert_cmpmem (get_lines (project, L'£'), 8, rom + 0x3F00, 8);
  g_assert_cmpmem (get_lines (project, L'é') + 2, 6, get_lines (project, 'e') + 2, 6);
  g_assert_cmphex (get_lines (project, L'é')[0], !=, 0);

  scratch_write (scratch, "short.bin", rom + ROM_FONT_AT, FONT_SIZE - 1);
  g_assert_cmpint (cli (scratch, "import", "a.karst", "short.bin", "--part", "font"), !=, 0);
  assert_contains (scratch->err,
                   "short.bin: a font is a PNG or a file of 768 bytes, and this has 767");
}

static void
test_picture (void)
{
  g_autoptr (KarstProject) drawn = karst_project_new (), plain = karst_project_new ();
  KarstFont *font = &drawn->art.font;

  karst_font_ensure (&plain->art.font, L'Ж', NULL);
  font->glyphs[karst_font_ensure (font, L'Ж', NULL)].lines[7] = 0x81;
  font->glyphs[karst_font_find (font, L'ñ')].lines[0] = 0xAA;

  g_autoptr (KarstPixels) pixels = karst_font_render (font);

  /* The second time it is black on white. */
  for (int round = 0; round < 2; round++)
    {
      g_autoptr (GBytes) png = karst_pixels_to_png (pixels, NULL);
      g_autoptr (KarstImport) import = karst_import_new_from_bytes (
          plain, png, &(KarstImportOptions){ .part = KARST_PART_FONT }, NULL);

      g_assert_cmpmem (&import->project->art.font, sizeof *font, font, sizeof *font);
      g_assert_cmpstr (import->notes->pdata[0], ==, "Characters redrawn: 2.");
      for (int i = 0; i < pixels->width * pixels->height; i++)
        pixels->data[i] ^= 0xFFFFFF;
    }
}

static void
test_screens_by_item (void)
{
  static const uint8_t screen[KARST_SCREEN_SIZE] = { 0x81, [KARST_SCREEN_PIXEL_SIZE] = 0x56 };
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_write (scratch, "in.scr", screen, sizeof screen);
  g_assert_cmpint (cli (scratch, "new", "a.karst", "--blank"), ==, 0);
  g_assert_cmpint (cli (scratch, "import", "a.karst", "in.scr", "--item", "Ending"), ==, 0);
  g_assert_cmpint (cli (scratch, "export", "a.karst", "-o", "a.scr", "--item", "title"), !=, 0);
  assert_contains (scratch->err, "no “title” screen");
  g_assert_cmpint (cli (scratch, "export", "a.karst", "-o", "a.png", "--item", "ending"), ==, 0);
  g_assert_cmpint (cli (scratch, "import", "a.karst", "a.png", "--item", "title"), ==, 0);

  g_autoptr (KarstProject) project = load (scratch);
  const KarstScreenPicture *screens = project->art.screens;

  g_assert_false (screens[KARST_SCREEN_LOADING].present);
  g_assert_cmpmem (screens[KARST_SCREEN_ENDING].bytes, sizeof screen, screen, sizeof screen);
  g_assert_cmphex (screens[KARST_SCREEN_TITLE].bytes[0], ==, 0x81);
  g_assert_cmphex (screens[KARST_SCREEN_TITLE].bytes[KARST_SCREEN_PIXEL_SIZE], ==, 0x56);
}

static void
test_project_file (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();

  project->texts.language = KARST_LANGUAGE_SPANISH;
  karst_texts_set (&project->texts, KARST_TEXT_ENDING, "“Fin”\n\\");
  karst_texts_set (&project->texts, KARST_TEXT_DEMO, "");
  karst_font_ensure (&project->art.font, L'Ж', NULL);
  project->art.font.glyphs[1].lines[0] = 0xFF;
  project->scheme.tints[KARST_SHADE_FUEL] = 2;
  project->keys.has_menu = false;
  karst_key_choice_set (&project->keys, KARST_CONTROL_QUIT, 0);
  project->levels[0].story = g_intern_string ("Érase\nuna vez");
  karst_project_set_demo (project, 0, "Route");

  g_autoptr (GBytes) file = karst_project_print (project);
  g_autoptr (KarstProject) read = karst_project_parse (file, NULL);

  g_assert_true (karst_project_equal (read, project));
}

static void
test_faults_in_the_file (void)
{
  static const char *const cases[][2] = {
    { "\"texts\": { \"scor\": \"\" }", "scor" },
    { "\"texts\": { \"language\": \"fr\" }", "language" },
    { "\"font\": [ { \"character\": \"ab\", \"pixels\": \"\" } ]", "must be one character" },
    { "\"font\": [ { \"character\": \"\\t\", \"pixels\": \"\" } ]", "U+0009 is not a character" },
    { "\"controls\": { \"quit\": \"q\" }", "“up” and “quit” have the same key, Q" },
    { "\"controls\": { \"up\": \"F1\" }", "“F1” is not a letter" },
    { "\"screens\": { \"colours\": { \"text\": \"bands\" } }", "only a bar" },
  };
  g_autoptr (KarstProject) project = karst_project_new ();
  g_autoptr (GBytes) file = karst_project_print (project);

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      char *text = g_strdup_printf ("{ %s, %.*s", cases[i][0], (int) g_bytes_get_size (file) - 1,
                                    (const char *) g_bytes_get_data (file, NULL) + 1);
      g_autoptr (GBytes) spoilt = g_bytes_new_take (text, strlen (text));
      g_autoptr (GError) error = NULL;

      g_assert_null (karst_project_parse (spoilt, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_tape_headers (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = karst_project_new ();

  project->title = "¡£\x11 Años ©! El regreso";
  project->author = "Íñigo Ж";

  g_autoptr (KarstExport) export =
      karst_export_new (project, scratch_path (scratch, "a.tzx"), &(KarstExportOptions){ 0 }, NULL);

  g_assert_true (karst_export_write (export, NULL, NULL));

  g_autoptr (GBytes) tape = scratch_read (scratch, "a.tzx");
  const uint8_t *bytes = g_bytes_get_data (tape, NULL);

  /* The title and the author in the archive block, and the name in the first header. */
  g_assert_cmpmem (bytes + 16, 22, "\xA1\xA3  A\xF1os \xA9! El regreso", 22);
  g_assert_cmpmem (bytes + 40, 7, "\xCD\xF1igo ?", 7);
  g_assert_cmpmem (bytes + 54, 10, "`  Anos \x7F!", 10);
  g_assert_cmpuint (export->notes->len, ==, 3);
  assert_contains (export->notes->pdata[1], "“Íñigo Ж” becomes “Íñigo ?”");
  assert_contains (export->notes->pdata[2], "becomes “£  Anos ©!”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/font/768-bytes-come-in-and-go-out", test_spectrum_font);
  g_test_add_func ("/font/picture-comes-back-on-any-paper", test_picture);
  g_test_add_func ("/screens/item-names-the-picture", test_screens_by_item);
  g_test_add_func ("/words/project-file-keeps-them", test_project_file);
  g_test_add_func ("/words/faults-in-the-file-are-named", test_faults_in_the_file);
  g_test_add_func ("/words/tape-headers-stay-text", test_tape_headers);
  return g_test_run ();
}
