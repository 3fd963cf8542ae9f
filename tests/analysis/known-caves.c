/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/known-caves.h"

enum
{
  OPEN,
  WINDING,
  SEALED,
  TOO_LONG,
  REFILL,
  LADDER,
  N_KINDS,
};

/* A tunnel to the right, all the way round, from the start to the exit. Each column shares at least
 * three rows with the next two. @middles gets a row that is open in each column. */
static void
dig_tunnel (KarstLevel *level, GRand *random, int middles[KARST_COLUMNS])
{
  int top = 0;

  caves_fill (level, 0, 0, KARST_COLUMNS, KARST_ROWS, ROCK);
  for (int column = 14; column < KARST_COLUMNS + 18; column += 4)
    {
      if (column >= 230)
        top = MIN (top + 2, 11);
      else if (column > 24)
        {
          top += g_rand_int_range (random, -2, 3);
          top = CLAMP (top, 0, 11);
        }
      caves_fill (level, column, top, 4, 5, AIR);
      for (int x = 0; x < 4; x++)
        middles[(uint8_t) (column + x)] = top + 2;
    }
}

/* A room that only a ladder leads into, in open air. */
static void
add_cellar (KarstLevel *level, int column, int floor)
{
  caves_fill (level, column, floor, 16, 6, WALL);
  caves_fill (level, column + 1, floor + 1, 14, 4, AIR);
  caves_fill (level, column + 1, floor, 3, 1, PAD);
  level->ladders[level->n_ladders++] = (KarstLadder){ column + 8, floor, floor + 5 };
  caves_add_worker (level, column + 13, floor + 4);
}

KarstProject *
known_cave_new (int seed, KarstVerdict *verdict)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  KarstProject *project = caves_new ();
  KarstLevel *level = &project->levels[0];
  const int kind = seed % N_KINDS;
  const bool has_tunnel = kind != OPEN && kind != LADDER;
  int middles[KARST_COLUMNS];

  for (int column = 0; column < KARST_COLUMNS; column++)
    middles[column] = g_rand_int_range (random, 0, 3);
  if (has_tunnel)
    dig_tunnel (level, random, middles);
  if (kind == LADDER)
    add_cellar (level, g_rand_int_range (random, 30, 250), g_rand_int_range (random, 4, 11));
  for (int i = g_rand_int_range (random, 0, 8); i > 0; i--)
    {
      const int column = g_rand_int_range (random, 30, 250);

      caves_add_worker (level, column, middles[column]);
    }
  for (int i = g_rand_int_range (random, 0, 4); i > 0; i--)
    {
      const int column = g_rand_int_range (random, 60, 220);

      level->enemies[level->n_enemies++] =
          (KarstEnemy){ column, middles[column] * 8, i % 2, i / 2, 0, 0 };
    }

  /* The exit is 255 columns along the tunnel, and a unit of fuel flies 8. */
  if (kind == SEALED)
    caves_fill (level, g_rand_int_range (random, 30, 250), 0, 1, KARST_ROWS, WALL);
  if (kind == TOO_LONG || kind == REFILL)
    level->tank = g_rand_int_range (random, 20, 32);
  if (kind == REFILL)
    level->stations[level->n_stations++] = (KarstBerth){ 142, middles[142] * 8 };
  *verdict = kind == SEALED || kind == TOO_LONG ? KARST_IMPOSSIBLE : KARST_PROVED;
  return project;
}
