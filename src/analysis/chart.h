/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level in one state, as the ship finds it with no enemies and no limit of time or shield.
 *
 * A spot is the ship's left column on a whole row. That loses nothing: a ship between two rows can
 * always move to either, and can do nothing there that it cannot do from one of them. So whatever
 * the chart rules out cannot happen in the game. */

#pragma once

#include "analysis/footpaths.h"

#define KARST_SPOTS (CAVE_ROWS * CAVE_COLUMNS)

/* A range, in columns, that no way is too long for. */
#define KARST_ENDLESS_RANGE (KARST_FAR - 1)

typedef enum
{
  KARST_SPOT_STATION = 1 << 0,
  KARST_SPOT_DOCK = 1 << 1,
  KARST_SPOT_EXIT = 1 << 2,
} KarstSpotFlags;

/* A cost for each spot, KARST_FAR where there is no way. */
typedef struct
{
  int32_t at[KARST_SPOTS];
} KarstSpotCosts;

typedef enum
{
  KARST_OUTWARD,  /* the cost of coming from a spot that has one */
  KARST_HOMEWARD, /* the cost of going to such a spot */
} KarstSense;

typedef struct
{
  Cave level;
  Game state;
  uint8_t moves[KARST_SPOTS];   /* the KEY_ bits of the directions that are open */
  uint8_t flags[KARST_SPOTS];   /* KarstSpotFlags */
  uint8_t workers[KARST_SPOTS]; /* those that the ship rescues there */

  /* Empty until karst_chart_add_footpaths(). */
  KarstFootpaths *paths;
  uint8_t touched[KARST_SPOTS]; /* the workers that the pilot can get to from there */
  uint8_t fetched[KARST_SPOTS]; /* those of them with a way back */
} KarstChart;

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

/* Of @level as play has left it in @state. */
KarstChart *karst_chart_new (const Cave *level, const Game *state);
void karst_chart_free (KarstChart *chart);

/* From each pad that the ship can reach from where the chart's state has it. */
void karst_chart_add_footpaths (KarstChart *chart);

bool karst_chart_is_solid (const KarstChart *chart, int column, int row);

void karst_costs_clear (KarstSpotCosts *costs);

/* Lowers each of @costs to that of the cheapest way. */
void karst_chart_spread (const KarstChart *chart, KarstSpotCosts *costs, KarstSense sense,
                         int column_cost, int row_cost);

/* The same in columns flown between refills: none is over @range, and a station has 0. */
void karst_chart_spread_fuel (const KarstChart *chart, KarstSpotCosts *costs, KarstSense sense,
                              int range);

/* The columns flown from @spot, whatever the tank holds. */
KarstSpotCosts karst_chart_distances (const KarstChart *chart, int spot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstChart, karst_chart_free)
