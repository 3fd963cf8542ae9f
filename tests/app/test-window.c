/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gstdio.h>

#include "app/hands.h"
#include "base/file.h"
#include "formats/project/file.h"
#include "support/fixture.h"

static const char *
save_starter (Scratch *scratch, const char *name)
{
  g_autoptr (KarstProject) project = fixture_starter_new ();

  g_assert_true (karst_project_save (project, scratch_path (scratch, name), NULL));
  return scratch_path (scratch, name);
}

static void
activate (const char *action, const char *path)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), action,
                                  path != NULL ? g_variant_new_string (path) : NULL);
  driver_settle ();
}

static int
saved_tile (const char *path, int column, int row)
{
  g_autoptr (KarstProject) project = karst_project_load (path, NULL);

  return project->levels[0].map[row][column];
}

static int
shown_number (const char *id)
{
  const char *text = gtk_inscription_get_text (GTK_INSCRIPTION (driver_find (id)));

  return (int) g_ascii_strtoll (strpbrk (text, "0123456789"), NULL, 10);
}

static void
test_main_job (Scratch *scratch)
{
  const char *path = scratch_path (scratch, "cave.karst");

  driver_open (NULL);
  hands_drag (30, 10, 39, 10, GDK_BUTTON_PRIMARY);
  driver_key ("<Control>z");
  g_assert_cmpint (hands_count (1), ==, 0);
  driver_key ("<Control><Shift>z");
  driver_key ("<Control>s");
  driver_choose_file (path);
  driver_key ("<Control>w");
  g_assert_null (driver_window ());

  g_application_activate (g_application_get_default ());
  driver_settle ();
  driver_screenshot ("start");
  driver_click ("cave.karst");
  g_assert_cmpint (hands_count (1), ==, 10);

  driver_key ("F5");
  driver_wait_until (hands_position () > 0);
  driver_key_down ("Right");
  driver_wait_until (hands_watch ("fuel") < 93);
  driver_key_up ("Right");
  driver_key ("Escape");
  driver_click ("Addresses and T-states");
  g_assert_cmpint (shown_number ("scroll"), >=, 24);
  g_assert_cmpint (shown_number ("fuel"), ==, 95 - shown_number ("scroll") / 8);
  g_assert_cmpint (shown_number ("range"), ==, 760 - shown_number ("scroll"));

  driver_key ("<Control>e");
  driver_click ("Export…");
  driver_choose_file (scratch_path (scratch, "cave.tap"));
  g_assert_cmpint (scratch_run (scratch, "karst-cli", "export", "cave.karst", "-o", "same.tap"), ==,
                   0);
  g_assert_cmpint (scratch_run (scratch, "cmp", "cave.tap", "same.tap"), ==, 0);
  hands_click (50, 10);
  driver_key ("<Control>e");
  g_assert_cmpint (scratch_run (scratch, "cmp", "cave.tap", "same.tap"), ==, 1);
}

static void
test_closing (Scratch *scratch)
{
  const char *path = save_starter (scratch, "a.karst");

  activate ("open-path", path);
  hands_click (30, 10);
  driver_key ("<Control>w");
  driver_click ("Cancel");
  g_assert_cmpint (saved_tile (path, 30, 10), ==, 0);
  driver_key ("<Control>w");
  driver_click ("Save");
  g_assert_null (driver_window ());
  g_assert_cmpint (saved_tile (path, 30, 10), ==, 1);
}

static void
test_failed_save (Scratch *scratch)
{
  const char *folder = scratch_path (scratch, "gone");

  g_mkdir (folder, 0700);
  activate ("open-path", save_starter (scratch, "gone/a.karst"));
  hands_click (30, 10);
  g_rename (folder, scratch_path (scratch, "moved"));
  driver_key ("<Control>w");
  driver_click ("Save");
  driver_find ("Could Not Save");
  driver_click ("Close");
  g_assert_cmpint (hands_count (1), ==, 1);
  g_assert_cmpstr (gtk_window_get_title (driver_window ()), ==, "• a");
}

static void
test_damaged (Scratch *scratch)
{
  activate ("open-path", scratch_write (scratch, "bad <b>.karst", "{\n\"format\": 2}", -1));
  driver_find ("Could Not Open");
  g_assert_true (driver_shows ("bad <b>.karst: "));
}

