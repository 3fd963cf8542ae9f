/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/selecting.h"

static void
apply (KarstStroke *stroke, KarstLevel *level)
{
  const KarstRegion region =
      karst_region_of_tile (level, level->map[stroke->start.row][(uint8_t) stroke->start.column]);

  karst_stroke_select (stroke, level, &region);
}

const KarstTool karst_tool_same = {
  .id = "same",
  .title = N_ ("Same Tile"),
  .hint = KARST_SELECTING_HINT,
  .icon = "karst-same-symbolic",
  .key = "s",
  .layer = KARST_LAYER_TILES,
  .flags = KARST_TOOL_SELECTS,
  .apply = apply,
};
