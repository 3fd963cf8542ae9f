/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/project/example.h"
#include "formats/project/file.h"
#include "model/bank.h"
#include "model/objects.h"
#include "model/replay.h"
#include "model/stock-enemies.h"
#include "model/tile-sets.h"
#include "support/scratch.h"

#define NOBODY 65534

/* Uses every part of the format. */
static KarstProject *
full_project (void)
{
  KarstProject *project = karst_project_new ();
  KarstLevel *level = project->levels;

  project->title = g_intern_string ("“Ñu” \"*/\\ \n\t\x01\x1F\x7F 🦇");
  project->target = (KarstTargetChoice){ g_intern_string ("stryker"), g_intern_string ("/a.tzx"),
                                         g_intern_string ("00ff") };
  karst_screen_set (&project->art.screens[KARST_SCREEN_LOADING], (uint8_t[6912]){ [6911] = 0x47 });
  project->art.tile_sets[0].tiles[255][7] = 0x81;
  project->art.tile_sets[0].behaviours[255] = KARST_BEHAVIOUR_PAD;
  project->art.tile_sets[0].pieces[127].lines[15][1] = 0x01;
  project->art.enemy_types[0].sprite.frames[3].lines[7][0] = 0x3C;
  project->art.tile_sets[0].stamps[4] = (KarstStampSlot){ 2, 2, { { 1, 2 }, { 3, 4 } } };
  project->art.tile_sets[0].ladder = (KarstLadderTiles){ { 5, 6 }, { 7, 8 } };
  karst_bank_add_decor_type (project, NULL);
  karst_bank_add_terrain (&project->art.tile_sets[0], 9, NULL);
  project->art.decor_types[0].name = g_intern_string ("Lamp");
  project->art.decor_types[0].cells.at[1][0] = KARST_OWN_COLOUR | 0x16;
  karst_tile_sets_add (project, NULL, "Lava", NULL);
  project->art.tile_sets[1].colours[0] = KARST_OWN_COLOUR;
  project->art.tile_sets[1].colours[200] = KARST_OWN_COLOUR | 0x7F;
  project->art.tile_sets[1].animations[200] =
      (KarstTileAnimation){ 3, { { 1 }, { 2 }, { [7] = 3 } } };
  project->art.tile_sets[1].piece_colours[3].at[0][1] = KARST_OWN_COLOUR | 0x29;

  project->rules = karst_rules_modern ();
  karst_enemy_type_init_stock (&project->art.enemy_types[project->art.n_enemy_types++],
                               KARST_STOCK_GUARDIAN);
  karst_enemy_type_init (&project->art.enemy_types[project->art.n_enemy_types++], "Every step");
  for (KarstAction action = 0; action < KARST_N_ACTIONS; action++)
    karst_enemy_type_insert_step (&project->art.enemy_types[2], action, karst_step_make (action));

  level->map[5][0] = 0xA1;
  level->tank = 77;
  level->fire_rate = 0;
  level->boss = KARST_BOSS_EARLY;
  level->overlay_on = true;
  memcpy (level->overlay[7], (uint16_t[]){ 0x01CE, 0x2105, 0x6105, 0xA123, 0xE17F }, 10);
  level->stations[level->n_stations++] = (KarstBerth){ 107, 60 };
  level->start = (KarstEnd){ true, 200, 33, true };
  level->exit = (KarstEnd){ true, 7, 120, false };
  level->checkpoints[level->n_checkpoints++] = (KarstBerth){ 9, 10 };
  for (KarstObjectKind kind = KARST_OBJECT_DOOR; kind <= KARST_OBJECT_PICKUP; kind++)
    for (int type = 0; karst_object_describe (kind)->types != NULL
                       && type < karst_object_count_types (&project->art, kind);
         type++)
      karst_object_add_between (level, &project->art, kind, type, (KarstCell){ 50, 2 },
                                (KarstCell){ 52, 4 }, NULL);
  level->doors[1].inverted = true;
  level->signs[level->n_signs++] = (KarstSign){ 3, 4, g_intern_string ("¡Ojo!") };
  level->court = (KarstCourt){ true, 250, 2, 20, 12, 248, 3 };
  level->ladders[level->n_ladders++] = (KarstLadder){ 255, 4, 9 };
  level->workers[level->n_workers++] = (KarstWorker){ 73, 9, 0x4003 };
  level->enemies[level->n_enemies++] = (KarstEnemy){ 9, 111, true, false, 0, 0 };
  level->decor[level->n_decor++] = (KarstDecor){ 17, 13, 0, 0x0D01 };
  karst_project_set_replay (project, 0, "Best", "start 3,4\n10 right\n",
                            &(KarstOutcome){ (uint32_t[]){ 7, 9 }, 2, 1, true, true });
  karst_project_set_replay (project, 0, "Idle", "", NULL);
  return project;
}

