/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "app/tools/placing.h"

/* Another engine has a start and an exit of its own, so the level's are not on show. */
static void
apply (KarstStroke *stroke, KarstLevel *level)
{
  KarstObject under = karst_object_at (level, stroke->art, stroke->start);
  const KarstObjectDescriptor *descriptor = karst_object_describe (under.kind);

  if (descriptor->is_permanent
      && karst_engine_why_missing (karst_editor_get_engine (stroke->editor), descriptor->feature)
             != NULL)
    under = KARST_NO_OBJECT;
  karst_stroke_place (stroke, level, under, karst_brush_get_object_kind (stroke->brush));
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
