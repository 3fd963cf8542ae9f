/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "pairs.h"

#include "rules/ask.h"
#include "target/cave.h"

#define EXIT_COLUMN 200
#define END_COLUMN  210
#define FLOOR       15
#define HALF_WAY    110

KarstProject *
tunnel_new (int seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  KarstProject *project = caves_new ();
  KarstLevel *level = project->levels;

  caves_fill (level, 0, 0, KARST_COLUMNS, 1, ROCK);
  caves_fill (level, 0, FLOOR, KARST_COLUMNS, 1, ROCK);
  caves_fill (level, END_COLUMN, 0, KARST_COLUMNS - END_COLUMN, KARST_ROWS, ROCK);
  level->start = (KarstEnd){ true, KARST_START_COLUMN, 7 * CELL_SIZE, false };
  level->exit = (KarstEnd){ true, EXIT_COLUMN, 7 * CELL_SIZE, false };
  level->tank = KARST_MAX_TANK;
  level->fire_rate = 2;
  level->boss = KARST_BOSS_NEVER;
  for (int column = 30; column < EXIT_COLUMN; column += 50)
    caves_add_worker (level, column, g_rand_int_range (random, 3, FLOOR));
  return project;
}

static void
add_enemy (KarstLevel *level, int column, int row, int type, GRand *random)
{
  level->enemies[level->n_enemies++] = (KarstEnemy){
    column, row * CELL_SIZE, g_rand_boolean (random), g_rand_boolean (random), 0, type,
  };
}

static void
add_roamers (KarstLevel *level, int count, GRand *random)
{
  for (int i = 0; i < count; i++)
    {
      const int column = g_rand_int_range (random, 50, EXIT_COLUMN);

      add_enemy (level, column, g_rand_int_range (random, 2, FLOOR - 2), 0, random);
    }
}

static void
add_gate (KarstLevel *level, int column, int top, int gap, uint8_t tile)
{
  caves_fill (level, column, 1, 2, FLOOR - 1, tile);
  caves_fill (level, column, top, 2, gap, AIR);
}

/* Units of fuel that fly to the exit, with a few columns to spare. */
static int
find_least_tank (const KarstProject *project)
{
  Cave cave;

  karst_cave_init (&cave, project, 0);
  return (EXIT_COLUMN - KARST_START_COLUMN) / ask_unit_range (&cave) + 2;
}

KarstProject *
pair_new (Pair kind, int seed, bool is_harder)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (~seed);
  KarstProject *project = tunnel_new (seed);
  KarstLevel *level = project->levels;

  switch (kind)
    {
    case PAIR_GAP:
      for (int column = 50; column < EXIT_COLUMN; column += 45)
        add_gate (level, column, g_rand_int_range (random, 2, 10), is_harder ? 1 : 4, SPIKES);
      break;
    case PAIR_ENEMIES:
      add_roamers (level, is_harder ? 8 : 3, random);
      break;
    case PAIR_FIRE:
      add_roamers (level, 6, random);
      level->fire_rate = is_harder ? 8 : 1;
      break;
    case PAIR_TANK:
      add_roamers (level, 4, random);
      level->tank = is_harder ? find_least_tank (project) : KARST_MAX_TANK;
      break;
    case PAIR_CHECKPOINT:
      /* Not among roamers: there a checkpoint also changes when they are met, for good or ill. */
      for (int column = 50; column < EXIT_COLUMN; column += 45)
        add_gate (level, column, g_rand_int_range (random, 2, 10), 1, SPIKES);
      add_gate (level, HALF_WAY, 7, 2, WALL);
      if (!is_harder)
        level->checkpoints[level->n_checkpoints++] = (KarstBerth){ HALF_WAY, 7 * CELL_SIZE };
      break;
    case N_PAIRS:
      g_assert_not_reached ();
    }
  return project;
}

KarstProject *
tunnel_new_with_trap (int seed, KarstCell *trap)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (~seed);
  KarstProject *project = tunnel_new (seed);

  trap->column = 36 + 50 * g_rand_int_range (random, 0, 3);
  trap->column += g_rand_int_range (random, 0, 38);
  trap->row = g_rand_int_range (random, 3, FLOOR - 2);
  /* A roamer that kills outright can, by chance, make a worse trap than the planted one. */
  project->rules.bullet_harm = project->art.enemy_types[0].harm = FULL_SHIELD / 4;
  add_roamers (project->levels, 3, random);
  add_gate (project->levels, trap->column, trap->row, 1, SPIKES);
  return project;
}
