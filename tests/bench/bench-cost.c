/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The predicted cost of a tick against the Z80's, on generated levels that played no part in
 * setting its numbers. */

#include "analysis/cost.h"
#include "formats/project/example.h"
#include "model/objects.h"
#include "model/script.h"
#include "model/stock-enemies.h"
#include "support/caves.h"
#include "support/figure.h"
#include "support/fixture.h"
#include "support/viewer.h"

#define N_LEVELS      24
#define FIRST_TEXTURE 0x10
#define N_TEXTURES    32
#define FIRE_PERIOD   4
#define STRETCH       4 /* ticks: a turn of animation, and of firing */
#define FLOOR_ROW     3 /* the ship flies above it, and all else is below */

typedef struct
{
  double error_sum;
  int stretches, overruns, unmarked, marked;
  int flown;           /* ticks that scrolled, with at most one at a time between them */
  int rested;          /* ticks since the last of those */
  int recent[STRETCH]; /* their work */
} Score;

static void
make_art (KarstArt *art, GRand *random)
{
  KarstTileSet *set = &art->tile_sets[0];
  const int n_animated = g_rand_boolean (random) ? g_rand_int_range (random, 1, 8) : 0;

  caves_colour_tiles (art, random);
  if (g_rand_boolean (random))
    caves_colour_pieces (art, random);
  memset (&set->behaviours[FIRST_TEXTURE], KARST_BEHAVIOUR_BACKDROP, N_TEXTURES);
  for (int i = 0; i < n_animated; i++)
    set->animations[FIRST_TEXTURE + i].n_frames = 1 + i % (KARST_MAX_TILE_FRAMES - 1);
  art->n_enemy_types = KARST_N_STOCK_ENEMIES;
  for (int i = 0; i < KARST_N_STOCK_ENEMIES; i++)
    karst_enemy_type_init_stock (&art->enemy_types[i], i);
}

/* Stretches from bare to crowded. */
static void
add_scenery (KarstLevel *level, GRand *random)
{
  const int stretch = 64;

  for (int first = 0; first < KARST_COLUMNS; first += stretch)
    {
      const int longest_run = g_rand_int_range (random, 2, 14);

      for (int row = g_rand_int_range (random, 0, 6); row < KARST_ROWS; row++)
        for (int x = 0, run; x < stretch; x += run)
          {
            run = g_rand_int_range (random, 1, longest_run + 1);
            caves_fill (level, first + x, row, run, 1,
                        FIRST_TEXTURE + g_rand_int_range (random, 0, N_TEXTURES));
          }
    }
  caves_fill (level, 0, FLOOR_ROW, KARST_COLUMNS, 1, WALL);
  caves_fill (level, 0, KARST_ROWS - 1, KARST_COLUMNS, 1, WALL);
}

static void
add_objects (KarstProject *project, KarstObjectKind kind, GRand *random)
{
  KarstLevel *level = &project->levels[0];

  for (int i = g_rand_int_range (random, 0, karst_object_limit (kind) + 1); i > 0; i--)
    karst_object_add (level, &project->art, kind,
                      (KarstCell){ g_rand_int_range (random, 0, KARST_COLUMNS),
                                   g_rand_int_range (random, FLOOR_ROW + 2, KARST_ROWS - 3) },
                      NULL);
}

static KarstProject *
make_level (GRand *random)
{
  static const KarstObjectKind kinds[] = { KARST_OBJECT_DECOR, KARST_OBJECT_WORKER,
                                           KARST_OBJECT_PICKUP, KARST_OBJECT_STATION,
                                           KARST_OBJECT_ENEMY };
  KarstProject *project = caves_new ();
  KarstLevel *level = &project->levels[0];

  make_art (&project->art, random);
  karst_level_init (level, "Generated");
  add_scenery (level, random);
  for (size_t i = 0; i < G_N_ELEMENTS (kinds); i++)
    add_objects (project, kinds[i], random);
  for (int i = 0; i < level->n_enemies; i++)
    level->enemies[i].type = g_rand_int_range (random, 0, KARST_N_STOCK_ENEMIES);
  return project;
}

