/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Writing a file never loses what the user had in it. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "base/error.h"
#include "formats/export.h"
#include "support/fixture.h"
#include "support/scratch.h"

static KarstExport *
export_map (Scratch *scratch, const KarstProject *project, GError **error)
{
  g_autoptr (KarstExport) export =
      karst_export_new (project, scratch_path (scratch, "a.tmx"), &(KarstExportOptions){ 0 }, NULL);

  return karst_export_write (export, NULL, error) ? g_steal_pointer (&export) : NULL;
}

static void
test_repeat (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = fixture_starter_new ();
  g_autoptr (KarstExport) export = export_map (scratch, project, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (karst_export_check_unedited (export, NULL));
  scratch_shell (scratch, 0, "sed -i s/right-down/left-down_/ a.tmx");
  g_assert_false (karst_export_check_unedited (export, &error));
  g_assert_error (error, KARST_ERROR, KARST_ERROR_EDITED);
  assert_contains (error->message, "a.tmx");
  scratch_shell (scratch, 0, "rm a.tmx");
  g_assert_true (karst_export_check_unedited (export, NULL));
}

static void
test_tileset (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (
      scratch, 0,
      "karst-cli new a.karst; karst-cli export a.karst -o a.tmx; cp a-tiles.png first\n"
      "printf '\\1\\2\\3\\4\\5\\6\\7\\0' >tile; karst-cli import a.karst tile --part tiles\n"
      "karst-cli export a.karst -o a.tmx; cp a-tiles.png second; cp a.tmx map\n"
      "cp first a-tiles.png");
  scratch_shell (scratch, 1, "cmp first second");
  scratch_shell (scratch, 1, "karst-cli export a.karst --part map -o a.tmx");
  assert_contains (scratch->err, "a-tiles.png: the export would replace this too");
  scratch_shell (scratch, 0,
                 "cmp first a-tiles.png; cmp map a.tmx\n"
                 "karst-cli export a.karst -o a.tmx --force; cmp second a-tiles.png\n"
                 "echo saved again >>a-tiles.png; karst-cli export a.karst -o a.tmx");
}

static void
test_dump (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (scratch, 0,
                 "karst-cli new a.karst; cp a.karst b.json; karst-cli export a.karst -o a.tap");
  scratch_shell (scratch, 1, "karst-cli run a.tap --frames 1 --dump a.karst");
  assert_contains (scratch->err, "a.karst: this would overwrite a project");
  scratch_shell (scratch, 1, "karst-cli export a.karst -o b.json");
  scratch_shell (scratch, 0, "cmp a.karst b.json");
}

static void
test_imports_at_once (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_shell (scratch, 0,
                 "karst-cli new a.karst\n"
                 "for n in 1 2 3 4 5 6; do\n"
                 "  echo $n, >$n.csv; karst-cli import a.karst $n.csv --origin $n,0 &\n"
                 "done; wait\n"
                 "karst-cli export a.karst -o map.csv; head -c 14 map.csv");
  g_assert_cmpstr (scratch->out, ==, "0,1,2,3,4,5,6,");
}

/* Root may give a file to any group, and others only to their own. */
static gid_t
find_other_group (void)
{
  gid_t groups[64];
  const int count = getgroups (G_N_ELEMENTS (groups), groups);

  for (int i = 0; i < count; i++)
    if (groups[i] != getegid ())
      return groups[i];
  return geteuid () == 0 ? getegid () + 1 : getegid ();
}

static void
test_access (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_path (scratch, "a.karst");
  GStatBuf info;

  scratch_shell (scratch, 0, "karst-cli new a.karst; chmod 664 a.karst; echo 1, >a.csv");

  /* A container may have no second group. */
  const gid_t group =
      chown (path, (uid_t) -1, find_other_group ()) == 0 ? find_other_group () : getegid ();

  scratch_shell (scratch, 0, "umask 022; karst-cli import a.karst a.csv");
  g_assert_cmpint (g_stat (path, &info), ==, 0);
  g_assert_cmpuint (info.st_mode & ACCESSPERMS, ==, 0664);
  g_assert_cmpuint (info.st_gid, ==, group);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/overwriting/a-repeat-sees-edits-since-the-export", test_repeat);
  g_test_add_func ("/overwriting/only-an-unedited-tileset-is-replaced", test_tileset);
  g_test_add_func ("/overwriting/no-output-replaces-a-project", test_dump);
  g_test_add_func ("/overwriting/imports-at-once-all-arrive", test_imports_at_once);
  g_test_add_func ("/overwriting/a-save-keeps-mode-and-group", test_access);
  return g_test_run ();
}