static void
test_changed_on_disk (Scratch *scratch)
{
  const char *path = save_starter (scratch, "a.karst");

  activate ("open-path", path);
  hands_click (30, 10);
  scratch_write (scratch, "map.csv", "7,7\n", -1);
  g_assert_cmpint (scratch_run (scratch, "karst-cli", "import", "a.karst", "map.csv"), ==, 0);
  driver_find ("This file has changed on disk");
  driver_key ("<Control>s");
  driver_click ("Cancel");
  g_assert_cmpint (saved_tile (path, 0, 0), ==, 7);
  driver_click ("Reload");
  g_assert_cmpint (hands_count (7), ==, 2);
  driver_key ("<Control>z");
  g_assert_cmpint (hands_count (1), ==, 1);
}

static bool
has_draft (Scratch *scratch)
{
  return scratch_run (scratch, "sh", "-c", "ls $XDG_STATE_HOME/karst/drafts/*.karst") == 0;
}

static void
test_recovery (Scratch *scratch)
{
  const char *path = save_starter (scratch, "a.karst");
  g_autoptr (KarstProject) project = fixture_starter_new ();
  KarstDraft *left_behind = karst_draft_new ();

  project->levels[0].map[10][30] = 1;
  g_autoptr (GBytes) base = scratch_read (scratch, "a.karst");

  karst_draft_write (left_behind, project, path, base);
  karst_draft_free (left_behind);

  g_application_activate (g_application_get_default ());
  driver_click ("Recover");
  driver_wait_until (KARST_IS_WINDOW (driver_window ()));
  g_assert_cmpint (hands_count (1), ==, 1);
  g_assert_cmpint (saved_tile (path, 30, 10), ==, 0);
  driver_key ("<Control>s");
  driver_wait_until (!has_draft (scratch));

  hands_click (31, 10);
  driver_wait_until (has_draft (scratch));
  driver_key ("<Control>w");
  driver_click ("Discard");
  driver_wait_until (!has_draft (scratch));
}

static void
test_import (Scratch *scratch)
{
  g_autoptr (GByteArray) map = g_byte_array_set_size (g_byte_array_new (), 90 * 20);

  memset (map->data, 1, map->len);
  driver_open (NULL);
  driver_key ("<Control>i");
  driver_choose_file (scratch_write (scratch, "MAP.BIN", map->data, map->len));
  g_assert_true (driver_shows ("give the map’s width"));
  hands_enter ("width", "90");
  g_assert_true (driver_shows ("360 cells fell outside"));
  driver_screenshot ("import");
  g_assert_cmpint (hands_count (1), ==, 0);
  driver_click ("accept");
  g_assert_cmpint (hands_count (1), ==, 90 * 16);
  driver_key ("<Control>z");
  g_assert_cmpint (hands_count (1), ==, 0);
}

static void
test_export_blocks (Scratch *scratch)
{
  activate ("open-path", save_starter (scratch, "a.karst"));
  driver_click ("Export");
  hands_choose ("part", "Level");
  g_assert_true (driver_shows ("4096 bytes at $60F4, loads in 0:2"));
  driver_screenshot ("export");
  hands_enter ("address", "$F000");
  g_assert_true (driver_shows ("would pass $FFFF"));
  g_assert_false (gtk_widget_is_sensitive (driver_find ("accept")));
}

static void
test_export_in_sandbox (Scratch *scratch)
{
  driver_open (NULL);
  g_setenv ("FLATPAK_ID", "sandbox", TRUE);
  driver_click ("Export");
  hands_choose ("part", "Level");
  hands_choose ("format", "Tiled map (.tmx)");
  driver_click ("Export…");
  driver_choose_file (scratch->folder);
  g_unsetenv ("FLATPAK_ID");
  g_assert_cmpint (scratch_run (scratch, "sh", "-c", "ls *-level-1.tmx *-level-1-tiles.png"), ==,
                   0);
}

static void
export_level_as_tiled (Scratch *scratch)
{
  driver_click ("Export");
  hands_choose ("part", "Level");
  hands_choose ("format", "Tiled map (.tmx)");
  driver_click ("Export…");
  driver_choose_file (scratch_path (scratch, "a.tmx"));
}

static void
test_repeat_asks (Scratch *scratch)
{
  static const char *const files[] = { "a.tmx", "a-tiles.png" };

  driver_open (NULL);
  export_level_as_tiled (scratch);
  for (size_t i = 0; i < G_N_ELEMENTS (files); i++)
    {
      scratch_write (scratch, files[i], "mine", -1);
      driver_key ("<Control>e");
      driver_find ("Replace the Edited File?");
      g_assert_true (driver_shows (files[i]));
      driver_click ("Cancel");
      g_assert_cmpint (scratch_run (scratch, "grep", "-qx", "mine", files[i]), ==, 0);
      driver_key ("<Control>e");
      driver_click ("Replace");
      g_assert_cmpint (scratch_run (scratch, "grep", "-qx", "mine", files[i]), ==, 1);
    }

  /* Agreeing once is not agreeing for good, and Karst's own files need no question. */
  hands_click (30, 10);
  driver_key ("<Control>e");
  g_assert_null (driver_peek ("Replace"));
  scratch_write (scratch, "a-tiles.png", "mine", -1);
  driver_key ("<Control>e");
  driver_find ("Replace");
}

