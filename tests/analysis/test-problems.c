/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <string.h>

#include "analysis/problems.h"
#include "analysis/replay.h"
#include "model/stock-enemies.h"
#include "model/tile-sets.h"
#include "support/caves.h"
#include "support/scratch.h"
#include "support/tunes.h"

/* Profiles. */
#define BUILT_IN ""
#define CASSETTE "stryker"

typedef struct
{
  const char *id;
  const char *profile;
  void (*spoil) (KarstProject *project, KarstLevel *level);
  const char *finding; /* how it begins */
} Case;

static void
wall_in_start (KarstProject *project, KarstLevel *level)
{
  caves_fill (level, 14, 0, 4, 2, ROCK);
}

static void
graze_start (KarstProject *project, KarstLevel *level)
{
  caves_fill (level, 15, 0, 1, 1, WALL);
}

static void
whiten_paper (KarstProject *project, KarstLevel *level)
{
  project->art.sprites[KARST_SPRITE_SHIP].colour = 0x47;
  level->colour = 0x39;
}

static void
stand_worker_on_own_ink (KarstProject *project, KarstLevel *level)
{
  project->art.sprites[KARST_SPRITE_WORKER].colour = 0x01;
  project->art.tile_sets[0].colours[INTERIOR] = KARST_OWN_COLOUR | 0x0C;
  caves_fill (level, 40, 5, 1, 1, INTERIOR);
  caves_add_worker (level, 40, 5);
}

/* Its middle touches no air. */
static void
match_ink_to_paper (KarstProject *project, KarstLevel *level)
{
  caves_fill (level, 40, 5, 3, 3, ROCK);
  level->colour = 0x09;
}

static void
move_exit (KarstProject *project, KarstLevel *level)
{
  level->exit.column++;
}

static void
colour_air (KarstProject *project, KarstLevel *level)
{
  project->art.tile_sets[0].colours[AIR] = KARST_OWN_COLOUR | 0x0C;
}

static void
animate_wall (KarstProject *project, KarstLevel *level)
{
  project->art.tile_sets[0].animations[WALL].n_frames = 1;
  caves_fill (level, 40, 5, 1, 1, WALL);
}

static void
use_second_set (KarstProject *project, KarstLevel *level)
{
  karst_tile_sets_add (project, NULL, "Ice", NULL);
  level->tile_set = 1;
}

static void
wall_in_exit (KarstProject *project, KarstLevel *level)
{
  caves_fill (level, 12, 13, 8, 3, ROCK);
}

static void
bury_station (KarstProject *project, KarstLevel *level)
{
  caves_fill (level, 38, 4, 6, 3, ROCK);
  level->stations[level->n_stations++] = (KarstBerth){ 40, 40 };
}

static void
bury_worker (KarstProject *project, KarstLevel *level)
{
  caves_fill (level, 40, 5, 1, 1, ROCK);
  caves_add_worker (level, 40, 5);
}

static void
bury_enemy (KarstProject *project, KarstLevel *level)
{
  caves_fill (level, 40, 5, 1, 1, ROCK);
  level->enemies[level->n_enemies++] = (KarstEnemy){ .column = 40, .altitude = 40 };
}

static void
hang_ladder (KarstProject *project, KarstLevel *level)
{
  level->ladders[level->n_ladders++] = (KarstLadder){ 40, 4, 9 };
}

static void
wall_in_worker (KarstProject *project, KarstLevel *level)
{
  caves_fill (level, 39, 4, 3, 3, WALL);
  caves_fill (level, 40, 5, 1, 1, AIR);
  caves_add_worker (level, 40, 5);
}

static void
put_worker_past_tank (KarstProject *project, KarstLevel *level)
{
  level->tank = 10; /* 80 columns; the ship reaches 2 beyond its left one */
  caves_add_worker (level, 98, 5);
}

static void
put_worker_at_end_of_tank (KarstProject *project, KarstLevel *level)
{
  level->tank = 10;
  caves_add_worker (level, 97, 5);
}

static void
add_empty_court (KarstProject *project, KarstLevel *level)
{
  level->court = (KarstCourt){ true, 76, 0, 12, 10, 80, 5 };
}

static void
wall_in_exit_past_court (KarstProject *project, KarstLevel *level)
{
  add_empty_court (project, level);
  wall_in_exit (project, level);
}

static void
bury_dock (KarstProject *project, KarstLevel *level)
{
  add_empty_court (project, level);
  caves_fill (level, 78, 4, 6, 3, WALL);
}

