/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "support/puzzles.h"

#include "model/stock-enemies.h"
#include "rules/cave.h"

/* The tunnel is shut at both ends. The ship starts in its middle, and its doors are by turns to the
 * left and the right of that, each with the next one's key behind it. */
#define FIRST_COLUMN  4
#define LAST_COLUMN   251
#define MIDDLE        128
#define TUNNEL_HEIGHT 7

#define FLOOR       13
#define ROOM_WIDTH  56 /* on foot, from one door to the next */
#define BRIDGE_SPAN 8

static const int door_columns[KARST_CHANNELS] = { 88, 168, 48, 208 };
static const int key_columns[KARST_CHANNELS] = { 156, 64, 192, 20 };

typedef struct
{
  KarstLevel *level;
  GRand *random;
  int tops[KARST_COLUMNS];      /* of the tunnel */
  int channels[KARST_CHANNELS]; /* in the order in which they are needed */
} Maker;

static int
pick (const Maker *maker, int least, int most)
{
  return g_rand_int_range (maker->random, least, most + 1);
}

static int
middle_row (const Maker *maker, int column)
{
  return maker->tops[column] + TUNNEL_HEIGHT / 2;
}

static void
add_enemy (const Maker *maker, KarstStockEnemy type, int column, int row)
{
  KarstLevel *level = maker->level;

  level->enemies[level->n_enemies++] =
      (KarstEnemy){ column, row * CELL_SIZE, pick (maker, 0, 1), true, 0, type };
}

/* It is level for eight columns at a time, and a hazard on its floor leaves room to pass. */
static void
dig_tunnel (Maker *maker)
{
  int top = 4;

  for (int column = FIRST_COLUMN; column <= LAST_COLUMN; column += 8)
    {
      top += pick (maker, -2, 2);
      top = CLAMP (top, 1, KARST_ROWS - TUNNEL_HEIGHT - 1);
      caves_fill (maker->level, column, top, 8, TUNNEL_HEIGHT, AIR);
      if (pick (maker, 0, 3) == 0)
        caves_fill (maker->level, column + 1, top + TUNNEL_HEIGHT - 1, 2, 1, SPIKES);
      for (int x = 0; x < 8; x++)
        maker->tops[column + x] = top;
    }
  maker->level->start = (KarstEnd){ true, MIDDLE, middle_row (maker, MIDDLE) * CELL_SIZE, false };
  maker->level->exit =
      (KarstEnd){ true, LAST_COLUMN - 3, middle_row (maker, LAST_COLUMN) * CELL_SIZE, false };
}

static KarstDoor *
add_gate (const Maker *maker, int column, int channel)
{
  return caves_add_door (maker->level, (KarstBox){ column, maker->tops[column], 1, TUNNEL_HEIGHT },
                         channel);
}

/* None is in a gate or near the start, and each that cannot fly is on the floor or the roof. */
static void
people_tunnel (const Maker *maker, int n_enemies)
{
  for (int i = 0; i < KARST_MAX_WORKERS; i++)
    {
      const int column = 10 + 32 * i + pick (maker, 0, 1);

      caves_add_worker (maker->level, column, maker->tops[column] + TUNNEL_HEIGHT - 1);
    }
  for (int i = 0; i < n_enemies; i++)
    {
      const KarstStockEnemy type = pick (maker, KARST_STOCK_PATROL, KARST_STOCK_FALLING_ROCK);
      const int column = (i % 2 == 0 ? 14 : 150) + 8 * pick (maker, 0, 10);
      const bool is_low = type == KARST_STOCK_WALKER || type == KARST_STOCK_TURRET;

      add_enemy (maker, type, column,
                 maker->tops[column]
                     + (is_low                       ? TUNNEL_HEIGHT - 1
                        : type == KARST_STOCK_PATROL ? 2
                                                     : 0));
    }
}

static void
add_station (const Maker *maker, int column)
{
  KarstLevel *level = maker->level;

  level->stations[level->n_stations++] =
      (KarstBerth){ column, middle_row (maker, column) * CELL_SIZE };
}

/* Doors with even indices are left of the start. */
static int
column_behind (int door)
{
  return door_columns[door % KARST_CHANNELS] + (door % 2 == 0 ? -8 : 8);
}

static int
misplace (Puzzle kind, int key)
{
  if (kind == PUZZLE_OWN_DOOR)
    return column_behind (key);
  return kind == PUZZLE_CROSSED ? column_behind (key + 1) : key_columns[key];
}

