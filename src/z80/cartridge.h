/* SPDX-License-Identifier: MIT */

/* What the packer hands to the engine. Both sides include this, so no field has padding, and an
 * address is a uint16_t. docs/architecture.md has the memory map. */

#pragma once

#include <stddef.h>

#include "rules/cave.h"

#define MAX_LEVELS      16
#define MAX_DECOR       32
#define MAX_DECOR_SHOWN 18 /* on one screen: more would leave no cells for the things that move */
#define N_PICTURES      256
#define N_QUADS         256
#define N_POSES         11
#define LINE_LENGTH     32
#define NAME_LENGTH     20

/* A sprite's frame is a strip of bytes for its left 8 pixels, top line first, then one for its
 * right 8 if it has them. */
typedef struct
{
  uint8_t ship[2][16];
  uint8_t pilot[N_POSES][32];
  uint8_t worker[2][8];
  uint8_t enemy[4][8];
  uint8_t boss[2][16];
  uint8_t ball[8];
  uint8_t racket[3][8];
  uint8_t station[2][32];
  uint8_t exit[2][32];
  uint8_t dock[16];
  uint8_t pilot_leftward[N_POSES][32];
} Sprites;

/* An attribute for each of the above. */
typedef struct
{
  uint8_t ship, pilot, worker, enemy, boss, ball, racket, station, exit, dock;
} Colours;

enum
{
  LAUNCH_TITLE,
  LAUNCH_DEMO,     /* straight into play, and to the title afterwards */
  LAUNCH_PLAYTEST, /* straight into play, and ticking for ever */
};

/* It lies just below the code, and all that it points to lies below it. */
typedef struct
{
  /* An LZ4 block of Stage.pictures. Every such block here starts with its length, as a word. */
  uint16_t tiles;
  /* An LZ4 block of the Stage from .cover_cells on. Then a count of the cover's pictures, and for
   * each its number and its 8 bytes. */
  uint16_t levels[MAX_LEVELS];
  uint16_t demo; /* pairs of a number of ticks and their keys, ending with 0 ticks */

  uint8_t launch;
  uint8_t level;
  uint8_t scroll;
  uint8_t altitude;
  uint8_t edited; /* set from outside between two ticks: draw everything afresh */

  char title[LINE_LENGTH + 1];
  char author[LINE_LENGTH + 1];
  uint8_t unused;
  Sprites sprites;
} Cartridge;

typedef struct
{
  uint16_t frames;
  uint8_t column;
  uint8_t y;
  uint8_t colour;
  uint8_t n_frames;
} Decor;

/* The level being played. It starts on a page, and so does every table in it up to level.cover. */
typedef struct
{
  uint8_t pictures[CELL_SIZE][N_PICTURES]; /* the tiles; the cover's take numbers that are free */
  uint8_t cover_cells[CAVE_COLUMNS / 2][CAVE_ROWS / 2]; /* a quad, or 0 for no cover */
  uint8_t quads[N_QUADS][2][2];                         /* pictures, by column and row */
  Cave level;
  Decor decor[MAX_DECOR];
  uint8_t n_decor;
  uint8_t has_cover;
  uint8_t colour;
  Colours colours;
  char name[NAME_LENGTH + 1];
} Stage;

_Static_assert(sizeof (Cartridge) == 1100, "a Cartridge has no padding");
_Static_assert(sizeof (Stage) == 8990, "a Stage has no padding, and memory.inc has room for it");
_Static_assert(offsetof (Stage, level.cover) == 0x2100, "memory.inc knows this");