static void
cover_with_blank_piece (KarstProject *project, KarstLevel *level)
{
  level->overlay_on = true;
  level->overlay[1][30] = KARST_OVERLAY_PIECE | 5;
  project->art.tile_sets[0].pieces[5] = (KarstBitmap){ 0 };
}

static void
crowd_decor (KarstProject *project, KarstLevel *level)
{
  for (int i = 0; i < 19; i++)
    level->decor[level->n_decor++] = (KarstDecor){ .column = 40 + i, .row = i % 8 * 2 };
}

static void
fill_with_noise (KarstProject *project, KarstLevel *level)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      level->map[row][column] = g_rand_int_range (random, INTERIOR, KARST_TILES);
}

/* Each takes over half a bank, and there are five. */
static void
add_six_long_tunes (KarstProject *project, KarstLevel *level)
{
  g_autoptr (KarstScore) score = tunes_make_storm (1, 8000);
  g_autoptr (GBytes) file = tunes_print (score);

  for (const char *const *name = (const char *const[]){ "a", "b", "c", "d", "e", "f", NULL };
       *name != NULL; name++)
    {
      project->levels[project->n_levels] = *level;
      project->levels[project->n_levels++].tune = tunes_add_file (project, *name, file);
    }
}

static void
use_every_tile_under_cover (KarstProject *project, KarstLevel *level)
{
  for (int tile = 0; tile < KARST_TILES; tile++)
    level->map[8][tile] = tile;
  level->overlay_on = true;
  level->overlay[1][30] = KARST_OVERLAY_PIECE | 5;
  memset (&project->art.tile_sets[0].pieces[5], 0xA5, sizeof (KarstBitmap));
}

static void
block_replay (KarstProject *project, KarstLevel *level)
{
  g_autoptr (KarstScript) script = karst_script_parse ("10 right\n45 down\n10 left\n", NULL);

  karst_replay_record (project, 0, "Dive", script);
  caves_fill (level, 20, 14, 1, 2, WALL);
}

static void
add_level (KarstProject *project, KarstLevel *level)
{
  project->levels[project->n_levels++] = *level;
}

static void
draw_on_air (KarstProject *project, KarstLevel *level)
{
  project->art.tile_sets[0].tiles[AIR][3] = 1;
}

static void
draw_laser_line (KarstProject *project, KarstLevel *level)
{
  project->art.tile_sets[0].tiles[WALL][3] = 0xEF;
  caves_fill (level, 40, 5, 3, 1, WALL);
}

static void
put_station_in_open (KarstProject *project, KarstLevel *level)
{
  level->stations[level->n_stations++] = (KarstBerth){ 40, 40 };
}

static void
use_missing_decor_type (KarstProject *project, KarstLevel *level)
{
  project->art.n_decor_types = 1;
  level->decor[0].type = 1;
}

static void
give_decor_three_frames (KarstProject *project, KarstLevel *level)
{
  project->art.decor_types[0].n_frames = 3;
}

static void
mistype_tune (KarstProject *project, KarstLevel *level)
{
  level->tune = tunes_add_notes (project, "cave", "c q");
}

static void
mistype_ending (KarstProject *project, KarstLevel *level)
{
  tunes_add_notes (project, "ending", "(c");
}

static void
forget_tune (KarstProject *project, KarstLevel *level)
{
  tunes_add_notes (project, "cave", "c");
}

static void
use_greek (KarstProject *project, KarstLevel *level)
{
  level->story = "Ω";
}

static void
lengthen_name (KarstProject *project, KarstLevel *level)
{
  level->name = "The Very Long Cavern of Açúcar";
}

static void
accent_title (KarstProject *project, KarstLevel *level)
{
  project->title = "¡Cien Años!";
}

static void
hide_labels (KarstProject *project, KarstLevel *level)
{
  project->scheme.tints[KARST_SHADE_PANEL] = project->scheme.tints[KARST_SHADE_LABELS];
}

static void
lose_demo (KarstProject *project, KarstLevel *level)
{
  level->demo = "Route";
}

