/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Ticks with eight enemies awake, in T-states with contention, while the ship flies to and fro,
 * so that every tick scrolls, in each level of the frozen example with a colour for every tile. */

#include "formats/project/file.h"
#include "model/stock-enemies.h"
#include "support/caves.h"
#include "support/figure.h"
#include "support/viewer.h"

#define N_AWAKE     8
#define N_TICKS     600
#define PEN_COLUMNS 19 /* from the start to each of two walls, which keep the enemies awake */
#define LEG_TICKS   6  /* of flight in one direction */
#define FIRE_PERIOD 4
#define LANE_ROW    6

typedef enum
{
  CAST_NONE,
  CAST_ASLEEP,     /* sixteen, all far away */
  CAST_ROAMERS,    /* eight, and eight more asleep */
  CAST_READY_MADE, /* likewise, one of each type */
} Cast;

typedef struct
{
  double parts[N_PARTS];
  int ticks, frames, late, worst;
} Tally;

/* None of them dies or kills, and the rock rises again, so that all eight stay in play. */
static void
make_types (KarstArt *art)
{
  art->n_enemy_types = KARST_N_STOCK_ENEMIES;
  for (KarstStockEnemy which = 0; which < KARST_N_STOCK_ENEMIES; which++)
    {
      karst_enemy_type_init_stock (&art->enemy_types[which], which);
      art->enemy_types[which].armour = art->enemy_types[which].harm = 0;
    }
  art->enemy_types[KARST_STOCK_FALLING_ROCK].routine[2] =
      (KarstRoutineStep){ .action = KARST_ACTION_MOVE, .way = KARST_DIRECTION_UP };
}

static void
stage (KarstLevel *level, Cast cast)
{
  level->start.altitude = LANE_ROW * KARST_TILE_SIZE;
  level->overlay_on = false;
  caves_fill (level, KARST_START_COLUMN - PEN_COLUMNS, LANE_ROW - 1, 2 * PEN_COLUMNS, 3, AIR);
  caves_fill (level, KARST_START_COLUMN - PEN_COLUMNS, 0, 1, KARST_ROWS, ROCK);
  caves_fill (level, KARST_START_COLUMN + PEN_COLUMNS, 0, 1, KARST_ROWS, ROCK);
  level->n_enemies = cast == CAST_NONE ? 0 : KARST_MAX_ENEMIES;
  for (int i = 0; i < level->n_enemies; i++)
    {
      const bool is_awake = cast >= CAST_ROAMERS && i < N_AWAKE;

      level->enemies[i] = (KarstEnemy){
        .column = is_awake ? KARST_START_COLUMN - 11 + 3 * i : KARST_COLUMNS / 2 + i,
        .altitude = level->start.altitude - i % 2 * KARST_TILE_SIZE,
        .heading_right = i < N_AWAKE / 2,
        .type = !is_awake              ? KARST_STOCK_TURRET
                : cast == CAST_ROAMERS ? KARST_STOCK_ROAMER
                                       : i,
      };
    }
}

static Tally
play (KarstProject *project, Cast cast, KarstModel model, bool fires)
{
  Tally tally = { 0 };

  for (int index = 0; index < project->n_levels; index++)
    stage (&project->levels[index], cast);
  for (int index = 0; index < project->n_levels; index++)
    {
      g_autoptr (Viewer) viewer = viewer_new (
          project, &(KarstStart){ .level = index, .machine = KARST_MACHINE_48K + model }, false);

      for (int i = 0; i < N_TICKS; i++)
        {
          const uint8_t course = (i + LEG_TICKS / 2) / LEG_TICKS % 2 ? KEY_LEFT : KEY_RIGHT;
          const Tick tick =
              viewer_tick (viewer, course | (fires && i % FIRE_PERIOD == 0 ? KEY_FIRE : 0));

          if (tick.before.hold || tick.after.hold)
            continue;
          for (int part = 0; part < N_PARTS; part++)
            tally.parts[part] += tick.parts[part];
          tally.ticks++;
          tally.frames += tick.frames;
          tally.late += tick.work > 2 * (int) karst_hardware (model)->frame_tstates;
          tally.worst = MAX (tally.worst, tick.work);
        }
    }
  return tally;
}

static void
report (KarstProject *project, Cast cast, KarstModel model, bool fires)
{
  const Tally tally = play (project, cast, model, fires);
  const double on_time = 100.0 - 100.0 * tally.late / tally.ticks;
  g_autofree char *title = g_strdup_printf (
      "%s, on a %s%s", cast == CAST_ROAMERS ? "eight roamers" : "the eight ready-made types",
      karst_hardware (model)->title, fires ? ", firing" : "");

  figure_report (title, tally.ticks, "ticks");
  if (fires)
    figure_report ("  within two frames", on_time, "%");
  else
    figure_at_least ("  within two frames", on_time, "%", 99);
  figure_report ("  frames a tick", (double) tally.frames / tally.ticks, "frames");
  figure_report ("  the longest", tally.worst, "T");
  figure_report ("  rules, mean", tally.parts[PART_RULES] / tally.ticks, "T");
  figure_report ("  scenery, mean", tally.parts[PART_SCENERY] / tally.ticks, "T");
  figure_report ("  sprites, mean", tally.parts[PART_SPRITES] / tally.ticks, "T");
}

static double
mean_for_enemies (const Tally *tally)
{
  return (tally->parts[PART_RULES] + tally->parts[PART_SPRITES]) / tally->ticks;
}

int
main (void)
{
  g_autofree char *path =
      g_build_filename (g_getenv ("G_TEST_SRCDIR"), "released", "files", "example.karst", NULL);
  g_autoptr (KarstProject) project = karst_project_load (path, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (19);

  caves_colour_tiles (&project->art, random);
  make_types (&project->art);
  project->rules.bullet_harm = 1;

  const Tally none = play (project, CAST_NONE, KARST_MODEL_48K, false);
  const Tally asleep = play (project, CAST_ASLEEP, KARST_MODEL_48K, false);

  figure_report ("a sleeping enemy adds",
                 (mean_for_enemies (&asleep) - mean_for_enemies (&none)) / KARST_MAX_ENEMIES, "T");
  for (int fires = false; fires <= true; fires++)
    {
      report (project, CAST_ROAMERS, KARST_MODEL_48K, fires);
      report (project, CAST_READY_MADE, KARST_MODEL_48K, fires);
      report (project, CAST_READY_MADE, KARST_MODEL_128K, fires);
    }
  return figure_status ();
}
