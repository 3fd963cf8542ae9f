/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The tools that select. Shift adds, Control takes away, and a drag from within the selection moves
 * what it holds. */

#include <glib/gi18n.h>

#include "app/tools/tool.h"

static bool
has_moved (const KarstStroke *stroke)
{
  return karst_line_steps (stroke->start, stroke->cell) > 0;
}

static void
move_selection (KarstStroke *stroke, KarstLevel *level)
{
  const KarstClip clip = karst_clip_from_region (level, &stroke->selection);
  const KarstCell corner = { clip.box.column + stroke->cell.column - stroke->start.column,
                             clip.box.row + stroke->cell.row - stroke->start.row };

  karst_clip_erase (level, &stroke->selection);

  const KarstRegion moved = karst_clip_put (&clip, level, corner, &stroke->error);

  karst_editor_set_selection (stroke->editor, &moved);
}

static void
choose (KarstStroke *stroke, KarstLevel *level, const KarstRegion *region)
{
  const bool combines = stroke->shift || stroke->control;
  KarstRegion result = combines ? stroke->selection : *region;

  if (stroke->is_preview)
    stroke->marks = *region;
  else if (!combines && has_moved (stroke) && karst_region_has (&stroke->selection, stroke->start))
    move_selection (stroke, level);
  else
    {
      if (combines)
        (stroke->control ? karst_region_subtract : karst_region_unite) (&result, region);
      karst_editor_set_selection (stroke->editor, &result);
    }
}

/* A click alone selects nothing. */
static void
apply_select (KarstStroke *stroke, KarstLevel *level)
{
  const bool is_click =
      !stroke->is_preview && !has_moved (stroke) && !stroke->shift && !stroke->control;
  const KarstRegion region =
      is_click ? (KarstRegion){ 0 }
               : karst_region_box (karst_box_between (stroke->start, stroke->cell));

  choose (stroke, level, &region);
}

static void
apply_wand (KarstStroke *stroke, KarstLevel *level)
{
  const KarstRegion region = karst_region_joined (level, stroke->start);

  choose (stroke, level, &region);
}

static void
apply_same (KarstStroke *stroke, KarstLevel *level)
{
  const KarstRegion region =
      karst_region_of_tile (level, level->map[stroke->start.row][(uint8_t) stroke->start.column]);

  choose (stroke, level, &region);
}

const KarstTool karst_tool_select = { "select", N_ ("Select"), KARST_LAYER_TILES,
                                      KARST_TOOL_SELECTS, apply_select };
const KarstTool karst_tool_wand = { "wand", N_ ("Wand"), KARST_LAYER_TILES, KARST_TOOL_SELECTS,
                                    apply_wand };
const KarstTool karst_tool_same = { "same", N_ ("Same Tile"), KARST_LAYER_TILES, KARST_TOOL_SELECTS,
                                    apply_same };
