/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "app/tools/placing.h"

/* It passes through whatever else stands there. */
static void
apply (KarstStroke *stroke, KarstLevel *level)
{
  const KarstObject under = karst_object_at (level, stroke->art, stroke->start);

  karst_stroke_place (stroke, level, under.kind == KARST_OBJECT_LADDER ? under : KARST_NO_OBJECT,
                      KARST_OBJECT_LADDER);
}

static const char *
why_useless (KarstEditor *editor)
{
  return karst_engine_why_missing (karst_editor_get_engine (editor), KARST_FEATURE_LADDERS);
}

const KarstTool karst_tool_ladder = {
  .id = "ladder",
  .title = N_ ("Ladder"),
  .hint = N_ ("Drag from one floor to another"),
  .icon = "karst-ladder-symbolic",
  .key = "l",
  .layer = KARST_LAYER_OBJECTS,
  .apply = apply,
  .why_useless = why_useless,
};