static GString *
print_text (const KarstProject *project)
{
  g_autoptr (GBytes) bytes = karst_project_print (project);

  return g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static KarstProject *
parse_text (const GString *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);

  return karst_project_parse (bytes, error);
}

static void
test_every_part_comes_back (void)
{
  g_autoptr (KarstProject) project = full_project ();
  g_autoptr (GString) text = print_text (project);
  g_autoptr (KarstProject) again = parse_text (text, NULL);

  g_assert_nonnull (again);
  g_assert_true (karst_project_equal (again, project));
  assert_contains (text->str, "\n        \"A1 00 00 ");
  assert_contains (text->str, "\"-- 05 05x 23y 7Fxy .. ");
}

static void
test_open_then_save_changes_no_byte (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "../data/example.karst", NULL);
  g_autoptr (GBytes) source = karst_file_read (path, NULL);
  g_autoptr (KarstProject) example = karst_example_new ();
  g_autoptr (GBytes) saved = karst_project_print (example);

  g_assert_true (g_bytes_equal (source, saved));
}

static void
test_as_an_editor_saves_it (void)
{
  g_autoptr (KarstProject) project = full_project ();
  g_autoptr (GString) clean = print_text (project);
  g_autoptr (GString) text = g_string_new ("\xEF\xBB\xBF");

  g_string_append (text, clean->str);
  g_string_replace (text, "\n", "\r\n", 0);
  g_string_replace (text, "\"A1 00", "\"a1  00", 1);
  g_string_replace (text, "\"pad\"", "\"Pad\"", 1);

  g_autoptr (KarstProject) again = parse_text (text, NULL);
  g_autoptr (GString) saved = print_text (again);

  g_assert_cmpstr (saved->str, ==, clean->str);
}

static void
test_damage_names_the_place (void)
{
  static const char *const cases[][3] = {
    { "\"format\" : 2", "\"format\" : 3, \"new\" : 0", "is in format 3" },
    { "\"format\" : 2,", "", "not a Karst project" },
    { "\"format\" : 2,", "\"format\" : 2", ", column " },
    { "\"A1 00", "\"A1", "levels 1, map, row 5: the number of bytes is 255, and must be 256" },
    { "\"A1 00", "\"A1 0G", "levels 1, map, row 5: byte 2 is not" },
    { "\"tank\" : 77", "\"tank\" : 96", "levels 1, tank: 96 is not from 1 to 95" },
    { "\"tank\" : 77,", "", "levels 1, tank: this is missing" },
    { "\"tank\" : 77", "\"tank\" : [ 1 ]", "levels 1, tank: this must be a whole number" },
    { "\"run_up\" : 3", "\"run_up\" : 9", "rules, run_up: 9 is not from 0 to 8" },
    { "\"step\" : \"flee\"", "\"step\" : \"fly\"", "enemy_types 3, routine 5, step" },
    { "\"aim\" : \"spread\"", "\"time\" : 3",
      "enemy_types 2, routine 3: “time” is not known here" },
    { "\"16x16\"", "\"16x8\"", "enemy_types 2, sprite, frames 1: the number of bytes is 32" },
    { "\"shots\" : 3", "\"shots\" : 3, \"channel\" : 1", "doors 1, shots: this does not go with" },
    { "\"effect\" : \"life\"", "\"effect\" : \"key\"", "pickups 7, channel: this is missing" },
    { "¡Ojo!", "¡Ojo!\\nMore", "signs 1, text: this must be one line" },
    { "\"workers\"", "\"wokers\"", "levels 1: “wokers” is not known here" },
    { "\"bottom\" : 9", "\"bottom\" : 4", "levels 1, ladders 1, bottom: 4 is not from 5 to 15" },
    { "\"height\" : 12", "\"height\" : 15", "court, height: 15 is not from 5 to 14" },
    { "7Fxy", "80xy", "overlay_cells, row 7: “80xy”" },
    { "10 right", "10 rite", "replays 1, script: line 2: “rite” is not a key" },
    { "\"pad\"", "\"lava\"", "tiles, $FF, behaviour: “lava” is not one of" },
    { "Best", "Be\xFFst", "this is not UTF-8 text" },
    { "\"workers\" : [", "\"workers\" : [ 0, 0, 0, 0, 0, 0, 0, 0,", "over the limit of 8" },
  };
  g_autoptr (KarstProject) project = full_project ();

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = print_text (project);
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (text, cases[i][0], cases[i][1], 1), ==, 1);
      g_assert_null (parse_text (text, &error));
      assert_contains (error->message, cases[i][2]);
    }
}

