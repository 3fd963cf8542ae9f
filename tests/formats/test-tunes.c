/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Tunes and effects, into a project and through its file. */

#include "formats/project/file.h"
#include "model/tunes.h"
#include "support/scratch.h"
#include "support/tunes.h"

#define cli(scratch, ...) scratch_run (scratch, "karst-cli", __VA_ARGS__)

static Scratch *
prepare (void)
{
  Scratch *scratch = scratch_new ();
  g_autoptr (KarstScore) score = tunes_make_storm (1, 100);
  g_autoptr (GBytes) file = tunes_print (score);

  scratch_write (scratch, "Deep Cave.PSG", g_bytes_get_data (file, NULL),
                 (gssize) g_bytes_get_size (file));
  g_assert_cmpint (cli (scratch, "new", "a.karst", "--blank"), ==, 0);
  return scratch;
}

static KarstProject *
load (Scratch *scratch)
{
  return karst_project_load (scratch_path (scratch, "a.karst"), NULL);
}

static void
test_naming (void)
{
  g_autoptr (Scratch) scratch = prepare ();
  g_autoptr (GBytes) file = scratch_read (scratch, "Deep Cave.PSG");

  g_assert_cmpint (cli (scratch, "import", "a.karst", "Deep Cave.PSG"), ==, 0);
  assert_contains (scratch->err, "Nothing plays the tune “Deep Cave” yet");
  g_assert_cmpint (
      cli (scratch, "import", "a.karst", "Deep Cave.PSG", "--part", "tune", "--item", "title"), ==,
      0);
  g_assert_cmpstr (scratch->err, ==, "");
  g_assert_cmpint (
      cli (scratch, "import", "a.karst", "Deep Cave.PSG", "--item", "one", "--level", "1"), ==, 0);

  g_autoptr (KarstProject) project = load (scratch);

  g_assert_cmpint (project->n_tunes, ==, 3);
  g_assert_cmpstr (project->tunes[1].name, ==, "title");
  g_assert_cmpstr (project->levels[0].tune, ==, "one");
  g_assert_cmpmem (project->tunes[0].file, project->tunes[0].file_size,
                   g_bytes_get_data (file, NULL), g_bytes_get_size (file));
}

static void
test_notes (void)
{
  g_autoptr (Scratch) scratch = prepare ();

  scratch_write (scratch, "title.txt",
                 "\xEF\xBB\xBF"
                 "cd,\r\nef\r\n",
                 -1);
  scratch_write (scratch, "title.play", "g", -1);
  g_assert_cmpint (cli (scratch, "import", "a.karst", "title.txt", "--part", "tune"), ==, 0);

  g_autoptr (KarstProject) project = load (scratch);

  g_assert_cmpstr (project->tunes[0].notes, ==, "cd,\nef\n");
  g_assert_cmpint (cli (scratch, "import", "a.karst", "title.play"), ==, 0);
  assert_contains (scratch->err, "The tune “title” was replaced");
}

static void
test_refusals (void)
{
  g_autoptr (Scratch) scratch = prepare ();
  g_autoptr (GBytes) before = scratch_read (scratch, "a.karst");
  g_autoptr (KarstScore) score = tunes_make_storm (1, KARST_MAX_TUNE_FRAMES);
  g_autoptr (GBytes) large = tunes_print (score);
  static const char *const cases[][2] = {
    { "cut.pt3", "cut.pt3: the module is damaged" },
    { "junk.pt3", "junk.pt3: this is not a .pt3 module" },
    { "typo.play", "typo.play: line 2, column 3: “q”" },
    { "blank.play", "blank.play: the file is empty" },
    { "large.psg", "large.psg: packed, the tune is over the 16380 bytes" },
  };

  scratch_write (scratch, "cut.pt3", "ProTracker 3.5 compilation of", -1);
  scratch_write (scratch, "junk.pt3", "<html>", -1);
  scratch_write (scratch, "blank.play", " \r\n", -1);
  scratch_write (scratch, "typo.play", "cd\nefq", -1);
  scratch_write (scratch, "large.psg", g_bytes_get_data (large, NULL),
                 (gssize) g_bytes_get_size (large));
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpint (cli (scratch, "import", "a.karst", cases[i][0]), ==, 1);
      assert_contains (scratch->err, cases[i][1]);
    }

  g_autoptr (GBytes) after = scratch_read (scratch, "a.karst");

  g_assert_true (g_bytes_equal (before, after));
}

