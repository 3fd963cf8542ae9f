/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/small-caves.h"

#define FIRST_COLUMN (-6)
#define LAST_COLUMN  22
#define LAST_ROW     (KARST_ROWS - 1)
#define CELLAR_WIDTH 5

#define HALL_END    12 /* the last column for anything in it */
#define HALL_FLOOR  12
#define HALL_HEIGHT 6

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
  const KarstEnd *start = &digger->level->start, *exit = &digger->level->exit;
  const KarstCell end = { (int8_t) exit->column + pick (digger, -1, 1),
                          exit->altitude / CELL_SIZE };

  dig (digger, (KarstCell){ (int8_t) start->column, start->altitude / CELL_SIZE }, bend);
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
  static const uint8_t tiles[] = { PAD, PAD, PAD, ROCK, BRICK, INTERIOR, SPIKES, SPIKES };

  for (int i = pick (digger, 0, 4); i > 0; i--)
    {
      const KarstCell cell = pick_cell (digger);

      caves_fill (digger->level, cell.column, cell.row, 1, 1,
                  tiles[pick (digger, 0, sizeof tiles - 1)]);
    }
  if (one_in (digger, 10))
    caves_fill (digger->level, digger->level->start.column + pick (digger, 0, 1),
                digger->level->start.altitude / CELL_SIZE, 1, 1, WALL);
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

static void
add_opener (const Digger *digger, int channel, KarstCell cell)
{
  if (one_in (digger, 2))
    caves_add_key (digger->level, cell.column, cell.row, channel);
  else
    caves_add_switch (digger->level, cell.column, cell.row, channel);
}

/* It fills the air in its box with wall, or now and then with a hazard. */
static void
add_door (const Digger *digger, KarstBox box, int channel, bool inverted)
{
  KarstLevel *level = digger->level;
  const uint8_t tile = one_in (digger, 6) ? SPIKES : WALL;

  box.row = CLAMP (box.row, 0, KARST_ROWS - box.height);
  level->doors[level->n_doors++] =
      (KarstDoor){ box.column,          box.row, box.width, box.height, channel,
                   pick (digger, 1, 2), inverted };
  for (int row = box.row; row < box.row + box.height; row++)
    for (int column = box.column; column < box.column + box.width; column++)
      if (tile_at (digger, column, row) == AIR)
        caves_fill (level, column, row, 1, 1, tile);
}

static void
scatter_things (const Digger *digger)
{
  KarstLevel *level = digger->level;

  for (int i = pick (digger, 0, 2); i > 0; i--)
    {
      const KarstCell cell = pick_open_cell (digger);
      const int channel = one_in (digger, 4) ? 0 : pick (digger, 1, 2);

      if (channel != 0 && !one_in (digger, 10))
        add_opener (digger, channel, pick_open_cell (digger));
      add_door (digger,
                (KarstBox){ cell.column, cell.row, pick (digger, 1, 2), pick (digger, 1, 2) },
                channel, channel != 0 && one_in (digger, 4));
    }
  for (int i = pick (digger, -1, 2); i > 0; i--)
    {
      const KarstCell cell = pick_open_cell (digger);
      const int effect =
          one_in (digger, 2) ? KARST_EFFECT_FUEL : pick (digger, 0, KARST_N_EFFECTS - 1);

      level->pickups[level->n_pickups++] =
          (KarstPickup){ cell.column, cell.row, effect, pick (digger, 1, 2), pick (digger, 1, 4) };
    }
  if (one_in (digger, 4))
    {
      const KarstCell cell = pick_open_cell (digger);

      level->checkpoints[level->n_checkpoints++] =
          (KarstBerth){ cell.column, cell.row * CELL_SIZE };
    }
}

static void
move_end (const Digger *digger, KarstEnd *end)
{
  const KarstCell cell = pick_cell (digger);

  end->column = cell.column;
  end->altitude =
      MIN (cell.row, KARST_EXIT_ROW) * CELL_SIZE + (one_in (digger, 4) ? pick (digger, 1, 7) : 0);
}

