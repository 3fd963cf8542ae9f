/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/selecting.h"

#include "model/clip.h"

/* Gives the cells where it lands. */
static KarstRegion
move_selection (KarstStroke *stroke, KarstLevel *level)
{
  const KarstClip clip = karst_clip_from_region (level, &stroke->selection);
  const KarstCell corner = { clip.box.column + stroke->cell.column - stroke->start.column,
                             clip.box.row + stroke->cell.row - stroke->start.row };

  karst_clip_erase (level, &stroke->selection);
  return karst_clip_put (&clip, level, corner, &stroke->error);
}

void
karst_stroke_select (KarstStroke *stroke, KarstLevel *level, const KarstRegion *region)
{
  KarstRegion result = stroke->selection;

  if (stroke->is_preview)
    {
      stroke->marks = *region;
      return;
    }

  if (stroke->control)
    karst_region_subtract (&result, region);
  else if (stroke->shift)
    karst_region_unite (&result, region);
  else if (karst_stroke_has_moved (stroke) && karst_region_has (&stroke->selection, stroke->start))
    result = move_selection (stroke, level);
  else
    result = *region;
  karst_selection_set_region (karst_editor_get_selection (stroke->editor), &result);
}