/* Work is saved as it stands, and only the export waits for it to be right. */
static void
test_saved_with_mistake (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = karst_project_new ();

  project->levels[0].tune = tunes_add_notes (project, "Río \"1\"", "\nc d\n\nq\n");
  project->effects[3] = (KarstSoundEffect){ { 1, -40, 31, 50, 1 } };
  karst_project_save (project, scratch_path (scratch, "a.karst"), NULL);

  g_autoptr (KarstProject) again = load (scratch);

  g_assert_cmpstr (again->tunes[0].notes, ==, project->tunes[0].notes);
  g_assert_cmpstr (again->levels[0].tune, ==, "Río \"1\"");
  g_assert_cmpmem (again->effects, sizeof again->effects, project->effects,
                   sizeof project->effects);
  g_assert_cmpint (cli (scratch, "export", "a.karst", "-o", "a.tap"), ==, 1);
  assert_contains (scratch->err, "cannot be played: line 4, column 1");
}

static void
test_bad_members (void)
{
  static const char *const cases[][2] = {
    { ".levels[0].tune = \"gone\"", "there is no tune called “gone”" },
    { ".tunes = [{name: \"a\"}, {name: \"A\"}]", "another tune is called “A”" },
    { ".effects.laser.pitch = 0", "effects, laser, pitch" },
    { ".effects.lazer = {}", "lazer" },
  };
  g_autoptr (Scratch) scratch = prepare ();

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpint (scratch_run (scratch, "jq", cases[i][0], "a.karst"), ==, 0);
      scratch_write (scratch, "b.karst", scratch->out, -1);
      g_assert_cmpint (cli (scratch, "check", "b.karst"), ==, 1);
      assert_contains (scratch->err, cases[i][1]);
    }
}

static void
test_through_tiled (void)
{
  g_autoptr (Scratch) scratch = prepare ();

  scratch_shell (scratch, 0,
                 "karst-cli import a.karst Deep*.PSG --level 1; karst-cli export a.karst -o a.tmx\n"
                 "karst-cli import a.karst a.tmx --level 2; jq -r '.levels[1].tune' a.karst\n"
                 "karst-cli new b.karst --blank; karst-cli import b.karst a.tmx\n");
  g_assert_cmpstr (scratch->out, ==, "Deep Cave\n");
  assert_contains (scratch->err, "tune, “Deep Cave”, is not in this project");
}

static void
test_levels_follow (void)
{
  g_autoptr (KarstProject) project = karst_project_new ();

  tunes_add_notes (project, "a", "c");
  project->levels[0].tune = tunes_add_notes (project, "b", "d");
  g_assert_false (karst_project_rename_tune (project, 1, "A", NULL));
  g_assert_true (karst_project_rename_tune (project, 1, "c", NULL));
  karst_project_remove_tune (project, 0);
  g_assert_cmpstr (project->levels[0].tune, ==, "c");
  karst_project_remove_tune (project, 0);
  g_assert_null (project->levels[0].tune);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tunes/are-named-by-item-or-file", test_naming);
  g_test_add_func ("/tunes/notes-come-from-text", test_notes);
  g_test_add_func ("/tunes/a-bad-file-changes-nothing", test_refusals);
  g_test_add_func ("/tunes/a-mistake-is-saved-but-not-exported", test_saved_with_mistake);
  g_test_add_func ("/tunes/bad-members-are-named", test_bad_members);
  g_test_add_func ("/tunes/levels-follow-a-rename-or-removal", test_levels_follow);
  g_test_add_func ("/tunes/a-level-keeps-its-tune-through-tiled", test_through_tiled);
  return g_test_run ();
}