/* Each tick that scrolls ends a stretch, which is held against the prediction for its middle. */
static void
score_tick (Score *score, const KarstCost *cost, const Tick *tick)
{
  const int8_t step = (int8_t) (tick->after.scroll - tick->before.scroll);
  const uint8_t middle = tick->after.scroll - step * STRETCH / 2;
  const bool is_marked = cost->busy[middle] > KARST_TICK_TSTATES;
  double work = 0;

  score->rested = step == 0 ? score->rested + 1 : 0;
  if (tick_is_a_break (tick) || tick->after.mode != MODE_SHIP || tick->after.hold != HOLD_NONE
      || score->rested > 1)
    {
      score->flown = 0;
      return;
    }
  if (step == 0)
    return;
  score->recent[score->flown++ % STRETCH] = tick->work;
  if (score->flown < STRETCH)
    return;

  for (int i = 0; i < STRETCH; i++)
    work += (double) score->recent[i] / STRETCH;
  score->stretches++;
  score->error_sum += ABS (cost->usual[middle] - work) / work;
  score->overruns += work > KARST_TICK_TSTATES;
  score->unmarked += work > KARST_TICK_TSTATES && !is_marked;
  score->marked += is_marked;
}

/* A lap to the right, and one to the left. */
static Score
fly_round (const KarstProject *project, bool fires)
{
  g_autoptr (Viewer) viewer = viewer_new (project, &(KarstStart){ 0 }, false);
  KarstCost cost;
  Score score = { 0 };

  karst_cost_predict (project, 0, &cost);
  for (int i = 0; i < 2 * KARST_COLUMNS; i++)
    {
      const uint8_t keys = i < KARST_COLUMNS ? KEY_RIGHT : KEY_LEFT;
      const Tick tick =
          viewer_tick (viewer, fires && i % FIRE_PERIOD == 0 ? keys | KEY_FIRE : keys);

      score_tick (&score, &cost, &tick);
    }
  return score;
}

static void
report_replays (const char *title, const KarstProject *project)
{
  double worst = 0;
  int stretches = 0, unmarked = 0;

  for (int index = 0; index < project->n_levels; index++)
    {
      g_autoptr (KarstScript) script =
          karst_script_parse (project->levels[index].replays[0].script, NULL);
      g_autoptr (Viewer) viewer = viewer_new (project, &(KarstStart){ .level = index }, false);
      KarstCost cost;
      Score score = { 0 };

      karst_cost_predict (project, index, &cost);
      for (guint i = 0; i < script->keys->len; i++)
        {
          const Tick tick = viewer_tick (viewer, script->keys->data[i]);

          score_tick (&score, &cost, &tick);
        }
      worst = MAX (worst, score.error_sum / MAX (score.stretches, 1));
      stretches += score.stretches;
      unmarked += score.unmarked;
    }
  g_print ("%s\n", title);
  figure_at_least ("  flown", stretches, "stretches", 1000);
  figure_at_most ("  mean error, worst level", 100 * worst, "%", 10);
  figure_at_most ("  overruns that are not marked", unmarked, "stretches", 0);
}

static void
report_generated (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1985);
  Score all = { 0 };
  double worst = 0;

  for (int i = 0; i < N_LEVELS; i++)
    {
      g_autoptr (KarstProject) project = make_level (random);
      const Score quiet = fly_round (project, false), firing = fly_round (project, true);

      worst = MAX (worst, quiet.error_sum / quiet.stretches);
      all.error_sum += quiet.error_sum / quiet.stretches;
      all.stretches += quiet.stretches + firing.stretches;
      all.overruns += quiet.overruns + firing.overruns;
      all.unmarked += quiet.unmarked + firing.unmarked;
      all.marked += quiet.marked + firing.marked;
    }
  figure_report ("generated levels: mean error", 100 * all.error_sum / N_LEVELS, "%");
  figure_at_most ("  in the worst level", 100 * worst, "%", 10);
  figure_report ("  flown, half of them firing", all.stretches, "stretches");
  figure_report ("  where the strip is marked", all.marked, "stretches");
  figure_at_least ("  that overran", all.overruns, "stretches", 1);
  figure_at_most ("  that overran and are not marked", all.unmarked, "stretches", 0);
}

int
main (void)
{
  g_autoptr (KarstProject) frozen = fixture_game_new ();
  g_autoptr (KarstProject) example = karst_example_new ();

  report_replays ("The frozen example", frozen);
  report_replays ("Today's example", example);
  report_generated ();
  return figure_status ();
}