static void
add_openers (const Maker *maker, Puzzle kind)
{
  const int spoilt = pick (maker, 0, KARST_CHANNELS - 2);

  for (int i = 0; i < KARST_CHANNELS; i++)
    {
      const int column = i == spoilt ? misplace (kind, i) : key_columns[i];

      add_gate (maker, door_columns[i], maker->channels[i]);
      (kind == PUZZLE_SWITCHES ? caves_add_switch : caves_add_key) (
          maker->level, column, maker->tops[column] + pick (maker, 1, 4), maker->channels[i]);
    }
}

static void
build_puzzle (Maker *maker, Puzzle kind)
{
  KarstLevel *level = maker->level;

  dig_tunnel (maker);
  add_openers (maker, kind);
  people_tunnel (maker, KARST_MAX_ENEMIES);
  level->tank = kind == PUZZLE_DRY ? 12 : kind == PUZZLE_THIRSTY ? 20 : 45;
  if (kind == PUZZLE_SWITCHES)
    add_gate (maker, 232, maker->channels[0])->inverted = true;
  if (kind == PUZZLE_DRY || kind == PUZZLE_THIRSTY)
    return;
  add_station (maker, 112);
  add_station (maker, 144);
  level->checkpoints[level->n_checkpoints++] =
      (KarstBerth){ 136, middle_row (maker, 136) * CELL_SIZE };
}

/* There and back again, which is about 360 columns on a tank of 160 and eight cans of 48. */
static void
build_shooter (Maker *maker)
{
  dig_tunnel (maker);
  people_tunnel (maker, KARST_MAX_ENEMIES - 1);
  add_enemy (maker, KARST_STOCK_GUARDIAN, 240, middle_row (maker, 240));
  maker->level->tank = 20;
  for (int i = 0; i < KARST_CHANNELS; i++)
    add_gate (maker, door_columns[i], 0);
  for (int i = 0; i < 8; i++)
    caves_add_can (maker->level, 18 + 24 * i, maker->tops[18 + 24 * i] + 1, 6);
}

/* A ledge with a ladder has the key or switch of the door or bridge at the room's far end. */
static void
build_room (const Maker *maker, int left, int channel, bool has_bridge, bool is_spoilt)
{
  KarstLevel *level = maker->level;
  const int pit = left + pick (maker, 6, 9), ledge = left + pick (maker, 14, 18);
  const int top = FLOOR - pick (maker, 5, 7), end = left + ROOM_WIDTH - BRIDGE_SPAN - 2;

  caves_fill (level, pit, FLOOR, 2, 2, AIR);
  caves_fill (level, pit, FLOOR + 1, 2, 1, SPIKES);
  caves_fill (level, ledge, top, 12, 1, WALL);
  level->ladders[level->n_ladders++] = (KarstLadder){ ledge + 1, top, FLOOR };
  caves_add_worker (level, ledge + 6, top - 1);
  caves_add_worker (level, left + 34, FLOOR - 1);
  caves_fill (level, left + 36, FLOOR - 1, 2, 1, WALL);
  add_enemy (maker, KARST_STOCK_WALKER, ledge + 10, FLOOR - 1);
  add_enemy (maker, KARST_STOCK_FALLING_ROCK, left + 41, 2);
  level->checkpoints[level->n_checkpoints++] = (KarstBerth){ left + 2, (FLOOR - 2) * CELL_SIZE };
  if (!has_bridge)
    {
      caves_add_door (level, (KarstBox){ end, 2, 1, FLOOR - 2 }, channel);
      caves_add_key (level, ledge + 10, top - 1, channel);
      return;
    }
  caves_fill (level, end, FLOOR, BRIDGE_SPAN, KARST_ROWS - FLOOR, AIR);
  caves_add_door (level, (KarstBox){ end, FLOOR, BRIDGE_SPAN, 1 }, channel)->inverted = true;
  if (is_spoilt)
    caves_add_switch (level, end + BRIDGE_SPAN + 3, FLOOR - 1, channel);
  else
    caves_add_switch (level, ledge + 10, top - 1, channel);
}

