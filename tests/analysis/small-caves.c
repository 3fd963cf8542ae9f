/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/small-caves.h"

#define FIRST_COLUMN (-6)
#define LAST_COLUMN  22
#define LAST_ROW     (KARST_ROWS - 1)
#define CELLAR_WIDTH 5

typedef struct
{
  KarstLevel *level;
  GRand *random;
} Digger;

static int
pick (const Digger *digger, int least, int most)
{
  return g_rand_int_range (digger->random, least, most + 1);
}

static bool
one_in (const Digger *digger, int n)
{
  return pick (digger, 1, n) == 1;
}

static uint8_t
tile_at (const Digger *digger, int column, int row)
{
  return digger->level->map[row][(uint8_t) column];
}

static KarstCell
pick_cell (const Digger *digger)
{
  const int column = pick (digger, FIRST_COLUMN, LAST_COLUMN);

  return (KarstCell){ column, pick (digger, 0, LAST_ROW) };
}

static KarstCell
pick_open_cell (const Digger *digger)
{
  KarstCell cell = pick_cell (digger);

  while (tile_at (digger, cell.column, cell.row) != AIR)
    cell = pick_cell (digger);
  return cell;
}

/* Along and then up or down, as wide as the ship. */
static void
dig (const Digger *digger, KarstCell from, KarstCell to)
{
  caves_fill (digger->level, MIN (from.column, to.column), from.row,
              ABS (to.column - from.column) + SHIP_COLUMNS, one_in (digger, 5) ? 2 : 1, AIR);
  caves_fill (digger->level, to.column, MIN (from.row, to.row), SHIP_COLUMNS,
              ABS (to.row - from.row) + 1, AIR);
}

static void
dig_to_exit (const Digger *digger)
{
  const KarstCell bend = pick_cell (digger);
  const KarstCell end = { KARST_START_COLUMN + pick (digger, -1, 1), KARST_EXIT_ROW };

  dig (digger, (KarstCell){ KARST_START_COLUMN, 0 }, bend);
  dig (digger, bend, end);
}

static void
add_ladder (const Digger *digger, int column, int top, int bottom)
{
  KarstLevel *level = digger->level;

  if (top >= KARST_MIN_LADDER_TOP && top < bottom && bottom <= KARST_ROWS)
    level->ladders[level->n_ladders++] = (KarstLadder){ column, top, bottom };
}

/* A pad with headroom, and a ladder from beside it down to a room, which may have a pit. */
static void
add_cellar (const Digger *digger)
{
  KarstLevel *level = digger->level;
  const KarstCell way_in = pick_open_cell (digger);
  const KarstCell berth = { pick_cell (digger).column, CLAMP (way_in.row, 1, 9) };
  const int top = berth.row + 1, bottom = top + pick (digger, 3, 5);
  const int column = berth.column + pick (digger, -1, 1);
  const int pit_column = column + CELLAR_WIDTH - 2, pit_depth = pick (digger, 0, 3);

  dig (digger, way_in, berth);
  caves_fill (level, berth.column - 1, berth.row - 1, 4, 2, AIR);
  caves_fill (level, berth.column, top, 1, 1, PAD);
  caves_fill (level, column, bottom - 2, CELLAR_WIDTH, 2, AIR);
  caves_fill (level, pit_column, bottom, 2, pit_depth, AIR);
  add_ladder (digger, column, top, bottom);
  caves_add_worker (level, pit_column + pick (digger, 0, 1),
                    MIN (bottom - 1 + pit_depth, LAST_ROW));
}

static void
scatter_tiles (const Digger *digger)
{
  static const uint8_t tiles[] = { PAD, PAD, PAD, ROCK, BRICK, INTERIOR };

  for (int i = pick (digger, 0, 4); i > 0; i--)
    {
      const KarstCell cell = pick_cell (digger);

      caves_fill (digger->level, cell.column, cell.row, 1, 1,
                  tiles[pick (digger, 0, sizeof tiles - 1)]);
    }
  if (one_in (digger, 10))
    caves_fill (digger->level, KARST_START_COLUMN + pick (digger, 0, 1), 0, 1, 1, WALL);
}

static void
scatter_objects (const Digger *digger)
{
  KarstLevel *level = digger->level;
  const KarstCell stray = pick_open_cell (digger);
  const KarstCell station = one_in (digger, 5)
                                ? (KarstCell){ pick (digger, 10, 20), KARST_EXIT_ROW }
                                : pick_open_cell (digger);
  const int altitude = station.row * CELL_SIZE + pick (digger, -5, 5);

  for (int i = pick (digger, 0, 2); i > 0; i--)
    {
      const KarstCell cell = one_in (digger, 20) ? pick_cell (digger) : pick_open_cell (digger);

      caves_add_worker (level, cell.column, cell.row);
    }
  if (one_in (digger, 3))
    add_ladder (digger, stray.column, stray.row + 1, stray.row + pick (digger, 2, 6));
  if (one_in (digger, 2))
    level->stations[level->n_stations++] =
        (KarstBerth){ station.column, CLAMP (altitude, 0, MAX_ALTITUDE) };
}

void
small_cave_init (KarstLevel *level, int seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  const Digger digger = { level, random };

  karst_level_init (level, "Small");
  level->boss = KARST_BOSS_NEVER;
  level->tank = pick (&digger, 1, 11);
  caves_fill (level, 0, 0, KARST_COLUMNS, KARST_ROWS, one_in (&digger, 2) ? ROCK : WALL);
  dig_to_exit (&digger);
  if (one_in (&digger, 2))
    {
      const KarstCell fork = pick_open_cell (&digger);

      dig (&digger, fork, pick_cell (&digger));
    }
  if (one_in (&digger, 2))
    add_cellar (&digger);
  scatter_objects (&digger);
  scatter_tiles (&digger);
}
