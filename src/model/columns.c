/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/columns.h"

#include <string.h>

#include "model/object-record.h"
#include "model/overlay.h"

#define GONE (-1)

/* For an object that must not go with its column: it takes the next that is left, if any is. */
static void
keep_object (KarstLevel *level, KarstObject object, const int to[KARST_COLUMNS])
{
  const KarstBox box = karst_object_bounds (level, object);

  for (int i = 0; i < KARST_COLUMNS; i++)
    if (to[(uint8_t) (box.column + i)] != GONE)
      {
        karst_object_move_record (level, object,
                                  (KarstCell){ to[(uint8_t) (box.column + i)], box.row });
        return;
      }
}

/* An object that has a width of its own spans what is left of its columns. Any other follows its
 * left one. */
static void
move_object (KarstLevel *level, KarstObject object, const int to[KARST_COLUMNS])
{
  const KarstBox box = karst_object_bounds (level, object);
  const KarstObject part = karst_object_get_part (object);
  uint8_t left = box.column;
  uint8_t right = karst_object_kind_has_width (object.kind) ? left + box.width - 1 : left;

  while (to[left] == GONE && left != right)
    left++;
  if (to[left] == GONE)
    {
      karst_object_remove_record (level, object);
      return;
    }
  while (to[right] == GONE)
    right--;
  karst_object_resize_record (
      level, object,
      (KarstBox){ to[left], box.row, (uint8_t) (to[right] - to[left]) + 1, box.height });
  if (part.kind != KARST_OBJECT_NONE)
    keep_object (level, part, to);
}

static void
move_objects (KarstLevel *level, const int to[KARST_COLUMNS])
{
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    if (karst_object_describe (kind)->is_permanent)
      keep_object (level, (KarstObject){ kind, 0 }, to);
    else if (karst_object_describe (kind)->whole == KARST_OBJECT_NONE)
      for (int i = karst_object_count (level, kind) - 1; i >= 0; i--)
        move_object (level, (KarstObject){ kind, i }, to);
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
  const KarstEnd start = level->start, way_out = level->exit;
  int to[KARST_COLUMNS];

  for (int i = 0; i < KARST_COLUMNS; i++)
    to[i] = (uint8_t) (i + count);
  rearrange (level, to);
  level->start = start;
  level->exit = way_out;
}
