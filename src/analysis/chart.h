/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A level as the ship finds it, with no enemies and no limit of time or shield.
 *
 * A spot is the ship's left column on a whole row. That loses nothing: a ship between two rows can
 * always move to either, and can do nothing there that it cannot do from one of them. So whatever
 * the chart rules out cannot happen in the game. */

#pragma once

#include "analysis/footpaths.h"
#include "model/region.h"

#define KARST_SPOTS             (CAVE_ROWS * CAVE_COLUMNS)
#define KARST_SPOT(column, row) ((row) *CAVE_COLUMNS + (uint8_t) (column))
#define KARST_START_SPOT        KARST_SPOT (SHIP_SCREEN_COLUMN, 0)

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

typedef struct
{
  Cave level;
  uint8_t moves[KARST_SPOTS];   /* the KEY_ bits of the directions that are open */
  uint8_t flags[KARST_SPOTS];   /* KarstSpotFlags */
  uint8_t workers[KARST_SPOTS]; /* those that the ship rescues there */
  uint8_t fetched[KARST_SPOTS]; /* those that the pilot can fetch from there */
  KarstFootpaths *paths;
} KarstChart;

/* Of @level less the tiles that @state has broken. */
KarstChart *karst_chart_new (const Cave *level, const Game *state);

/* The same with every tile broken that lies in the court. NULL if that changes nothing. */
KarstChart *karst_chart_new_opened (const Cave *level);
void karst_chart_free (KarstChart *chart);

/* Fills in .fetched and .paths, for the pads that the ship can reach from the start. */
void karst_chart_add_footpaths (KarstChart *chart);

/* The cells that are not solid, or that a ladder leads through. */
KarstRegion karst_chart_find_passages (const KarstChart *chart);

void karst_costs_clear (KarstSpotCosts *costs);

/* Lowers each cost to that of the cheapest way from a spot that has one, or to such a spot. */
void karst_chart_spread_from (const KarstChart *chart, KarstSpotCosts *costs, int column, int row);
void karst_chart_spread_to (const KarstChart *chart, KarstSpotCosts *costs, int column, int row);

/* The same in columns flown, with none over a full tank's, and none at a station that is in range.
 */
void karst_chart_spread_fuel (const KarstChart *chart, KarstSpotCosts *costs, bool from);

/* The columns flown from @spot, whatever the tank holds. */
KarstSpotCosts karst_chart_distances (const KarstChart *chart, int spot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstChart, karst_chart_free)
