/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "app/tools/placing.h"

static void
apply (KarstStroke *stroke, KarstLevel *level)
{
  karst_stroke_place (stroke, level, karst_object_at (level, stroke->start),
                      karst_brush_get_object_kind (stroke->brush));
}

const KarstTool karst_tool_object = {
  .id = "object",
  .title = N_ ("Object"),
  .hint = N_ ("Click to add, drag to move; Shift adds on top of another"),
  .icon = "karst-object-symbolic",
  .key = "o",
  .layer = KARST_LAYER_OBJECTS,
  .material = KARST_MATERIAL_OBJECT,
  .apply = apply,
};
