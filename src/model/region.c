/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/region.h"

#include <glib.h>
#include <stdlib.h>

static const KarstCell sides[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };

static bool
is_row (int row)
{
  return row >= 0 && row < KARST_ROWS;
}

static void
add (KarstRegion *region, KarstCell cell)
{
  if (is_row (cell.row))
    region->cells[cell.row][(uint8_t) cell.column] = true;
}

KarstBox
karst_box_between (KarstCell a, KarstCell b)
{
  return (KarstBox){ MIN (a.column, b.column), MIN (a.row, b.row),
                     MIN (abs (a.column - b.column) + 1, KARST_COLUMNS), abs (a.row - b.row) + 1 };
}

bool
karst_box_has (KarstBox box, KarstCell cell)
{
  return (uint8_t) (cell.column - box.column) < box.width && cell.row >= box.row
         && cell.row < box.row + box.height;
}

bool
karst_region_has (const KarstRegion *region, KarstCell cell)
{
  return is_row (cell.row) && region->cells[cell.row][(uint8_t) cell.column];
}

KarstBox
karst_region_bounds (const KarstRegion *region)
{
  bool used[KARST_COLUMNS] = { false };
  KarstBox box = { .row = KARST_ROWS, .width = KARST_COLUMNS };

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (region->cells[row][column])
        {
          used[column] = true;
          box.row = MIN (box.row, row);
          box.height = row + 1 - box.row;
        }
  if (box.height == 0)
    return (KarstBox){ 0 };

  /* The box starts after the widest gap. Two laps find a gap that spans the seam. */
  for (int column = 0, gap = 0; column < 2 * KARST_COLUMNS; column++)
    {
      gap = used[(uint8_t) column] ? 0 : gap + 1;
      if (KARST_COLUMNS - gap < box.width)
        {
          box.width = KARST_COLUMNS - gap;
          box.column = (uint8_t) (column + 1);
        }
    }
  return box;
}

KarstRegion
karst_region_shift (const KarstRegion *region, int columns, int rows)
{
  KarstRegion shifted = { 0 };

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      if (region->cells[row][column])
        add (&shifted, (KarstCell){ column + columns, row + rows });
  return shifted;
}

void
karst_region_unite (KarstRegion *region, const KarstRegion *other)
{
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      region->cells[row][column] |= other->cells[row][column];
}

void
karst_region_subtract (KarstRegion *region, const KarstRegion *other)
{
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      region->cells[row][column] &= !other->cells[row][column];
}

int
karst_line_steps (KarstCell from, KarstCell to)
{
  return MAX (abs (to.column - from.column), abs (to.row - from.row));
}

static int
interpolate (int from, int to, int step, int steps)
{
  const int distance = (2 * abs (to - from) * step + steps) / (2 * steps);

  return to > from ? from + distance : from - distance;
}

KarstCell
karst_line_cell (KarstCell from, KarstCell to, int step)
{
  const int steps = MAX (karst_line_steps (from, to), 1);

  return (KarstCell){ interpolate (from.column, to.column, step, steps),
                      interpolate (from.row, to.row, step, steps) };
}

KarstRegion
karst_region_line (KarstCell from, KarstCell to)
{
  KarstRegion region = { 0 };

  for (int step = 0; step <= karst_line_steps (from, to); step++)
    add (&region, karst_line_cell (from, to, step));
  return region;
}

KarstRegion
karst_region_box (KarstBox box)
{
  KarstRegion region = { 0 };

  for (int y = 0; y < box.height; y++)
    for (int x = 0; x < box.width; x++)
      add (&region, (KarstCell){ box.column + x, box.row + y });
  return region;
}

KarstRegion
karst_region_ellipse (KarstBox box)
{
  KarstRegion region = { 0 };

  for (int y = 0; y < box.height; y++)
    for (int x = 0; x < box.width; x++)
      {
        /* In half cells from the centre. The middle row and column count as on the axes, so that
         * even a thin ellipse reaches all four sides of its box. */
        const int dx = abs (2 * x + 1 - box.width);
        const int dy = abs (2 * y + 1 - box.height);
        const double u = dx / (box.width - 0.5);
        const double v = dy / (box.height - 0.5);

        if (dx <= 1 || dy <= 1 || u * u + v * v <= 1)
          add (&region, (KarstCell){ box.column + x, box.row + y });
      }
  return region;
}

KarstRegion
karst_region_outline (const KarstRegion *region)
{
  KarstRegion outline = { 0 };

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      for (size_t i = 0; i < G_N_ELEMENTS (sides) && region->cells[row][column]; i++)
        if (!karst_region_has (region, (KarstCell){ column + sides[i].column, row + sides[i].row }))
          outline.cells[row][column] = true;
  return outline;
}

KarstRegion
karst_region_joined (const KarstLevel *level, KarstCell cell)
{
  const KarstRegion alike =
      karst_region_of_tile (level, level->map[cell.row][(uint8_t) cell.column]);
  KarstRegion region = { 0 };
  KarstCell waiting[KARST_ROWS * KARST_COLUMNS] = { cell };

  add (&region, cell);
  for (int n_waiting = 1; n_waiting > 0;)
    {
      const KarstCell from = waiting[--n_waiting];

      for (size_t i = 0; i < G_N_ELEMENTS (sides); i++)
        {
          const KarstCell next = { from.column + sides[i].column, from.row + sides[i].row };

          if (karst_region_has (&alike, next) && !karst_region_has (&region, next))
            {
              add (&region, next);
              waiting[n_waiting++] = next;
            }
        }
    }
  return region;
}

KarstRegion
karst_region_of_tile (const KarstLevel *level, uint8_t tile)
{
  KarstRegion region;

  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      region.cells[row][column] = level->map[row][column] == tile;
  return region;
}
