/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "app/tools/painting.h"

static void
apply (KarstStroke *stroke, KarstLevel *level)
{
  const KarstStamp air = karst_stamp_from_tile (0);
  const KarstRegion region = karst_stroke_sweep_square (stroke);

  karst_stamp_fill (&air, level, &region, stroke->start);
}

const KarstTool karst_tool_eraser = {
  .id = "eraser",
  .title = N_ ("Eraser"),
  .hint = N_ ("Erases tiles; to remove an object, select it and press Delete"),
  .icon = "karst-eraser-symbolic",
  .key = "e",
  .layer = KARST_LAYER_TILES,
  .flags = KARST_TOOL_BRUSH,
  .options = { &karst_option_size },
  .apply = apply,
};
