/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/hands.h"
#include "support/caves.h"

static KarstVerdicts *
get_verdicts (void)
{
  return karst_checker_get_verdicts (karst_window_get_checker (hands_window ()));
}

/* Two levels. In the first, the exit is in a vault whose red key is outside it. */
static KarstEditor *
open_vault (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  KarstLevel *level = &project->levels[0];

  project->levels[project->n_levels++] = *level;
  caves_fill (level, 30, 2, 16, 9, ROCK);
  caves_fill (level, 31, 3, 14, 7, AIR);
  caves_add_door (level, (KarstBox){ 30, 5, 1, 3 }, 1);
  caves_add_key (level, 22, 6, 1);
  level->exit = (KarstEnd){ true, 42, 64, false };
  return driver_open (project);
}

/* A verdict comes through the main loop, which does not run until the wait. */
static void
test_edits (Scratch *scratch)
{
  KarstEditor *editor = open_vault ();

  driver_wait_until (driver_shows ("Proved"));
  karst_editor_begin (editor, "Move the Key")->pickups[0].column = 38;
  karst_editor_commit (editor);
  g_assert_true (driver_shows ("Proving…"));
  driver_wait_until (driver_shows ("Impossible. The exit cannot be reached: the red key is behind "
                                   "the red door"));
  driver_screenshot ("verdict-impossible");

  karst_editor_undo (editor);
  g_assert_true (driver_shows ("Proving…"));
  driver_wait_until (driver_shows ("Proved"));
  g_assert_cmpint (karst_verdicts_get (get_verdicts (), 0)->origin, ==, KARST_ROUTE_KEPT);
}

static void
test_checks_page (Scratch *scratch)
{
  KarstEditor *editor = open_vault ();

  driver_click ("Checks");
  karst_editor_begin (editor, "Move the Key")->pickups[0].column = 38;
  karst_editor_commit (editor);
  driver_wait_until (karst_verdicts_get (get_verdicts (), 0) != NULL);
  driver_find ("Impossible. The exit cannot be reached: the red key is behind the red door.");
  driver_screenshot ("verdict-in-checks");
}

static void
test_rules (Scratch *scratch)
{
  KarstEditor *editor = open_vault ();
  KarstDocument *document = karst_editor_get_document (editor);

  driver_wait_until (!karst_verdicts_are_pending (get_verdicts ()));
  karst_editor_begin (editor, "Rename")->name = g_intern_static_string ("Vault");
  karst_editor_commit (editor);
  g_assert_false (karst_verdicts_are_pending (get_verdicts ()));

  karst_document_begin (document, "Slow Down")->rules.climbing_speed = 1;
  karst_document_commit (document);
  g_assert_null (karst_verdicts_get (get_verdicts (), 0));
  g_assert_null (karst_verdicts_get (get_verdicts (), 1));
}

static void
test_game_view (Scratch *scratch)
{
  KarstEditor *editor = open_vault ();

  karst_editor_begin (editor, "Shrink the Tank")->tank = 1;
  karst_editor_commit (editor);
  karst_editor_set_level_index (editor, 1);
  driver_click ("Game");
  driver_wait_until (!karst_verdicts_are_pending (get_verdicts ()));
  g_assert_true (driver_shows ("Impossible. The exit is out of fuel range"));
  g_assert_true (driver_shows ("Proved"));
  driver_screenshot ("verdicts-of-levels");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/verdicts/follow-edits-and-are-never-stale", test_edits);
  driver_add ("/judging/checks-tells-the-same-verdict", test_checks_page);
  driver_add ("/verdicts/follow-the-rules-and-not-a-name", test_rules);
  driver_add ("/verdicts/show-for-each-level", test_game_view);
  return driver_run ();
}
