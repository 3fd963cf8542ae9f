/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <string.h>

#include "model/document.h"

#define SCREEN_SIZE KARST_LOADING_SCREEN_SIZE

static void
set_screen (KarstProject *project, uint8_t fill)
{
  uint8_t screen[SCREEN_SIZE];

  memset (screen, fill, sizeof screen);
  project->loading_screen = karst_shelf_put (&project->shelf, screen, sizeof screen);
}

static void
test_copies_share_and_the_last_frees (void)
{
  KarstProject *project = karst_project_new ();

  set_screen (project, 1);

  KarstProject *copy = karst_project_copy (project);

  g_assert_cmpuint (karst_shelf_total_size (), ==, SCREEN_SIZE);
  karst_project_free (project);
  g_assert_cmpint (copy->loading_screen[SCREEN_SIZE - 1], ==, 1);
  karst_project_free (copy);
  g_assert_cmpuint (karst_shelf_total_size (), ==, 0);
}

static void
test_equal_data_makes_equal_projects (void)
{
  g_autoptr (KarstProject) a = karst_project_new (), b = karst_project_new ();

  set_screen (a, 1);
  set_screen (b, 2);
  g_assert_false (karst_project_equal (a, b));
  set_screen (b, 1);
  g_assert_true (karst_project_equal (a, b));
}

static void
test_data_lasts_as_long_as_undo_needs_it (void)
{
  g_autoptr (KarstProject) blank = karst_project_new ();
  KarstDocument *document = karst_document_new (blank);
  const KarstProject *project = karst_document_get_project (document);
  KarstProject *draft = karst_document_begin (document, "Draw");

  for (uint8_t fill = 1; fill <= 50; fill++)
    set_screen (draft, fill);
  karst_document_commit (document);
  g_assert_cmpuint (karst_shelf_total_size (), ==, SCREEN_SIZE);

  set_screen (karst_document_begin (document, "Draw"), 99);
  karst_document_commit (document);
  karst_document_undo (document);
  g_assert_cmpint (project->loading_screen[0], ==, 50);
  g_assert_cmpuint (karst_shelf_total_size (), ==, 2 * SCREEN_SIZE);

  /* A new step ends the chance to redo. */
  karst_document_begin (document, "Paint")->levels[0].map[0][0] = 1;
  karst_document_commit (document);
  g_assert_cmpuint (karst_shelf_total_size (), ==, SCREEN_SIZE);

  g_object_unref (document);
  g_assert_cmpuint (karst_shelf_total_size (), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shelf/copies-share-and-the-last-frees", test_copies_share_and_the_last_frees);
  g_test_add_func ("/shelf/equal-data-makes-equal-projects", test_equal_data_makes_equal_projects);
  g_test_add_func ("/shelf/data-lasts-as-long-as-undo-needs-it",
                   test_data_lasts_as_long_as_undo_needs_it);
  return g_test_run ();
}
