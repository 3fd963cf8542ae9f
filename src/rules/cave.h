/* SPDX-License-Identifier: MIT */

/* A level as the rules read it. The layout is the same under SDCC and on the host, so the packer
 * copies these bytes into the Z80's memory as they are. The rules never write to it. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

#define CAVE_COLUMNS 256
#define CAVE_ROWS    16
#define CELL_SIZE    8
#define RING_PIXELS  (CAVE_COLUMNS * CELL_SIZE)

#define MAX_WORKERS 8
#define MAX_ENEMIES 7
#define MAX_LADDERS 32

/* From CELL_SOLID on, a cell stops the ship and carries the pilot. */
enum
{
  CELL_EMPTY,
  CELL_BACKDROP,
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
  ENEMY_DOWN = 1 << 5,
  ENEMY_RIGHT = 1 << 6,
  ENEMY_ALIVE = 1 << 7,
};

/* 8x8 pixels. */
typedef struct
{
  uint8_t column;
  uint8_t y;
  uint8_t flags;
  uint8_t reload; /* moves until it may fire again */
} Enemy;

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
  /* Tile 0 is always CELL_EMPTY, so a front end may put it in place of a broken cell. */
  uint8_t map[CAVE_ROWS][CAVE_COLUMNS];
  uint8_t behaviours[256]; /* by tile */

  uint8_t cover[CAVE_COLUMNS / 2]; /* bit n: the overlay hides rows 2n and 2n + 1 */
  uint8_t is_last;                 /* finishing this level wins the game */
  uint8_t tank;
  uint8_t fire_rate; /* an enemy fires on this many moves in 16 */
  uint8_t boss_pace; /* what the boss's timer gains on each count */
  uint8_t has_station;
  uint8_t station_column;
  uint8_t station_altitude;
  uint8_t all_workers; /* a bit for each worker that there is, from bit 0 */
  Court court;
  Cell workers[MAX_WORKERS];
  Enemy enemies[MAX_ENEMIES]; /* as each life finds them; all zero where there is none */
  uint8_t n_workers;
  uint8_t n_ladders;
  Ladder ladders[MAX_LADDERS];
} Cave;

_Static_assert(sizeof (Cave) == 4668, "a Cave has no padding");
