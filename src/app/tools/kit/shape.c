/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "app/tools/painting.h"

typedef enum
{
  RECTANGLE,
  ELLIPSE,
  LINE,
} Shape;

static const KarstToolOption shape_option = {
  .id = "shape",
  .title = N_ ("Shape"),
  .choices = { [RECTANGLE] = N_ ("Rectangle"), [ELLIPSE] = N_ ("Ellipse"), [LINE] = N_ ("Line") },
};

static const KarstToolOption filled_option = {
  .id = "filled",
  .title = N_ ("Filled"),
  .initial = TRUE,
};

static KarstRegion
make_shape (Shape shape, KarstCell from, KarstCell to)
{
  switch (shape)
    {
    case RECTANGLE:
      return karst_region_box (karst_box_between (from, to));
    case ELLIPSE:
      return karst_region_ellipse (karst_box_between (from, to));
    case LINE:
      return karst_region_line (from, to);
    }
  g_assert_not_reached ();
}

static void
apply (KarstStroke *stroke, KarstLevel *level)
{
  const KarstBox box = karst_box_between (stroke->start, stroke->cell);

  stroke->marks = make_shape (karst_tool_options_get (stroke->options, &shape_option),
                              stroke->start, stroke->cell);
  if (!karst_tool_options_get (stroke->options, &filled_option))
    stroke->marks = karst_region_outline (&stroke->marks);
  karst_stroke_cover (stroke, level, &stroke->marks, (KarstCell){ box.column, box.row });
}

const KarstTool karst_tool_shape = {
  .id = "shape",
  .title = N_ ("Shape"),
  .hint = N_ ("Drag from corner to corner"),
  .icon = "karst-shape-symbolic",
  .key = "p",
  .layer = KARST_LAYER_TILES,
  .material = KARST_MATERIAL_STAMP,
  .flags = KARST_TOOL_MASKED,
  .options = { &shape_option, &filled_option, &karst_option_random },
  .apply = apply,
};
