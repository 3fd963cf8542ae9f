/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/tool.h"

#include "base/error.h"

const KarstTool *const karst_tools[] = {
  &karst_tool_stamp,   &karst_tool_fill,    &karst_tool_shape,  &karst_tool_eraser,
  &karst_tool_terrain, &karst_tool_select,  &karst_tool_wand,   &karst_tool_same,
  &karst_tool_ladder,  &karst_tool_overlay, &karst_tool_object, NULL,
};

const KarstTool *
karst_tool_find (const char *id)
{
  for (const KarstTool *const *tool = karst_tools; *tool != NULL; tool++)
    if (g_str_equal ((*tool)->id, id))
      return *tool;
  return karst_tools[0];
}

bool
karst_stroke_needs (KarstStroke *stroke, KarstFeature feature)
{
  const char *reason = karst_editor_why_missing (stroke->editor, feature);

  return reason == NULL || karst_fail (&stroke->error, KARST_ERROR_UNSUPPORTED, "%s", reason);
}
