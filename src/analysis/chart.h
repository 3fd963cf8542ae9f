/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level in each of its phases, as the ship finds it with no enemies and no limit of time or
 * shield.
 *
 * A spot is the ship's left column on a whole row. That loses nothing: a ship between two rows can
 * move to either, and what it can do only by dipping into a row is charted at the spot that it dips
 * from. So whatever the charts rule out cannot happen in the game. */

#pragma once

#include "analysis/deadline.h"
#include "analysis/wiring.h"

#define KARST_SPOTS (CAVE_ROWS * CAVE_COLUMNS)

/* The bit of each in a set of moves is that of its key. */
typedef enum
{
  KARST_RIGHT,
  KARST_LEFT,
  KARST_DOWN,
  KARST_UP,
  KARST_N_WAYS,
} KarstWay;

typedef enum
{
  KARST_SPOT_STATION = 1 << 0,
  KARST_SPOT_DOCK = 1 << 1,
  KARST_SPOT_EXIT = 1 << 2,
  KARST_SPOT_PAD = 1 << 3,     /* the ship can land */
  KARST_SPOT_SOLID = 1 << 4,   /* its own cell is */
  KARST_SPOT_DOORWAY = 1 << 5, /* it is in a door that it may be holding open */
} KarstSpotFlags;

/* Walls to shoot are charted as gone, and each member that lists them has a bit for each door. */
typedef struct
{
  uint32_t finds;                  /* the workers, keys and cans in reach, as KarstThings */
  uint32_t sure_finds;             /* those of them that are, whatever is open, shot or broken */
  uint16_t barriers[KARST_N_WAYS]; /* the walls that must be gone for each move */
  uint16_t screens;                /* and for anything to be in reach */
  uint16_t hits;                   /* the walls that can be shot from here */
  uint8_t moves;                   /* the KEY_ bits of the directions that are open */
  uint8_t flags;                   /* KarstSpotFlags */
  uint8_t switches;                /* the channels that can be flipped from here */
  uint8_t keys;                    /* and turned on */
  uint8_t checkpoints;             /* a bit for each that can be touched */
  uint8_t sure_checkpoint;         /* 1 + the index of the one that is, or 0 */
} KarstSpotFacts;

typedef struct
{
  KarstSpotFacts *by_phase[KARST_PHASES]; /* for those of the wiring */
  KarstPhases pads[KARST_SPOTS];          /* those in which the ship can land */
  Footing landings[KARST_SPOTS];          /* and how the pilot then steps out */
  bool works_doors[KARST_SPOTS];          /* in any phase */
} KarstCharts;

static inline int
karst_spot_at (int column, int row)
{
  return row * CAVE_COLUMNS + (uint8_t) column;
}

static inline int
karst_spot_of_ship (const Game *state)
{
  return karst_spot_at (state->ship_column, state->altitude / CELL_SIZE);
}

static inline KarstCell
karst_spot_cell (int spot)
{
  return (KarstCell){ spot % CAVE_COLUMNS, spot / CAVE_COLUMNS };
}

static inline KarstBox
karst_spot_box (int spot)
{
  return (KarstBox){ spot % CAVE_COLUMNS, spot / CAVE_COLUMNS, SHIP_COLUMNS, 1 };
}

/* Above the top row or below the bottom one, it is not from 0 to KARST_SPOTS - 1. */
static inline int
karst_spot_beside (int spot, KarstWay way)
{
  if (way >= KARST_DOWN)
    return spot + (way == KARST_DOWN ? CAVE_COLUMNS : -CAVE_COLUMNS);
  return karst_spot_at (spot + (way == KARST_RIGHT ? 1 : -1), spot / CAVE_COLUMNS);
}

static inline KarstWay
karst_way_back (KarstWay way)
{
  return way ^ 1;
}

/* Whether the ship can take the level from the phase @from to another, @to, at @spot. A touch of a
 * switch is taken to be optional: the ship can nearly always back off it, and touch it again. */
static inline bool
karst_spot_changes (const KarstSpotFacts *spot, int from, int to)
{
  return from != to && !((from ^ to) & ~(spot->switches | (spot->keys & ~from)));
}

/* NULL if the deadline passes. */
KarstCharts *karst_charts_new (const KarstWiring *wiring, const KarstDeadline *deadline);
void karst_charts_free (KarstCharts *charts);

/* One chart, of the level just as @state has it, without landings. */
KarstSpotFacts *karst_chart_new (const KarstWiring *wiring, const Game *state);

/* Adds to @reached every spot that @chart's moves lead to from those in it, once the @walls are
 * gone. Gives whether there was any. */
bool karst_chart_flood (const KarstSpotFacts *chart, uint16_t walls, bool reached[KARST_SPOTS]);

/* Sets @gaps to the columns between the ship and the enemy, at each spot from which it is in the
 * line of fire and well on the screen, and to -1 elsewhere. Gives whether there is any. */
bool karst_chart_find_sights (const KarstSpotFacts *chart, const Enemy *enemy, const Breed *breed,
                              int8_t gaps[KARST_SPOTS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstCharts, karst_charts_free)