/* Noise does not pack. */
static void
crowd_out_picture (KarstProject *project, KarstLevel *level)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  karst_project_insert_level (project, 1, NULL, NULL);
  for (int i = 0; i < KARST_SCREEN_SIZE; i++)
    project->art.screens[KARST_SCREEN_TITLE].bytes[i] = g_rand_int (random);
  for (int i = 0; i < KARST_ROWS * KARST_COLUMNS; i++)
    project->levels[1].map[i / KARST_COLUMNS][i % KARST_COLUMNS] = g_rand_int (random);
  project->art.screens[KARST_SCREEN_TITLE].present = true;
  project->art.screens[KARST_SCREEN_ENDING] = project->art.screens[KARST_SCREEN_TITLE];
}

static void
lose_profile (KarstProject *project, KarstLevel *level)
{
  project->target.profile = g_intern_string ("missing.json");
}

static void
bury_checkpoint (KarstProject *project, KarstLevel *level)
{
  caves_fill (level, 40, 5, 1, 1, WALL);
  level->checkpoints[level->n_checkpoints++] = (KarstBerth){ 40, 40 };
}

static void
add_guardian (KarstProject *project, KarstLevel *level)
{
  karst_enemy_type_init_stock (&project->art.enemy_types[0], KARST_STOCK_GUARDIAN);
  level->enemies[level->n_enemies++] = (KarstEnemy){ .column = 100, .altitude = 40 };
}

static void
harden_guardian (KarstProject *project, KarstLevel *level)
{
  add_guardian (project, level);
  project->art.enemy_types[0].armour = 0;
}

static void
wall_in_guardian (KarstProject *project, KarstLevel *level)
{
  add_guardian (project, level);
  caves_fill (level, 99, 4, 4, 4, WALL);
  caves_fill (level, 100, 5, 2, 2, AIR);
}

static void
start_on_foot (KarstProject *project, KarstLevel *level)
{
  caves_fill (level, 0, 15, 30, 1, WALL);
  level->start = (KarstEnd){ true, 5, 112, true };
}

static void
disarm_before_guardian (KarstProject *project, KarstLevel *level)
{
  start_on_foot (project, level);
  add_guardian (project, level);
}

static void
start_over_pit (KarstProject *project, KarstLevel *level)
{
  start_on_foot (project, level);
  caves_fill (level, 3, 15, 6, 1, AIR);
}

/* Its inside is columns 41 to 54, and its way in is at column 40. */
static KarstDoor *
build_vault (KarstLevel *level, int channel)
{
  caves_fill (level, 40, 2, 16, 9, WALL);
  caves_fill (level, 41, 3, 14, 7, AIR);
  return caves_add_door (level, (KarstBox){ 40, 5, 1, 3 }, channel);
}

static void
lock_in_worker (KarstProject *project, KarstLevel *level)
{
  build_vault (level, 1);
  caves_add_worker (level, 50, 9);
}

static void
lock_in_key (KarstProject *project, KarstLevel *level)
{
  lock_in_worker (project, level);
  caves_add_key (level, 48, 5, 1);
}

static void
bury_key (KarstProject *project, KarstLevel *level)
{
  lock_in_worker (project, level);
  caves_add_key (level, 48, 2, 1);
}

static void
add_hatch (KarstProject *project, KarstLevel *level)
{
  lock_in_worker (project, level);
  level->doors[0] = (KarstDoor){ 46, 2, 3, 1, 0, 1, false };
}

static void
add_empty_door (KarstProject *project, KarstLevel *level)
{
  level->doors[level->n_doors++] = (KarstDoor){ 40, 5, 1, 3, 1, 1, false };
}

static void
add_idle_switch (KarstProject *project, KarstLevel *level)
{
  caves_add_switch (level, 40, 5, 2);
}

static void
lock_in_things (KarstProject *project, KarstLevel *level)
{
  build_vault (level, 1);
  caves_add_can (level, 48, 5, 10);
  caves_add_switch (level, 50, 5, 1);
  level->checkpoints[level->n_checkpoints++] = (KarstBerth){ 45, 40 };
}

/* A player who shuts the door from inside, and then dies, is outside. */
static void
put_switch_behind_its_door (KarstProject *project, KarstLevel *level)
{
  build_vault (level, 2)->inverted = true;
  caves_add_switch (level, 50, 5, 2);
  level->exit = (KarstEnd){ true, 45, 64, false };
}

/* The pilot touches it on the way down a pit that has no floor. */
static void
put_checkpoint_in_pit (KarstProject *project, KarstLevel *level)
{
  caves_fill (level, 0, 6, 20, 1, WALL);
  level->start = (KarstEnd){ true, 5, 40, true };
  level->exit = (KarstEnd){ true, 10, 32, false };
  level->checkpoints[level->n_checkpoints++] = (KarstBerth){ 21, 96 };
}