static void
test_truncation_names_the_line (void)
{
  g_autoptr (KarstProject) project = full_project ();
  g_autoptr (GString) text = print_text (project);

  /* Every length near the start, where the structure is densest, and a stride elsewhere. */
  for (size_t length = text->len - 2; length > 0; length -= length < 1000 ? 1 : 499)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse_text (g_string_truncate (text, length), &error));
      assert_contains (error->message, "line ");
    }
}

static void
test_deep_nesting_is_refused (void)
{
  static const char *const openings[] = { "", "/* \" */", "[ '\"', ", "[ \"\\\\\", " };
  g_autofree char *brackets = g_strnfill (1000000, '[');

  for (size_t i = 0; i < G_N_ELEMENTS (openings); i++)
    {
      g_autoptr (GString) text = g_string_append (g_string_new (openings[i]), brackets);
      g_autoptr (GError) error = NULL;

      g_assert_null (parse_text (text, &error));
      assert_contains (error->message, "nesting is over the limit of 64");
    }
}

static void
assert_save_fails_cleanly (Scratch *scratch, const char *path)
{
  g_autoptr (KarstProject) project = full_project ();
  g_autoptr (GError) error = NULL;

  g_assert_false (karst_project_save (project, path, &error));
  g_assert_true (g_str_has_prefix (error->message, path));

  g_autoptr (GBytes) kept = scratch_read (scratch, "a.karst");
  g_autoptr (GDir) folder = g_dir_open (scratch->folder, 0, NULL);

  g_assert_cmpmem (g_bytes_get_data (kept, NULL), g_bytes_get_size (kept), "old", 3);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "a.karst");
  g_assert_null (g_dir_read_name (folder));
}

static void
test_full_disk_keeps_the_old_file (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_write (scratch, "a.karst", "old", -1);
  struct rlimit usual;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4096, usual.rlim_max }));
  assert_save_fails_cleanly (scratch, path);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
}

static void
test_read_only_keeps_the_old_file (void)
{
  static const int modes[][2] = { { 0555, 0666 }, { 0777, 0444 } }; /* folder, file */
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_write (scratch, "a.karst", "old", -1);
  const uid_t user = getuid ();

  for (size_t i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_assert_no_errno (g_chmod (scratch->folder, modes[i][0]));
      g_assert_no_errno (g_chmod (path, modes[i][1]));
      if (user == 0) /* who may write anywhere */
        g_assert_no_errno (seteuid (NOBODY));
      assert_save_fails_cleanly (scratch, path);
      g_assert_no_errno (seteuid (user));
    }
}

static void
test_save_keeps_link_and_mode (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (KarstProject) project = full_project ();
  const char *path = scratch_write (scratch, "a.karst", "old", -1);
  const char *link = scratch_path (scratch, "link.karst");
  GStatBuf status;

  g_assert_no_errno (g_chmod (path, 0600));
  g_assert_no_errno (symlink ("a.karst", link));
  g_assert_true (karst_project_save (project, link, NULL));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
  g_assert_cmpint (status.st_size, >, 4096);
}

static void
test_new_never_overwrites (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  g_assert_cmpint (scratch_run (scratch, "karst-cli", "new", "año.karst"), ==, 0);
  g_assert_cmpint (scratch_run (scratch, "karst-cli", "new", "año.karst", "--example"), ==, 1);
  assert_contains (scratch->err, "año.karst: the file exists already");
  g_assert_cmpint (scratch_run (scratch, "karst-cli", "new"), ==, 2);
  g_assert_cmpint (scratch_run (scratch, "karst-cli", "new", "b.karst", "--wrong"), ==, 2);

  g_autoptr (KarstProject) project = karst_project_load (scratch_path (scratch, "año.karst"), NULL);
  guint uses[KARST_TILES];

  karst_bank_count_tiles (project, 0, uses);
  g_assert_cmpint (project->n_levels, ==, 1);
  g_assert_cmpuint (uses[0], ==, 4096);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/project-file/every-part-comes-back", test_every_part_comes_back);
  g_test_add_func ("/project-file/open-then-save-changes-no-byte",
                   test_open_then_save_changes_no_byte);
  g_test_add_func ("/project-file/as-an-editor-saves-it", test_as_an_editor_saves_it);
  g_test_add_func ("/project-file/damage-names-the-place", test_damage_names_the_place);
  g_test_add_func ("/project-file/truncation-names-the-line", test_truncation_names_the_line);
  g_test_add_func ("/project-file/deep-nesting-is-refused", test_deep_nesting_is_refused);
  g_test_add_func ("/project-file/full-disk-keeps-the-old-file", test_full_disk_keeps_the_old_file);
  g_test_add_func ("/project-file/read-only-keeps-the-old-file", test_read_only_keeps_the_old_file);
  g_test_add_func ("/project-file/save-keeps-link-and-mode", test_save_keeps_link_and_mode);
  g_test_add_func ("/project-file/new-never-overwrites", test_new_never_overwrites);
  return g_test_run ();
}
