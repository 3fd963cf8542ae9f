/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "app/tools/painting.h"

static void
apply (KarstStroke *stroke, KarstLevel *level)
{
  const KarstRegion region = stroke->shift && karst_region_has (&stroke->selection, stroke->start)
                                 ? stroke->selection
                                 : karst_region_joined (level, stroke->start);

  stroke->marks = karst_region_line (stroke->start, stroke->start);
  karst_stroke_cover (stroke, level, &region, stroke->start);
}

const KarstTool karst_tool_fill = {
  .id = "fill",
  .title = N_ ("Fill"),
  .hint = N_ ("Shift fills the whole selection"),
  .icon = "karst-fill-symbolic",
  .key = "f",
  .layer = KARST_LAYER_TILES,
  .material = KARST_MATERIAL_STAMP,
  .flags = KARST_TOOL_MASKED,
  .options = { &karst_option_random },
  .apply = apply,
};
