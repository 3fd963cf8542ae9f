/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/columns.h"

#include <string.h>

#include "model/objects.h"

#define GONE (-1)

static void
move_objects (KarstLevel *level, const int to[KARST_COLUMNS])
{
  for (KarstObjectKind kind = KARST_OBJECT_COURT; kind < KARST_N_OBJECT_KINDS; kind++)
    for (int i = karst_object_count (level, kind) - 1; i >= 0; i--)
      {
        const KarstObject object = { kind, i };
        const KarstBox box = karst_object_bounds (level, object);

        if (to[box.column] == GONE)
          karst_object_remove_record (level, object);
        else
          karst_object_move_record (level, object, (KarstCell){ to[box.column], box.row });
      }
}

/* Sends each column to its place in @to. */
static void
rearrange (KarstLevel *level, const int to[KARST_COLUMNS])
{
  const KarstLevel before = *level;

  memset (level->map, 0, sizeof level->map);
  memset (level->overlay, KARST_OVERLAY_DERIVED, sizeof level->overlay);
  for (int column = 0; column < KARST_COLUMNS; column++)
    for (int row = 0; row < KARST_ROWS && to[column] != GONE; row++)
      {
        level->map[row][to[column]] = before.map[row][column];
        if (column % 2 == 0 && row % 2 == 0)
          level->overlay[row / 2][to[column] / 2] = before.overlay[row / 2][column / 2];
      }
  move_objects (level, to);
}

void
karst_columns_insert (KarstLevel *level, uint8_t column, int count)
{
  int to[KARST_COLUMNS];

  for (int i = 0; i < KARST_COLUMNS; i++)
    to[i] = i < column ? i : i + count < KARST_COLUMNS ? i + count : GONE;
  rearrange (level, to);
}

void
karst_columns_delete (KarstLevel *level, uint8_t column, int count)
{
  int to[KARST_COLUMNS];

  for (int i = 0, kept = 0; i < KARST_COLUMNS; i++)
    to[i] = (uint8_t) (i - column) < count ? GONE : kept++;
  rearrange (level, to);
}

void
karst_columns_rotate (KarstLevel *level, int count)
{
  int to[KARST_COLUMNS];

  for (int i = 0; i < KARST_COLUMNS; i++)
    to[i] = (uint8_t) (i + count);
  rearrange (level, to);
}
