/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The box that has the most deaths is the first hot spot. Those deaths are then set aside, and so
 * on. */

#include "simulation/hot-spots.h"

#include "simulation/player.h"

/* From a box's middle. */
#define REACH_COLUMNS 4
#define REACH_ROWS    2

typedef struct
{
  int deaths[KARST_ROWS][KARST_COLUMNS]; /* that are in no hot spot yet */
} Grid;

static KarstBox
box_round (KarstCell cell)
{
  const int top = MAX (cell.row - REACH_ROWS, 0);
  const int bottom = MIN (cell.row + REACH_ROWS, KARST_ROWS - 1);

  return (KarstBox){ cell.column - REACH_COLUMNS, top, 2 * REACH_COLUMNS + 1, bottom - top + 1 };
}

/* With the box's deaths, and its worst cell. */
static KarstHotSpot
count_box (const Grid *grid, KarstBox box)
{
  KarstHotSpot spot = { .enemy = -1 };
  int most = 0;

  for (int row = box.row; row < box.row + box.height; row++)
    for (int x = 0; x < box.width; x++)
      {
        const int column = (uint8_t) (box.column + x), deaths = grid->deaths[row][column];

        spot.deaths += deaths;
        spot.cell = deaths > most ? (KarstCell){ column, row } : spot.cell;
        most = MAX (most, deaths);
      }
  return spot;
}

static KarstHotSpot
find_worst (const Grid *grid, KarstBox *box)
{
  KarstHotSpot worst = { 0 };

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      {
        if (grid->deaths[row][column] == 0)
          continue;

        const KarstBox round = box_round ((KarstCell){ column, row });
        const KarstHotSpot spot = count_box (grid, round);

        if (spot.deaths > worst.deaths)
          {
            worst = spot;
            *box = round;
          }
      }
  return worst;
}

static int
find_commonest (const int *counts, int n_counts)
{
  int commonest = 0;

  for (int i = 1; i < n_counts; i++)
    commonest = counts[i] > counts[commonest] ? i : commonest;
  return commonest;
}

static void
blame (KarstHotSpot *spot, const GPtrArray *deaths)
{
  int by_peril[KARST_N_PERILS] = { 0 };
  int by_enemy[KARST_N_PERILS][1 + MAX_ENEMIES] = { 0 }; /* the first is for none */

  for (guint i = 0; i < deaths->len; i++)
    {
      const KarstDeath *death = deaths->pdata[i];

      by_peril[death->peril]++;
      by_enemy[death->peril][1 + death->enemy]++;
    }
  spot->cause = find_commonest (by_peril, KARST_N_PERILS);
  spot->enemy = find_commonest (by_enemy[spot->cause], 1 + MAX_ENEMIES) - 1;
}

/* The best to watch is in the worst cell, and comes soonest. */
static gint64
rank_example (const KarstHotSpot *spot, const KarstDeath *death)
{
  const bool is_elsewhere =
      death->cell.column != spot->cell.column || death->cell.row != spot->cell.row;

  return (gint64) is_elsewhere << 62 | (gint64) death->tick << 32 | death->player;
}

static void
pick_example (KarstHotSpot *spot, const GPtrArray *deaths)
{
  gint64 best = G_MAXINT64;

  for (guint i = 0; i < deaths->len; i++)
    {
      const KarstDeath *death = deaths->pdata[i];

      if (death->peril == spot->cause && death->enemy == spot->enemy
          && rank_example (spot, death) < best)
        {
          best = rank_example (spot, death);
          spot->player = death->player;
          spot->tick = death->tick;
        }
    }
}

static GPtrArray *
take_deaths (Grid *grid, const GArray *deaths, KarstBox box)
{
  GPtrArray *taken = g_ptr_array_new ();

  for (guint i = 0; i < deaths->len; i++)
    {
      KarstDeath *death = &g_array_index (deaths, KarstDeath, i);
      int *left = &grid->deaths[death->cell.row][death->cell.column];

      if (*left > 0 && karst_box_has (box, death->cell))
        {
          --*left;
          g_ptr_array_add (taken, death);
        }
    }
  return taken;
}

int
karst_hot_spots_find (const GArray *deaths, KarstHotSpot spots[KARST_MAX_HOT_SPOTS])
{
  Grid grid = { 0 };
  int n_spots = 0;

  for (guint i = 0; i < deaths->len; i++)
    {
      const KarstCell cell = g_array_index (deaths, KarstDeath, i).cell;

      grid.deaths[cell.row][cell.column]++;
    }
  while (n_spots < KARST_MAX_HOT_SPOTS)
    {
      KarstBox box = { 0 };
      KarstHotSpot spot = find_worst (&grid, &box);

      if (spot.deaths == 0)
        break;

      g_autoptr (GPtrArray) taken = take_deaths (&grid, deaths, box);

      blame (&spot, taken);
      pick_example (&spot, taken);
      spots[n_spots++] = spot;
    }
  return n_spots;
}
