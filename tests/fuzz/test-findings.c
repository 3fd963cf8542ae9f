/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Inputs that once made a parser misbehave. Each file in findings/ is named TARGET-WHAT. */

#include "base/file.h"
#include "fuzz/targets.h"

static void
test_finding (gconstpointer name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "fuzz", "findings", name, NULL);
  g_autoptr (GBytes) input = karst_file_read (path, NULL);
  g_auto (GStrv) words = g_strsplit (name, "-", 2);

  g_assert_true (g_strv_contains (fuzz_target_names, words[0]));
  fuzz_run (words[0], input);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *findings = g_test_build_filename (G_TEST_DIST, "fuzz", "findings", NULL);
  g_autoptr (GDir) folder = g_dir_open (findings, 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_strconcat ("/findings/", name, NULL);

      g_test_add_data_func_full (path, g_strdup (name), test_finding, g_free);
    }
  return g_test_run ();
}