static void
build_platforms (const Maker *maker, Puzzle kind)
{
  KarstLevel *level = maker->level;
  const int bridged = pick (maker, 0, KARST_CHANNELS - 1);
  const int end = FIRST_COLUMN + KARST_CHANNELS * ROOM_WIDTH + 8;

  caves_fill (level, FIRST_COLUMN, 2, end - FIRST_COLUMN, FLOOR - 2, AIR);
  level->start = (KarstEnd){ true, FIRST_COLUMN, (FLOOR - 1) * CELL_SIZE, true };
  level->exit = (KarstEnd){ true, end - 2, (FLOOR - 2) * CELL_SIZE, false };
  for (int i = 0; i < KARST_CHANNELS; i++)
    build_room (maker, FIRST_COLUMN + i * ROOM_WIDTH, maker->channels[i],
                i == bridged || pick (maker, 0, 2) == 0, i == bridged && kind == PUZZLE_FAR_SWITCH);
}

static KarstProject *
new_project (void)
{
  KarstProject *project = caves_new ();

  project->rules = karst_rules_modern ();
  project->levels[0].boss = KARST_BOSS_NEVER;
  project->art.n_enemy_types = KARST_N_STOCK_ENEMIES;
  for (int i = 0; i < KARST_N_STOCK_ENEMIES; i++)
    karst_enemy_type_init_stock (&project->art.enemy_types[i], i);
  return project;
}

KarstProject *
puzzle_new (Puzzle kind, int seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  KarstProject *project = new_project ();
  Maker maker = { .level = &project->levels[0], .random = random };

  project->rules.flying_speed = pick (&maker, 2, KARST_TOP_FLYING_SPEED);
  project->rules.climbing_speed = pick (&maker, 2, 4);
  for (int i = 0; i < KARST_CHANNELS; i++)
    {
      const int other = pick (&maker, 0, i);

      maker.channels[i] = maker.channels[other];
      maker.channels[other] = i + 1;
    }
  caves_fill (maker.level, 0, 0, KARST_COLUMNS, KARST_ROWS, ROCK);
  if (kind >= PUZZLE_ON_FOOT)
    build_platforms (&maker, kind);
  else if (kind == PUZZLE_SHOOTER)
    build_shooter (&maker);
  else
    build_puzzle (&maker, kind);
  return project;
}

KarstVerdict
puzzle_get_verdict (Puzzle kind)
{
  if (kind <= PUZZLE_SHOOTER || kind == PUZZLE_ON_FOOT)
    return KARST_PROVED;
  return kind == PUZZLE_THIRSTY ? KARST_NEEDS_A_LIFE : KARST_IMPOSSIBLE;
}

KarstProject *
puzzle_new_at_limits (void)
{
  KarstProject *project = new_project ();
  KarstLevel *level = &project->levels[0];

  caves_add_pad_floors (level);
  for (int i = 0; i < KARST_MAX_DOORS; i++)
    caves_add_door (level, (KarstBox){ 28 + 14 * i, i % 4 * 4, 1, 3 }, i % (KARST_CHANNELS + 1));
  for (int i = 0; i < KARST_MAX_SWITCHES; i++)
    caves_add_switch (level, 35 + 28 * i, 2 + i % 4 * 4, 1 + i % KARST_CHANNELS);
  for (int i = 0; i < KARST_MAX_PICKUPS; i++)
    level->pickups[level->n_pickups++] =
        (KarstPickup){ 23 + 9 * i, 1 + i % 4 * 4, i % KARST_N_EFFECTS, 1 + i % KARST_CHANNELS, 10 };
  for (int i = 0; i < KARST_MAX_STATIONS; i++)
    {
      level->stations[level->n_stations++] = (KarstBerth){ 46 + 56 * i, (1 + i * 4) * CELL_SIZE };
      level->checkpoints[level->n_checkpoints++] =
          (KarstBerth){ 60 + 56 * i, (1 + i * 4) * CELL_SIZE };
    }
  for (int i = 0; i < KARST_MAX_ENEMIES; i++)
    level->enemies[level->n_enemies++] =
        (KarstEnemy){ 38 + 14 * i, i % 4 * 4 * CELL_SIZE, .type = i % KARST_N_STOCK_ENEMIES };
  for (int i = 0; i < KARST_MAX_SIGNS; i++)
    level->signs[level->n_signs++] = (KarstSign){ 32 + 28 * i, 2, g_intern_static_string ("Mind") };
  for (int i = 0; i < KARST_MAX_DECOR; i++)
    level->decor[level->n_decor++] = (KarstDecor){ .column = 8 * i };
  level->court = (KarstCourt){ true, 0, 4, 12, 8, 5, 13 };
  caves_fill (level, 2, 5, 8, 1, BRICK);
  caves_fill (level, 100, 2, 2, 1, SPIKES);
  return project;
}
