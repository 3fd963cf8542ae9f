/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "app/tools/placing.h"

/* The ship and the exit, which look like objects but are none. */
static const KarstBox fixtures[] = {
  { KARST_START_COLUMN, 0, .width = 2, .height = 1 },
  { KARST_START_COLUMN, KARST_EXIT_ROW, .width = 2, .height = 2 },
};

static bool
starts_on_fixture (const KarstStroke *stroke)
{
  if (karst_engine_why_missing (karst_editor_get_engine (stroke->editor), KARST_FEATURE_RULES)
      != NULL)
    return false;
  for (size_t i = 0; i < G_N_ELEMENTS (fixtures); i++)
    if (karst_box_has (fixtures[i], stroke->start))
      return true;
  return false;
}

static void
apply (KarstStroke *stroke, KarstLevel *level)
{
  const KarstObject under = karst_object_at (level, stroke->start);

  if (under.kind == KARST_OBJECT_NONE && !stroke->shift && starts_on_fixture (stroke))
    karst_stroke_explain (
        stroke,
        _ ("The start and the exit are fixed; Alt+Left and Alt+Right turn the level past them"));
  else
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
