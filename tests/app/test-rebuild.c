/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <string.h>

#include "app/hands.h"
#include "formats/project/file.h"
#include "support/fixture.h"
#include "support/tiny.h"

/* Of the cell at column 3, row 0 of level 2, from the start of the maps. */
#define BLOCK_OFFSET (512 + 3 * 8)

static KarstPlayer *
get_player (void)
{
  return karst_window_get_player (KARST_WINDOW (driver_window ()));
}

static int
read_watch (const char *id)
{
  const KarstSession *session = karst_player_get_session (get_player ());

  return karst_profile_read (karst_session_get_profile (session), id,
                             karst_session_get_state (session), -1);
}

static bool
plays_maps_at (KarstLocation address)
{
  return karst_player_get_session (get_player ()) != NULL
         && karst_player_get_profile (get_player ())->layout.map.address == address;
}

static int
peek (KarstLocation address)
{
  return karst_session_get_state (karst_player_get_session (get_player ()))->memory[address];
}

static const char *
get_summary (void)
{
  return gtk_inscription_get_text (GTK_INSCRIPTION (driver_find ("summary")));
}

/* Paused in level 2, at scroll 3. */
static KarstEditor *
play_tiny (Scratch *scratch)
{
  tiny_make (scratch);

  g_autoptr (KarstProject) project =
      karst_project_load (scratch_path (scratch, "tiny.karst"), NULL);
  KarstEditor *editor = driver_open (project);

  karst_editor_set_level_index (editor, 1);
  driver_key ("F5");
  driver_wait_until (plays_maps_at (0x9000));
  karst_player_poke (get_player (),
                     karst_profile_find_watch (karst_player_get_profile (get_player ()), "scroll"),
                     3);
  return editor;
}

static void
test_follows (Scratch *scratch)
{
  KarstEditor *editor = play_tiny (scratch);

  driver_click ("Watches");
  g_assert_true (driver_shows ("$8101"));
  tiny_move (scratch);
  driver_wait_until (plays_maps_at (0xA000));
  g_assert_false (karst_player_is_running (get_player ()));
  g_assert_cmpint (read_watch ("level"), ==, 2);
  g_assert_cmpint (read_watch ("scroll"), ==, 3);
  g_assert_cmphex (peek (KARST_RAM_START), ==, 0xFF);
  g_assert_true (driver_shows ("$8201"));
  g_assert_null (karst_document_get_undo_label (karst_editor_get_document (editor)));

  karst_player_set_running (get_player (), true);
  scratch_shell (scratch, 0,
                 "sed -i s/A000/B000/ tiny.asm; pasmo --tapbas tiny.asm tiny.tap tiny.sym");
  driver_wait_until (plays_maps_at (0xB000));
  g_assert_true (karst_player_is_running (get_player ()));
  g_assert_cmpint (read_watch ("scroll"), ==, 3);
  karst_editor_begin (editor, "Paint")->map[0][3] = 2;
  karst_editor_commit (editor);
  driver_wait_until (peek (0xB000 + BLOCK_OFFSET) == 2);
  driver_click ("Time");
  driver_wait_until (strstr (get_summary (), "T-states") != NULL);
  driver_screenshot ("rebuild-time");

  karst_player_stop (get_player ());
  driver_key ("<Control><Shift>e");
  driver_key ("Return");
  driver_choose_file (scratch_path (scratch, "out.tap"));
  driver_wait_until (g_file_test (scratch_path (scratch, "out.tap"), G_FILE_TEST_EXISTS));

  g_autoptr (KarstImage) image = karst_image_load (scratch_path (scratch, "out.tap"), NULL);

  g_assert_cmpint (image->state.memory[0xB000 + BLOCK_OFFSET], ==, 2);
  g_assert_cmpint (image->state.memory[0x9000 + BLOCK_OFFSET], ==, 0);
}

static void
test_broken_builds (Scratch *scratch)
{
  KarstEngine *engine = karst_editor_get_engine (play_tiny (scratch));

  scratch_shell (scratch, 0,
                 "sed s/TINY/HUGE/ tiny.asm >other.asm; pasmo --tapbas other.asm tiny.tap");
  driver_wait_until (driver_shows ("the signature at $8102 does not match"));
  scratch_shell (scratch, 0, "truncate -s 900 tiny.tap");
  driver_wait_until (strstr (karst_engine_get_refusal (engine)->message, "signature") == NULL);
  driver_screenshot ("rebuild-refused");
  g_assert_cmpint (peek (0x8102), ==, 'T');
  g_assert_cmpint (read_watch ("scroll"), ==, 3);

  tiny_move (scratch);
  driver_wait_until (plays_maps_at (0xA000));
  g_assert_cmpint (read_watch ("scroll"), ==, 3);
}

static void
test_choose_base (Scratch *scratch)
{
  KarstEditor *editor = play_tiny (scratch);

  driver_key ("<Alt>3");
  driver_click ("Details");
  driver_click ("Choose…");
  driver_choose_file (scratch_path (scratch, "patched.tap"));
  driver_wait_until (
      g_str_has_suffix (karst_editor_get_project (editor)->target.base, "patched.tap"));
  karst_editor_undo (editor);
  g_assert_true (g_str_has_suffix (karst_editor_get_project (editor)->target.base, "tiny.tap"));
}

static void
test_time_page (Scratch *scratch)
{
  g_autoptr (KarstProject) project = fixture_game_new ();

  driver_open (project);
  driver_key ("F5");
  driver_wait_until (karst_player_get_session (get_player ()) != NULL);

  const KarstSession *session = karst_player_get_session (get_player ());

  driver_wait_until (karst_session_get_position (session) > 2);
  karst_player_set_running (get_player (), false);
  g_assert_null (karst_session_get_profiler (session));
  driver_click ("Time");
  driver_screenshot ("time-page");

  g_autofree char *sum =
      g_strdup_printf ("%u T-states", karst_player_get_tick (get_player ())->tstates);

  assert_contains (get_summary (), sum);
  driver_click ("Flight");
  driver_wait_until (karst_session_get_profiler (session) == NULL);
}

static void
test_columns (Scratch *scratch)
{
  g_autoptr (KarstProject) project = karst_project_new ();

  project->target.profile = g_intern_string ("stryker");
  project->levels[0].map[5][20] = 1;
  driver_open (project);
  hands_point (10, 5);
  driver_key ("Insert");
  g_assert_cmpint (hands_level ()->map[5][21], ==, 1);
  g_assert_true (karst_level_has_usual_ends (hands_level ()));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/rebuild/moved-data-is-played-and-exported-without-a-question", test_follows);
  driver_add ("/rebuild/a-broken-build-leaves-the-last-one-playing", test_broken_builds);
  driver_add ("/rebuild/another-base-can-be-chosen-and-undone", test_choose_base);
  driver_add ("/rebuild/time-is-counted-only-while-its-page-shows", test_time_page);
  driver_add ("/rebuild/columns-leave-the-engine's-start-and-exit", test_columns);
  return driver_run ();
}
