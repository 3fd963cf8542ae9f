/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a released Karst stored opens whole, and plays and exports as it did. Nothing in files/ may
 * change: commit 16b0e22 wrote it, in project format 1. */

#include "formats/project/draft.h"
#include "formats/project/file.h"
#include "support/scratch.h"

static Scratch *
copy_files (void)
{
  Scratch *scratch = scratch_new ();

  scratch_shell (scratch, 0, "cp -r \"$G_TEST_SRCDIR\"/released/{files,record} .");
  return scratch;
}

static KarstProject *
load (Scratch *scratch, const char *name)
{
  g_autoptr (GError) error = NULL;
  KarstProject *project = karst_project_load (scratch_path (scratch, name), &error);

  g_assert_no_error (error);
  return project;
}

static void
save (Scratch *scratch, const KarstProject *project, const char *name)
{
  g_assert_true (karst_project_save (project, scratch_path (scratch, name), NULL));
}

/* Format 2 turned back into format 1 by other means must be the file that was opened. */
static const char downgrade[] =
    "def comment: \"# \\(if .finished then \"\" else \"un\" end)finished \"\n"
    "  + \"hits=\\(.hits // [\"none\"] | map(tostring) | join(\",\")) deaths=\\(.deaths)\";\n"
    "del(.tile_sets) + (.tile_sets[0] | del(.name)) | .format = 1\n"
    "| .sprites |= { ship, pilot, worker, boss, ball, racket, station, exit, dock }\n"
    "| .sprites.enemy = .enemy_types[0].sprite | del(.enemy_types, .rules)\n"
    "| .levels[] |= (del(.tile_set, .fire_rate, .boss, .start, .exit, .enemies[]?.type)\n"
    "  | if .stations then .station = .stations[0] | del(.stations) else . end\n"
    "  | (.replays // empty)[] |= { name, script: ([.outcome | comment] + .script) })";

static void
test_project (gconstpointer name)
{
  g_autoptr (Scratch) scratch = copy_files ();
  g_autofree char *path = g_strdup_printf ("files/%s.karst", (const char *) name);
  g_autoptr (KarstProject) project = load (scratch, path);
  g_autofree char *script =
      g_strdup_printf ("name=files/%s core=%s\n"
                       "jq -e '.format == 2' files/saved.karst\n"
                       "diff <(jq -S . $name.karst) <(jq -S -f downgrade.jq files/saved.karst)\n"
                       "./record $name.karst --core $core | diff $name.sums -",
                       (const char *) name, g_str_equal (name, "cassette") ? "z80" : "native");

  save (scratch, project, "files/saved.karst");
  scratch_write (scratch, "downgrade.jq", downgrade, -1);
  scratch_shell (scratch, 0, script);

  g_autoptr (KarstProject) saved = load (scratch, "files/saved.karst");

  g_assert_true (karst_project_equal (project, saved));
}

static void
test_saved_example_on_the_z80 (void)
{
  g_autoptr (Scratch) scratch = copy_files ();
  g_autoptr (KarstProject) project = load (scratch, "files/example.karst");

  save (scratch, project, "saved.karst");
  scratch_shell (scratch, 0, "./record saved.karst --core z80 | diff files/example.sums -");
}

static void
test_draft (void)
{
  g_autoptr (Scratch) scratch = copy_files ();
  g_autoptr (KarstProject) expected = load (scratch, "files/draft.karst");
  g_autofree char *script = g_strdup_printf (
      "install -Dt '%s/karst/drafts' files/draft.{karst,lock}", g_get_user_state_dir ());

  scratch_shell (scratch, 0, script);

  g_autoptr (GPtrArray) drafts = karst_draft_claim_all ();

  g_assert_cmpuint (drafts->len, ==, 1);

  g_autoptr (KarstProject) project = karst_draft_load (drafts->pdata[0], NULL);

  g_assert_true (karst_project_equal (project, expected));
}

static void
test_reversed_levels_keep_their_replays (void)
{
  g_autoptr (Scratch) scratch = copy_files ();
  g_autoptr (KarstProject) project = load (scratch, "files/example.karst");

  for (int i = 0; i < project->n_levels; i++)
    karst_project_move_level (project, project->n_levels - 1, i);
  save (scratch, project, "reversed.karst");
  scratch_shell (scratch, 0,
                 "karst-cli check reversed.karst >/dev/null\n"
                 "jq -c '[.levels[] | .fire_rate, .boss]' reversed.karst");
  g_assert_cmpstr (scratch->out, ==, "[5,\"early\",4,\"late\",3,\"late\",2,\"late\",1,\"late\"]\n");
}

/* Format 1 files as scripts wrote or damaged them. */
static void
test_edited_format_1 (void)
{
  static const char *const refusals[][2] = {
    { ".levels = 3", "levels: this must be a list" },
    { ".levels[1] = null", "levels 2" },
    { ".levels[0].replays[0].script = [7]", "levels 1, replays 1, script" },
    { ".tile_sets = []", "“tiles” is not known here" },
    { "del(.tiles)", "tiles: this is missing" },
  };
  g_autoptr (Scratch) scratch = copy_files ();

  for (size_t i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autofree char *script = g_strdup_printf (
          "jq '%s' files/example.karst >a.karst; karst-cli check a.karst", refusals[i][0]);

      scratch_shell (scratch, 1, script);
      assert_contains (scratch->err, refusals[i][1]);
    }

  scratch_shell (
      scratch, 0,
      "jq '.levels[0].replays[0].script[0] = \"# my best\"' files/example.karst >a.karst");

  g_autoptr (KarstProject) project = load (scratch, "a.karst");

  g_assert_false (project->levels[0].replays[0].outcome.is_known);
  g_assert_true (g_str_has_prefix (project->levels[0].replays[0].script, "# my best\n"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (Scratch) state = scratch_new ();

  g_setenv ("XDG_STATE_HOME", state->folder, TRUE);
  g_test_add_data_func ("/released/example", "example", test_project);
  g_test_add_data_func ("/released/nine-levels", "nine-levels", test_project);
  g_test_add_data_func ("/released/cassette", "cassette", test_project);
  g_test_add_data_func ("/released/draft", "draft", test_project);
  g_test_add_func ("/released/edited-format-1", test_edited_format_1);
  g_test_add_func ("/released/draft-is-recovered", test_draft);
  g_test_add_func ("/released/saved-example-on-the-z80", test_saved_example_on_the_z80);
  g_test_add_func ("/released/reversed-levels-keep-their-replays",
                   test_reversed_levels_keep_their_replays);
  return g_test_run ();
}