static void
hang_rock_over_checkpoint (KarstProject *project, KarstLevel *level)
{
  karst_enemy_type_init_stock (&project->art.enemy_types[0], KARST_STOCK_FALLING_ROCK);
  level->enemies[level->n_enemies++] = (KarstEnemy){ .column = 100 };
  level->checkpoints[level->n_checkpoints++] = (KarstBerth){ 100, 80 };
}

static void
use_missing_enemy_type (KarstProject *project, KarstLevel *level)
{
  level->enemies[level->n_enemies++] =
      (KarstEnemy){ .column = 40, .type = project->art.n_enemy_types };
}

static const Case cases[] = {
  { "unknown-enemy", BUILT_IN, use_missing_enemy_type, "warning at 40,0: Enemy 1 is of a type" },
  { "checkpoint-in-rock", BUILT_IN, bury_checkpoint,
    "warning at 40,5: A life at checkpoint 1 begins" },
  { "immortal-guardian", BUILT_IN, harden_guardian,
    "error at 100,5: Enemy 1 is a guardian, and no shot" },
  { "immortal-guardian", BUILT_IN, disarm_before_guardian,
    "error at 100,5: Enemy 1 is a guardian, and the pilot" },
  { "sealed-off", BUILT_IN, wall_in_guardian,
    "error at 100,5: Enemy 1, a guardian, is sealed off" },
  { "sealed-off", BUILT_IN, lock_in_worker,
    "error at 50,9: Worker 1 cannot be reached: the red door has no key or switch" },
  { "sealed-off", BUILT_IN, lock_in_key,
    "error at 50,9: Worker 1 cannot be reached: the red key is behind the red door\n" },
  { "sealed-off", BUILT_IN, bury_key,
    "error at 50,9: Worker 1 cannot be reached: there is no way to the red key" },
  { "sealed-off", BUILT_IN, add_hatch,
    "error at 50,9: Worker 1 cannot be reached: a wall that cannot be shot" },
  { "empty-door", BUILT_IN, add_empty_door, "warning at 40,5: Door 1 has no tiles" },
  { "door-never-moves", BUILT_IN, lock_in_worker, "warning at 40,5: The red door has no key" },
  { "door-never-moves", BUILT_IN, add_hatch, "warning at 46,2: Door 1 cannot be shot" },
  { "works-no-door", BUILT_IN, add_idle_switch, "warning at 40,5: The green switch works no door" },
  { "unreachable", BUILT_IN, lock_in_things, "warning at 48,5: Pick-up 1 cannot be reached" },
  { "unreachable", BUILT_IN, lock_in_things, "warning at 50,5: Switch 1 cannot be reached" },
  { "unreachable", BUILT_IN, lock_in_things, "warning at 45,5: Checkpoint 1 cannot be reached" },
  { "trap", BUILT_IN, put_switch_behind_its_door,
    "warning at 50,5: The green switch can trap the player for good" },
  { "trap", BUILT_IN, put_checkpoint_in_pit, "warning at 21,12: Checkpoint 1 traps the player" },
  { "ambush", BUILT_IN, start_over_pit, "warning at 5,14: At the start, a fall kills" },
  { "ambush", BUILT_IN, hang_rock_over_checkpoint,
    "warning at 100,10: At checkpoint 1, enemy 1 kills" },
  { "start-blocked", BUILT_IN, wall_in_start, "error at 15,0: The start is blocked" },
  { "start-blocked", BUILT_IN, graze_start, "warning at 15,0: The ship starts inside a wall" },
  { "exit-blocked", BUILT_IN, wall_in_exit, "error at 15,14: The exit is blocked" },
  { "sealed-off", BUILT_IN, wall_in_exit, "error at 15,14: The exit is sealed off" },
  { "station-in-rock", BUILT_IN, bury_station, "warning at 40,5: The fuel station is in rock" },
  { "worker-in-rock", BUILT_IN, bury_worker, "error at 40,5: Worker 1 is in rock" },
  { "enemy-in-rock", BUILT_IN, bury_enemy, "warning at 40,5: Enemy 1 is in rock" },
  { "ladder-without-floor", BUILT_IN, hang_ladder,
    "warning at 40,4: Ladder 1 has no floor at its top" },
  { "ladder-without-floor", BUILT_IN, hang_ladder,
    "warning at 40,9: Ladder 1 has no floor at its foot" },
  { "sealed-off", BUILT_IN, wall_in_worker, "error at 40,5: Worker 1 is sealed off" },
  { "out-of-range", BUILT_IN, put_worker_past_tank,
    "error at 98,5: Worker 1 is out of fuel range" },
  { "costs-a-life", BUILT_IN, put_worker_at_end_of_tank,
    "warning at 97,5: The fuel will not last to worker 1" },
  { "court-without-breakables", BUILT_IN, add_empty_court,
    "warning at 76,0: The court has no breakable tiles" },
  { "court-without-way-out", BUILT_IN, wall_in_exit_past_court,
    "error at 80,5: The court cannot be left for the exit" },
  { "dock-unreachable", BUILT_IN, bury_dock, "warning at 80,5: The ship cannot reach" },
  { "piece-without-art", BUILT_IN, cover_with_blank_piece,
    "warning at 60,2: Overlay piece $05 has no art" },
  { "no-glyph", BUILT_IN, use_greek, "warning: Opening Story: The font has no “Ω” (U+03A9)" },
  { "text-too-long", BUILT_IN, lengthen_name,
    "warning: Level’s Name: There is room for one line of 20 characters, so “of Açúcar”" },
  { "tape-name", BUILT_IN, accent_title,
    "warning: A name on a tape is at most 10 of the Spectrum’s own characters, so “¡Cien "
    "Años!” becomes “Cien Anos!”" },
  { "unseen-text", BUILT_IN, hide_labels, "warning: The colour for “Labels”" },
  { "demo-not-shown", BUILT_IN, lose_demo, "warning: The demo was the replay “Route”" },
  { "picture-left-out", BUILT_IN, crowd_out_picture, "warning: Ending Picture: left out" },
  { "crowded-decor", BUILT_IN, crowd_decor, "warning at 40,0: One screen has 19 pieces of decor" },
  { "unseen-sprite", BUILT_IN, whiten_paper, "warning at 0,0: “Ship” cannot be seen" },
  { "unseen-sprite", BUILT_IN, stand_worker_on_own_ink,
    "warning at 40,5: “Worker” cannot be seen" },
  { "unseen-tile", BUILT_IN, match_ink_to_paper, "warning at 40,5: 8 cells of wall or hazard" },
  { "slow", BUILT_IN, fill_with_noise, "warning at " },
  { "over-budget", BUILT_IN, add_six_long_tunes, "error: The banks of a 128K have no room" },
  { "too-many-pictures", BUILT_IN, use_every_tile_under_cover, "error: Level 1 shows " },
  { "broken-tune", BUILT_IN, mistype_tune,
    "error: The tune “cave” cannot be played: line 1, column 3" },
  { "broken-tune", BUILT_IN, mistype_ending, "error: The tune “ending” cannot be played" },
  { "unused-tune", BUILT_IN, forget_tune, "warning: Nothing plays the tune “cave”" },
  { "replay-fails", BUILT_IN, block_replay,
    "error at 21,15: Replay “Dive” fails at tick 60: the ship hits a wall" },
  { "start-blocked", CASSETTE, wall_in_start, "error at 15,0: The start is blocked" },
  { "start-blocked", CASSETTE, graze_start, "warning at 15,0: The ship starts inside a wall" },
  { "exit-blocked", CASSETTE, wall_in_exit, "error at 15,14: The exit is blocked" },
  { "worker-in-rock", CASSETTE, bury_worker, "warning at 40,5: Worker 1 is in rock" },
  { "buried-enemy", CASSETTE, bury_enemy, "error at 40,5: Enemy 1 starts inside a tile" },
  { "left-out", CASSETTE, hang_ladder, "warning: This engine has no ladders" },
  { "left-out", CASSETTE, move_exit, "warning: This engine has a start and an exit of its own" },
  { "left-out", CASSETTE, colour_air, "warning: This engine has no colour for single cells" },
  { "left-out", CASSETTE, animate_wall, "warning: This engine has no animation" },
  { "other-tile-set", CASSETTE, use_second_set,
    "error: This engine has one tile set; move the level to “Tiles”" },
  { "engine-limit", CASSETTE, add_level, "error: The project has 2 levels" },
  { "blank-tile", CASSETTE, draw_on_air, "error: Tile 0 must stay blank" },
  { "laser-byte", CASSETTE, draw_laser_line, "warning at 40,5: Tile $02 has the line $EF" },
  { "unmarked-station", CASSETTE, put_station_in_open,
    "warning at 40,5: This engine draws no fuel station" },
  { "unknown-decor", CASSETTE, use_missing_decor_type, "error at 200,0: There is no decor type 1" },
  { "frame-count", CASSETTE, give_decor_three_frames,
    "warning at 200,0: Decor type 0 has 3 frames" },
  { "no-profile", CASSETTE, lose_profile, "error: " },
};

