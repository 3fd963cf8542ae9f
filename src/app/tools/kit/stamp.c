/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "app/tools/painting.h"

/* A drag lays copies side by side, and does not smear them. */
static void
apply (KarstStroke *stroke, KarstLevel *level)
{
  const KarstStamp *stamp = karst_brush_get_stamp (stroke->brush);
  const KarstBox first = karst_box_about (stroke->start, stamp->width, stamp->height);
  const KarstRegion region = karst_tool_options_get (stroke->options, &karst_option_random)
                                 ? karst_stroke_sweep (stroke, 1, 1)
                                 : karst_stroke_sweep (stroke, stamp->width, stamp->height);

  karst_stroke_cover (stroke, level, &region, (KarstCell){ first.column, first.row });
}

const KarstTool karst_tool_stamp = {
  .id = "stamp",
  .title = N_ ("Stamp"),
  .hint = N_ ("Right-drag takes a stamp from the map"),
  .icon = "karst-stamp-symbolic",
  .key = "b",
  .layer = KARST_LAYER_TILES,
  .material = KARST_MATERIAL_STAMP,
  .flags = KARST_TOOL_BRUSH,
  .options = { &karst_option_random },
  .apply = apply,
};
