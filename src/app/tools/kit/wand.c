/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/selecting.h"

static void
apply (KarstStroke *stroke, KarstLevel *level)
{
  const KarstRegion region = karst_region_joined (level, stroke->start);

  karst_stroke_select (stroke, level, &region);
}

const KarstTool karst_tool_wand = {
  .id = "wand",
  .title = N_ ("Wand"),
  .hint = KARST_SELECTING_HINT,
  .icon = "karst-wand-symbolic",
  .key = "w",
  .layer = KARST_LAYER_TILES,
  .flags = KARST_TOOL_SELECTS,
  .apply = apply,
};