static GArray *
find_problems (const KarstProject *project)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KarstTarget) target = karst_target_new (&project->target, NULL, &error);
  g_autoptr (KarstSurvey) survey =
      karst_project_is_foreign (project) ? NULL : karst_survey_level (project, 0);

  return target != NULL ? karst_problems_find (project, 0, target, survey)
                        : karst_problems_without_target (error);
}

static char *
list_problems (const KarstProject *project)
{
  g_autoptr (GArray) problems = find_problems (project);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    {
      const KarstProblem *problem = &g_array_index (problems, KarstProblem, i);

      g_string_append_printf (text, "%s %s", problem->id, problem->is_error ? "error" : "warning");
      if (problem->has_cell)
        g_string_append_printf (text, " at %d,%d", problem->cell.column, problem->cell.row);
      g_string_append_printf (text, ": %s\n", problem->message);
    }
  return g_string_free (text, FALSE);
}

/* Open air, and one piece of decor for the cases that spoil that. */
static KarstProject *
new_plain_project (const char *profile)
{
  KarstProject *project = caves_new ();
  KarstLevel *level = &project->levels[0];

  project->target.profile = g_intern_string (profile);
  level->decor[level->n_decor++] = (KarstDecor){ .column = 200 };
  return project;
}

static void
test_case (gconstpointer data)
{
  const Case *it = data;
  g_autoptr (KarstProject) project = new_plain_project (it->profile);
  g_autofree char *wanted = g_strdup_printf ("%s %s", it->id, it->finding);
  g_autofree char *before = list_problems (project);

  it->spoil (project, &project->levels[0]);

  g_autofree char *after = list_problems (project);

  g_assert_null (strstr (before, wanted));
  assert_contains (after, wanted);
}

