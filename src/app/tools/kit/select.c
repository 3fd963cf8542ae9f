/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/selecting.h"

/* A click alone selects nothing. */
static void
apply (KarstStroke *stroke, KarstLevel *level)
{
  const bool is_click =
      !stroke->is_preview && !karst_stroke_has_moved (stroke) && !stroke->shift && !stroke->control;
  const KarstRegion region =
      is_click ? (KarstRegion){ 0 }
               : karst_region_box (karst_box_between (stroke->start, stroke->cell));

  karst_stroke_select (stroke, level, &region);
}

const KarstTool karst_tool_select = {
  .id = "select",
  .title = N_ ("Select"),
  .hint = KARST_SELECTING_HINT,
  .icon = "karst-select-symbolic",
  .key = "r",
  .layer = KARST_LAYER_TILES,
  .flags = KARST_TOOL_SELECTS,
  .apply = apply,
};