/* The file's lock stands in for a slow disk. */
static void
test_slow_save (Scratch *scratch)
{
  const char *path = save_starter (scratch, "a.karst");
  KarstFileLock *lock = karst_file_lock (path, NULL);

  activate ("open-path", path);
  hands_click (30, 10);
  driver_wait_for_jobs (false);
  driver_key ("<Control>s");
  hands_click (31, 10);
  driver_key ("<Control>w");
  g_assert_cmpint (hands_count (1), ==, 2);
  g_assert_cmpint (saved_tile (path, 30, 10), ==, 0);

  karst_file_unlock (lock);
  driver_wait_for_jobs (true);
  driver_find ("Save Changes?");
  g_assert_cmpint (saved_tile (path, 30, 10), ==, 1);
  g_assert_cmpint (saved_tile (path, 31, 10), ==, 0);
}

static void
test_two_drafts (Scratch *scratch)
{
  const char *path = save_starter (scratch, "a.karst");
  g_autoptr (GBytes) base = scratch_read (scratch, "a.karst");
  g_autoptr (KarstProject) project = fixture_starter_new ();

  scratch_shell (scratch, 0, "sed -i 's/Level 1/Theirs/' a.karst");
  for (int column = 30; column < 32; column++)
    {
      g_autoptr (KarstDraft) left_behind = karst_draft_new ();

      project->levels[0].map[10][column] = 1;
      karst_draft_write (left_behind, project, path, base);
    }
  g_application_activate (g_application_get_default ());
  driver_click ("Recover");
  driver_click ("Recover");
  driver_wait_until (KARST_IS_WINDOW (driver_window ()));
  g_assert_null (karst_store_get_path (karst_window_get_store (hands_window ())));

  const int one = hands_count (1);

  driver_key ("<Control>w");
  driver_click ("Discard");
  driver_wait_until (KARST_IS_WINDOW (driver_window ()));
  g_assert_cmpint (one + hands_count (1), ==, 3);
  driver_key ("<Control>s");
  driver_find ("Overwrite");
}

static void
test_deleted (Scratch *scratch)
{
  activate ("open-path", save_starter (scratch, "a.karst"));
  g_assert_cmpint (g_unlink (scratch_path (scratch, "a.karst")), ==, 0);
  driver_wait_until (has_draft (scratch));
  driver_key ("<Control>w");
  driver_find ("Discard");
}

#if !GTK_CHECK_VERSION(4, 20, 0)
static GtkIconPaintable *
look_up_icon (int size)
{
  return gtk_icon_theme_lookup_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                     "karst-wand-symbolic", NULL, size, 1, GTK_TEXT_DIR_LTR, 0);
}

/* GTK's cache holds the last hundred. */
static void
test_icons_last (Scratch *scratch)
{
  GtkIconPaintable *first = look_up_icon (1);

  g_object_add_weak_pointer (G_OBJECT (first), (gpointer *) &first);
  g_object_unref (first);
  for (int size = 2; size < 120; size++)
    g_object_unref (look_up_icon (size));
  g_assert_nonnull (first);
  g_clear_weak_pointer (&first);
}
#endif

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/window/paint-save-reopen-play-and-export", test_main_job);
  driver_add ("/window/closing-asks-first", test_closing);
  driver_add ("/window/failed-save-keeps-the-work", test_failed_save);
  driver_add ("/window/damaged-file-is-named", test_damaged);
  driver_add ("/window/change-on-disk-is-never-overwritten", test_changed_on_disk);
  driver_add ("/window/draft-is-kept-offered-and-dropped", test_recovery);
  driver_add ("/window/import-previews-and-is-one-step", test_import);
  driver_add ("/window/export-lists-its-blocks", test_export_blocks);
  driver_add ("/window/sandboxed-export-asks-for-a-folder", test_export_in_sandbox);
  driver_add ("/window/each-draft-is-kept-and-overwrites-nothing", test_two_drafts);
  driver_add ("/window/a-deleted-file-leaves-unsaved-work", test_deleted);
  driver_add ("/window/repeated-export-asks-about-edited-files", test_repeat_asks);
  driver_add ("/window/editing-goes-on-during-a-slow-save", test_slow_save);
#if !GTK_CHECK_VERSION(4, 20, 0)
  driver_add ("/window/icons-are-never-freed", test_icons_last);
#endif
  return driver_run ();
}