static bool
has_case (const char *id)
{
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    if (g_str_equal (cases[i].id, id))
      return true;
  return false;
}

static void
test_every_id_has_case (void)
{
  g_autoptr (GPtrArray) ids = karst_problems_list_ids ();

  for (guint i = 0; i < ids->len; i++)
    if (!has_case (ids->pdata[i]))
      g_test_fail_printf ("%s has no case", (const char *) ids->pdata[i]);
}

static void
test_errors_come_first (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autofree char *none = list_problems (project);

  graze_start (project, &project->levels[0]);
  bury_worker (project, &project->levels[0]);

  g_autofree char *both = list_problems (project);

  g_assert_cmpstr (none, ==, "");
  g_assert_cmpstr (both, ==,
                   "worker-in-rock error at 40,5: Worker 1 is in rock\n"
                   "start-blocked warning at 15,0: The ship starts inside a wall\n");
}

static void
test_new_hit (void)
{
  g_autoptr (KarstProject) project = caves_new ();
  g_autoptr (KarstScript) script =
      karst_script_parse ("10 right\n16 left\n4 right\n60 down\n", NULL);

  caves_fill (&project->levels[0], 11, 0, 1, 2, WALL);

  karst_replay_record (project, 0, "Dive", script);

  const KarstReplay *replay = &project->levels[0].replays[0];
  const char *cause;
  KarstCell cell;

  g_assert_true (replay->outcome.finished);
  g_assert_cmpmem (replay->outcome.hits, replay->outcome.n_hits * sizeof (uint32_t),
                   ((uint32_t[]){ 24, 25, 26 }), 3 * sizeof (uint32_t));
  caves_fill (&project->levels[0], 26, 0, 1, 2, WALL);
  caves_fill (&project->levels[0], 13, 14, 6, 2, WALL);
  g_assert_cmpint (karst_replay_check (project, 0, replay, &cell, &cause), ==, 10);
  g_assert_cmpint (cell.column, ==, 24);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/problems/every-id-has-a-case", test_every_id_has_case);
  g_test_add_func ("/problems/errors-come-first", test_errors_come_first);
  g_test_add_func ("/problems/a-replay-fails-at-its-first-new-hit", test_new_hit);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strdup_printf ("/problems/%s/%zu", cases[i].id, i);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  return g_test_run ();
}
