/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/driver.h"

static void
test_undo_keys (Scratch *scratch)
{
  KarstEditor *editor = driver_open (NULL);

  karst_editor_begin (editor, "Paint")->map[3][4] = 7;
  karst_editor_commit (editor);
  driver_key ("<Control>z");
  g_assert_cmpint (karst_editor_get_level (editor)->map[3][4], ==, 0);
  driver_key ("<Control><Shift>z");
  g_assert_cmpint (karst_editor_get_level (editor)->map[3][4], ==, 7);
  driver_screenshot ("window");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/window/undo-and-redo-keys", test_undo_keys);
  return driver_run ();
}
