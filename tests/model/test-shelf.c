/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <string.h>

#include "model/document.h"

#define SCRIPT_SIZE 1000

static void
set_script (KarstProject *project, uint8_t fill)
{
  uint8_t script[SCRIPT_SIZE];

  memset (script, fill, sizeof script);
  project->levels[0].replays[0].script = karst_shelf_put (&project->shelf, script, sizeof script);
}

static void
test_copies_share_and_the_last_frees (void)
{
  KarstProject *project = karst_project_new ();

  set_script (project, 1);

  KarstProject *copy = karst_project_copy (project);

  g_assert_cmpuint (karst_shelf_total_size (), ==, SCRIPT_SIZE);
  karst_project_free (project);
  g_assert_cmpint ((uint8_t) copy->levels[0].replays[0].script[SCRIPT_SIZE - 1], ==, 1);
  karst_project_free (copy);
  g_assert_cmpuint (karst_shelf_total_size (), ==, 0);
}

static void
test_equal_data_makes_equal_projects (void)
{
  g_autoptr (KarstProject) a = karst_project_new (), b = karst_project_new ();

  set_script (a, 1);
  set_script (b, 2);
  g_assert_false (karst_project_equal (a, b));
  set_script (b, 1);
  g_assert_true (karst_project_equal (a, b));
}

static void
test_data_lasts_as_long_as_undo_needs_it (void)
{
  g_autoptr (KarstProject) blank = karst_project_new ();
  KarstDocument *document = karst_document_new (blank);
  const KarstProject *project = karst_document_get_project (document);
  KarstProject *draft = karst_document_begin (document, "Record");

  for (uint8_t fill = 1; fill <= 50; fill++)
    set_script (draft, fill);
  karst_document_commit (document);
  g_assert_cmpuint (karst_shelf_total_size (), ==, SCRIPT_SIZE);

  set_script (karst_document_begin (document, "Record"), 99);
  karst_document_commit (document);
  karst_document_undo (document);
  g_assert_cmpint ((uint8_t) project->levels[0].replays[0].script[0], ==, 50);
  g_assert_cmpuint (karst_shelf_total_size (), ==, 2 * SCRIPT_SIZE);

  /* A new step ends the chance to redo. */
  karst_document_begin (document, "Paint")->levels[0].map[0][0] = 1;
  karst_document_commit (document);
  g_assert_cmpuint (karst_shelf_total_size (), ==, SCRIPT_SIZE);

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
