/* SPDX-License-Identifier: MIT */

/* A level as the rules read it. The layout is the same under SDCC and on the host, so the packer
 * copies these bytes into the Z80's memory as they are. The rules never write to it. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "rules/breed.h"

#define CAVE_COLUMNS 256
#define CAVE_ROWS    16
#define CELL_SIZE    8
#define RING_PIXELS  (CAVE_COLUMNS * CELL_SIZE)

/* SDCC divides a byte by a plain number as if it might be negative, at five times the cost. So a
 * divisor in code for the Z80 is unsigned, as here: the row that has line @y. */
#define ROW_OF(y) ((uint8_t) ((uint8_t) (y) / (unsigned) CELL_SIZE))

#define MAX_WORKERS     8
#define MAX_ENEMIES     16
#define MAX_STATIONS    4
#define MAX_CHECKPOINTS 4
#define MAX_PICKUPS     24
#define MAX_SWITCHES    8
#define MAX_DOORS       16
#define MAX_SIGNS       8
#define N_CHANNELS      4
#define MAX_LADDERS     32

/* From CELL_SOLID on, a cell stops the ship and carries the pilot. */
enum
{
  CELL_EMPTY,
  CELL_BACKDROP,
  CELL_HAZARD,
  CELL_SOLID,
  CELL_ROCK,
  CELL_BREAKABLE,
  CELL_PAD,
};

typedef struct
{
  uint8_t column;
  uint8_t row;
} Cell;

/* The pilot is at the top when at (x, y), and at the bottom when at (x, y + tall). */
typedef struct
{
  uint16_t x;
  uint8_t y;
  uint8_t tall;
} Ladder;

enum
{
  ENEMY_STEP = MAX_STEPS - 1, /* the bits that say where it is in its routine */
  ENEMY_SLEEPS = 1 << 4,
  ENEMY_DOWN = 1 << 5,
  ENEMY_RIGHT = 1 << 6,
  ENEMY_ALIVE = 1 << 7,
};

/* What changes in an enemy. Its Breed has the rest. z80/enemies.s reads the first three. */
typedef struct
{
  uint8_t column; /* its left one */
  uint8_t y;
  uint8_t flags;
  uint8_t moves;  /* spent on its present step */
  uint8_t reload; /* moves until a roamer may fire again */
  uint8_t wounds;
} Enemy;

/* A place of 2x2 cells: a station, a checkpoint, the start or the exit. */
typedef struct
{
  uint8_t column;
  uint8_t y;        /* of the cells */
  uint8_t altitude; /* of a ship there. A pilot's feet are level with the ship's underside */
} Berth;

/* An effect below these is a key, and is the number of its channel. */
enum
{
  EFFECT_FUEL = N_CHANNELS,
  EFFECT_SHIELD,
  EFFECT_LIFE,
  EFFECT_POINTS,
  N_EFFECTS,
};

typedef struct
{
  Cell cell;
  uint8_t effect;
  uint8_t amount;
} Pickup;

typedef struct
{
  Cell cell;
  uint8_t channel; /* from 0 */
} Switch;

typedef struct
{
  uint8_t column;
  uint8_t row;
  uint8_t width;
  uint8_t height;
  uint8_t channel; /* from 0, or NO_CHANNEL */
  uint8_t opener;  /* the shots that open it; or with a channel, whether that must be on */
} Door;

#define NO_CHANNEL N_CHANNELS

/* The designer's numbers, which are the same in every level. */
typedef struct
{
  uint16_t worker_score;
  uint16_t pickup_score;
  uint16_t boss_score;
  uint16_t level_score;
  uint8_t lives;
  uint8_t flying_speed; /* in parts of a column a tick: see COLUMN_PARTS */
  uint8_t run_up;       /* the parts that are lost after the first column */
  uint8_t climbing_speed;
  uint8_t column_cost; /* to the fuel accumulator */
  uint8_t bullet_harm;
} Rules;

#define COLUMN_PARTS 4

typedef struct
{
  uint8_t column;
  uint8_t row;
  uint8_t width; /* 0 in a level without a court */
  uint8_t height;
  Cell dock; /* the left of its two cells */
} Court;

typedef struct
{
  /* Tile 0 is always CELL_EMPTY, so a front end may put it in place of a broken cell or an open
   * door. */
  uint8_t map[CAVE_ROWS][CAVE_COLUMNS];
  uint8_t behaviours[256]; /* by tile */

  uint8_t cover[CAVE_COLUMNS / 2]; /* bit n: the overlay hides rows 2n and 2n + 1 */
  uint8_t is_last;                 /* finishing this level wins the game */
  uint8_t tank;
  uint8_t fire_rate; /* an enemy fires on this many moves in 16 */
  uint8_t boss_pace; /* what the boss's timer gains on each count */
  uint8_t on_foot;   /* there is no ship */
  uint8_t has_hazards;
  uint8_t n_guardians;
  uint8_t all_workers; /* a bit for each worker that there is, from bit 0 */
  Court court;
  Cell workers[MAX_WORKERS];
  uint8_t n_workers;
  uint8_t n_ladders;
  Ladder ladders[MAX_LADDERS];
  Rules rules;
  Breed breeds[MAX_ENEMIES];
  Enemy enemies[MAX_ENEMIES]; /* as each life finds them; all zero where there is none */
  Berth start;
  Berth exit;
  Berth stations[MAX_STATIONS];
  Berth checkpoints[MAX_CHECKPOINTS];
  Pickup pickups[MAX_PICKUPS];
  Switch switches[MAX_SWITCHES];
  Door doors[MAX_DOORS];
  Cell signs[MAX_SIGNS];
  uint8_t n_enemies;
  uint8_t n_stations;
  uint8_t n_checkpoints;
  uint8_t n_pickups;
  uint8_t n_switches;
  uint8_t n_doors;
  uint8_t n_signs;
  uint8_t spare; /* keeps the size even */
} Cave;

_Static_assert(sizeof (Cave) == 5660, "a Cave has no padding");
