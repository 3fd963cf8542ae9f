/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the window says of memory and loading, and the export form's machine and block. */

#include "app/hands.h"
#include "formats/project/file.h"
#include "support/fixture.h"

#define GREEN 0x8FF0A4
#define GREY  0xDEDDDA

/* Of the picture's height: more than its rounding, and less than a level. */
#define MARGIN 0.008

/* The example, with its levels over and over. It is saved as a.karst too. */
static void
open_levels (Scratch *scratch, int n_levels)
{
  g_autoptr (KarstProject) project = fixture_game_new ();

  for (int i = 0; project->n_levels < n_levels; i++)
    {
      const KarstLevel level = project->levels[i];

      g_assert_true (karst_project_insert_level (project, project->n_levels, &level, NULL));
    }
  g_assert_true (karst_project_save (project, scratch_path (scratch, "a.karst"), NULL));
  driver_open (project);
  driver_find ("memory_button");
}

/* The first two numbers in a label. */
static void
read_pair (const char *id, double pair[2])
{
  char *text = (char *) gtk_label_get_text (GTK_LABEL (driver_find (id)));

  for (int i = 0; i < 2; i++)
    pair[i] = g_ascii_strtod (strpbrk (text, "0123456789"), &text);
}

static void
test_one_load (Scratch *scratch)
{
  double time[2];

  open_levels (scratch, 5);
  driver_click ("memory_button");
  g_assert_true (driver_shows ("Fits in one load"));
  read_pair ("loading", time);

  /* A .wav's header has its bytes a second at offset 28. */
  scratch_shell (scratch, 0,
                 "karst-cli export a.karst -o a.wav >/dev/null\n"
                 "echo $(($(stat -c %s a.wav) / $(od -An -tu4 -j28 -N4 a.wav)))");
  g_assert_cmpfloat_with_epsilon (60 * time[0] + time[1], g_ascii_strtod (scratch->out, NULL), 3);
}

static guint32
colour_at (double share)
{
  GtkWidget *map = driver_find ("KarstRoomMap");

  return driver_pixel (map, 1, share * gtk_widget_get_height (map));
}

static void
test_picture (Scratch *scratch)
{
  double use[2];

  open_levels (scratch, 5);
  driver_key ("<Alt>3");
  read_pair ("use", use);

  const double used = use[0] / use[1];

  g_assert_cmphex (colour_at (used - MARGIN), ==, GREEN);
  g_assert_cmphex (colour_at (used + MARGIN), ==, GREY);

  driver_click ("128K");
  g_assert_cmphex (colour_at (used - MARGIN), ==, GREY);
  driver_key ("Up");
  driver_click ("Duplicate Level");
  driver_wait_until (colour_at (used + MARGIN) == GREEN);
}

static void
test_big_game (Scratch *scratch)
{
  open_levels (scratch, KARST_MAX_LEVELS);
  g_assert_true (driver_shows ("more loads"));
  driver_click ("Game");
  g_assert_true (driver_shows ("levels load as they are reached"));
  g_assert_true (driver_shows ("Fits in one load"));
  driver_screenshot ("big-game");
  driver_click ("Export");
  g_assert_true (driver_shows ("levels load as they are reached"));
  g_assert_true (driver_shows ("Largest parts"));
  driver_screenshot ("big-export");

  hands_choose ("format", "Snapshot (.szx)");
  g_assert_true (gtk_widget_is_sensitive (driver_find ("accept")));
  hands_choose ("machine", "48K");
  g_assert_false (gtk_widget_is_sensitive (driver_find ("accept")));
}

static void
export_and_compare (Scratch *scratch, const char *name, const char *options)
{
  g_autofree char *script = g_strdup_printf (
      "mv %s window; karst-cli export a.karst %s -o %s; cmp window %s", name, options, name, name);

  driver_click ("Export…");
  driver_choose_file (scratch_path (scratch, name));
  scratch_shell (scratch, 0, script);
}

static void
test_machine_and_block (Scratch *scratch)
{
  open_levels (scratch, 5);
  driver_click ("Export");
  g_assert_null (driver_peek ("machine"));
  hands_choose ("format", "Snapshot (.z80)");
  hands_choose ("machine", "128K");
  export_and_compare (scratch, "a.z80", "--machine 128");

  driver_key ("<Control>Page_Down");
  driver_click ("Export");
  hands_choose ("part", "Level as the Game Loads It");
  g_assert_true (driver_shows ("From level 2"));
  export_and_compare (scratch, "a.tap", "--part block --level 2");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/budget/the-loading-time-is-the-tape-s", test_one_load);
  driver_add ("/budget/the-picture-is-to-scale-and-follows-edits", test_picture);
  driver_add ("/budget/a-big-game-loads-by-level-on-a-48k", test_big_game);
  driver_add ("/budget/export-offers-the-machine-and-a-block", test_machine_and_block);
  return driver_run ();
}