static void
dig_tunnels (const Digger *digger)
{
  if (one_in (digger, 3))
    {
      move_end (digger, &digger->level->start);
      move_end (digger, &digger->level->exit);
    }
  dig_to_exit (digger);
  if (one_in (digger, 2))
    {
      const KarstCell fork = pick_open_cell (digger);

      dig (digger, fork, pick_cell (digger));
    }
  if (one_in (digger, 3))
    add_cellar (digger);
  scatter_objects (digger);
  scatter_things (digger);
  scatter_tiles (digger);
}

/* Just above the floor, or a jump higher. */
static KarstCell
pick_hall_cell (const Digger *digger)
{
  const int column = pick (digger, FIRST_COLUMN, HALL_END);

  return (KarstCell){ column, HALL_FLOOR - pick (digger, 1, 4) };
}

/* A pit may be too wide to jump or too deep to leave, and may have a bridge. */
static void
dig_pit (const Digger *digger)
{
  const int column = pick (digger, FIRST_COLUMN + 3, HALL_END - 6);
  const int width = pick (digger, 2, 5), depth = pick (digger, 1, 3);

  caves_fill (digger->level, column, HALL_FLOOR, width, depth, AIR);
  if (one_in (digger, 3))
    caves_fill (digger->level, column, HALL_FLOOR + depth - 1, width, 1, SPIKES);
  if (one_in (digger, 2))
    {
      add_door (digger, (KarstBox){ column, HALL_FLOOR, width, 1 }, 2, !one_in (digger, 4));
      add_opener (digger, 2, pick_hall_cell (digger));
    }
}

/* A level without a ship. */
static void
dig_hall (const Digger *digger)
{
  KarstLevel *level = digger->level;
  const int ledge = pick (digger, FIRST_COLUMN, HALL_END - 4),
            top = HALL_FLOOR - pick (digger, 2, 4);

  caves_fill (level, FIRST_COLUMN, HALL_FLOOR - HALL_HEIGHT, HALL_END - FIRST_COLUMN + 2,
              HALL_HEIGHT, AIR);
  level->start = (KarstEnd){ true, FIRST_COLUMN + pick (digger, 0, 1),
                             (HALL_FLOOR - pick (digger, 1, 2)) * CELL_SIZE, true };
  level->exit = (KarstEnd){ true, pick (digger, HALL_END - 6, HALL_END),
                            (HALL_FLOOR - 2) * CELL_SIZE, false };
  caves_fill (level, ledge, top, 4, 1, WALL);
  if (one_in (digger, 2))
    add_ladder (digger, ledge + 1, top, HALL_FLOOR);
  dig_pit (digger);
  if (one_in (digger, 2))
    {
      const int column = pick (digger, FIRST_COLUMN + 4, HALL_END);

      add_door (digger, (KarstBox){ column, HALL_FLOOR - HALL_HEIGHT, 1, HALL_HEIGHT }, 1,
                one_in (digger, 4));
      add_opener (digger, 1, pick_hall_cell (digger));
    }
  for (int i = pick (digger, 0, 2); i > 0; i--)
    {
      const KarstCell cell = pick_open_cell (digger);

      caves_add_worker (level, cell.column, MAX (cell.row, top - 2));
    }
  if (one_in (digger, 3))
    level->checkpoints[level->n_checkpoints++] =
        (KarstBerth){ pick_hall_cell (digger).column, (HALL_FLOOR - 2) * CELL_SIZE };
}

static void
vary_rules (const Digger *digger, KarstRules *rules)
{
  *rules = karst_rules_classic ();
  if (one_in (digger, 3))
    return;
  rules->lives = pick (digger, 1, 9);
  rules->flying_speed = pick (digger, 1, KARST_TOP_FLYING_SPEED);
  rules->run_up = pick (digger, 0, 8);
  rules->climbing_speed = pick (digger, 1, 6);
  rules->columns_per_fuel = pick (digger, 2, 16);
}

void
small_cave_init (KarstProject *project, int seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  KarstLevel *level = &project->levels[0];
  const Digger digger = { level, random };

  karst_level_init (level, "Small");
  level->boss = KARST_BOSS_NEVER;
  level->tank = pick (&digger, 1, 14);
  vary_rules (&digger, &project->rules);
  caves_fill (level, 0, 0, KARST_COLUMNS, KARST_ROWS, one_in (&digger, 2) ? ROCK : WALL);
  if (one_in (&digger, 6))
    dig_hall (&digger);
  else
    dig_tunnels (&digger);
}
