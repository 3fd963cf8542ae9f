/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/columns.h"

#include <string.h>

#include "model/objects.h"
#include "model/overlay.h"

#define GONE (-1)

/* The court spans what is left of its columns, and its dock takes the next column that is left. */
static void
move_court (KarstLevel *level, const int to[KARST_COLUMNS])
{
  KarstCourt *court = &level->court;
  uint8_t left = court->column, right = court->column + court->width - 1;

  while (to[left] == GONE && left != right)
    left++;
  if (to[left] == GONE)
    {
      karst_object_remove_record (level, (KarstObject){ KARST_OBJECT_COURT, 0 });
      return;
    }
  while (to[right] == GONE)
    right--;
  while (to[court->dock_column] == GONE)
    court->dock_column++;
  court->column = to[left];
  court->width =
      CLAMP ((uint8_t) (to[right] - to[left]) + 1, KARST_MIN_COURT_WIDTH, KARST_SCREEN_COLUMNS);
  court->dock_column = to[court->dock_column];
}

static void
move_objects (KarstLevel *level, const int to[KARST_COLUMNS])
{
  if (level->court.present)
    move_court (level, to);
  for (KarstObjectKind kind = KARST_OBJECT_LADDER; kind < KARST_N_OBJECT_KINDS; kind++)
    for (int i = karst_object_count (level, kind) - 1; i >= 0 && kind != KARST_OBJECT_DOCK; i--)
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

KarstBox
karst_columns_widen (const KarstLevel *level, KarstBox box)
{
  if (karst_overlay_is_painted (level, NULL))
    {
      box.width = MIN ((box.width + (box.column & 1) + 1) & ~1, KARST_COLUMNS);
      box.column &= ~1;
    }
  return box;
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
