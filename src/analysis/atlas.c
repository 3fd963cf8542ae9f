/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/atlas.h"

/* How far from the body the pilot feels for walls, and for floors and ceilings. */
#define FELT_COLUMNS 1
#define FELT_ROWS    2

static void
add_chart (KarstAtlas *atlas, const Cave *level, const Game *state)
{
  KarstChart *chart = karst_chart_new (level, state);

  karst_chart_add_footpaths (chart);
  atlas->charts[atlas->n_charts++] = chart;
}

static bool
has_any_near (const KarstRegion *region, KarstCell cell, int columns, int rows)
{
  for (int row = cell.row - rows; row <= cell.row + rows; row++)
    for (int column = cell.column - columns; column <= cell.column + columns; column++)
      if (karst_region_has (region, (KarstCell){ column, row }))
        return true;
  return false;
}

static bool
pilot_feels_breakables (const KarstAtlas *atlas, const KarstRegion *trodden)
{
  for (int spot = 0; spot < KARST_SPOTS; spot++)
    {
      const KarstCell cell = karst_spot_cell (spot);

      if (karst_chart_is_solid (atlas->charts[0], cell.column, cell.row)
          && !karst_chart_is_solid (karst_atlas_get_most_open (atlas), cell.column, cell.row)
          && has_any_near (trodden, cell, FELT_COLUMNS, FELT_ROWS))
        return true;
    }
  return false;
}

/* The cells that are not solid, or that a ladder leads through. */
static KarstRegion
find_passages (const KarstChart *chart)
{
  const Cave *level = &chart->level;
  KarstRegion passages;

  for (int row = 0; row < CAVE_ROWS; row++)
    for (int column = 0; column < CAVE_COLUMNS; column++)
      passages.cells[row][column] = !karst_chart_is_solid (chart, column, row);
  for (const Ladder *ladder = level->ladders; ladder < level->ladders + level->n_ladders; ladder++)
    {
      const KarstRegion rungs = karst_region_box ((KarstBox){
          ladder->x / CELL_SIZE, ladder->y / CELL_SIZE, 2, ladder->tall / CELL_SIZE + 2 });

      karst_region_unite (&passages, &rungs);
    }
  return passages;
}

static void
wet_neighbours (KarstRegion *wet, const KarstRegion *passages, KarstCell cell, GArray *queue)
{
  for (int row = cell.row - 1; row <= cell.row + 1; row++)
    for (int column = cell.column - 1; column <= cell.column + 1; column++)
      {
        const KarstCell next = { (uint8_t) column, row };

        if (karst_region_has (passages, next) && !karst_region_has (wet, next))
          {
            wet->cells[next.row][next.column] = true;
            g_array_append_val (queue, next);
          }
      }
}

/* Upwards and round corners too, which is more than the pilot can do. */
static void
flood (KarstRegion *wet, const KarstRegion *passages)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (KarstCell));

  for (int spot = 0; spot < KARST_SPOTS; spot++)
    if (karst_region_has (wet, karst_spot_cell (spot)))
      wet_neighbours (wet, passages, karst_spot_cell (spot), queue);
  for (guint i = 0; i < queue->len; i++)
    wet_neighbours (wet, passages, g_array_index (queue, KarstCell, i), queue);
}

static uint8_t
find_uncertain_workers (const KarstAtlas *atlas)
{
  const KarstChart *chart = karst_atlas_get_most_open (atlas);
  KarstRegion wet = karst_atlas_find_trodden (atlas);
  uint8_t workers = 0;

  if (atlas->n_charts == 1 || !pilot_feels_breakables (atlas, &wet))
    return 0;

  const KarstRegion passages = find_passages (chart);

  flood (&wet, &passages);
  for (int i = 0; i < chart->level.n_workers; i++)
    {
      const KarstCell cell = { chart->level.workers[i].column, chart->level.workers[i].row };

      if (!karst_chart_is_solid (chart, cell.column, cell.row) && has_any_near (&wet, cell, 1, 1))
        workers |= 1 << i;
    }
  return workers;
}

KarstAtlas *
karst_atlas_new (const Cave *level, const Game *state)
{
  KarstAtlas *atlas = g_new0 (KarstAtlas, 1);
  Game opened = *state;

  add_chart (atlas, level, state);
  if (ask_break_court (level, &opened))
    add_chart (atlas, level, &opened);
  atlas->uncertain_workers = find_uncertain_workers (atlas);
  return atlas;
}

void
karst_atlas_free (KarstAtlas *atlas)
{
  for (int i = 0; i < atlas->n_charts; i++)
    karst_chart_free (atlas->charts[i]);
  g_free (atlas);
}

const KarstChart *
karst_atlas_get_most_open (const KarstAtlas *atlas)
{
  return atlas->charts[atlas->n_charts - 1];
}

bool
karst_atlas_leads_on (const KarstAtlas *atlas, int index, int spot)
{
  return index + 1 < atlas->n_charts && (atlas->charts[index]->flags[spot] & KARST_SPOT_DOCK);
}

KarstRegion
karst_atlas_find_trodden (const KarstAtlas *atlas)
{
  KarstRegion trodden = { 0 };

  for (int i = 0; i < atlas->n_charts; i++)
    karst_region_unite (&trodden, &atlas->charts[i]->paths->trodden);
  return trodden;
}
