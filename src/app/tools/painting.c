/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/painting.h"

#include <glib/gi18n.h>

const KarstToolOption karst_option_random = {
  .id = "random",
  .title = N_ ("Random Tiles"),
  .icon = "karst-random-symbolic",
  .key = "d",
};

const KarstToolOption karst_option_size = {
  .id = "size",
  .title = N_ ("Brush Size"),
  .initial = 1,
  .min = 1,
  .max = 8,
};

KarstBox
karst_box_about (KarstCell cell, int width, int height)
{
  return (KarstBox){ cell.column - (width - 1) / 2, cell.row - (height - 1) / 2, width, height };
}

KarstRegion
karst_stroke_sweep (KarstStroke *stroke, int width, int height)
{
  KarstRegion swept = { 0 };

  for (int i = 0; i <= karst_line_steps (stroke->previous, stroke->cell); i++)
    {
      const KarstRegion dab = karst_region_box (
          karst_box_about (karst_line_cell (stroke->previous, stroke->cell, i), width, height));

      karst_region_unite (&swept, &dab);
    }
  stroke->marks =
      stroke->is_preview ? swept : karst_region_box (karst_box_about (stroke->cell, width, height));
  return swept;
}

KarstRegion
karst_stroke_sweep_square (KarstStroke *stroke)
{
  const int size = karst_tool_options_get (stroke->options, &karst_option_size);

  return karst_stroke_sweep (stroke, size, size);
}

void
karst_stroke_cover (const KarstStroke *stroke, KarstLevel *level, const KarstRegion *region,
                    KarstCell corner)
{
  const KarstStamp *stamp = karst_brush_get_stamp (stroke->brush);

  if (karst_tool_options_get (stroke->options, &karst_option_random))
    karst_stamp_scatter (stamp, level, region, stroke->seed);
  else
    karst_stamp_fill (stamp, level, region, corner);
}
