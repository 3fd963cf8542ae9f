/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/tool.h"

#include "app/tools/tool-list.h"
#include "base/error.h"

#define DECLARE(name) extern const KarstTool karst_tool_##name;
#define LIST(name)    &karst_tool_##name,

KARST_EACH_TOOL (DECLARE)

const KarstTool *const karst_tools[] = { KARST_EACH_TOOL (LIST) NULL };

const KarstTool *
karst_tool_find (const char *id)
{
  for (const KarstTool *const *tool = karst_tools; *tool != NULL; tool++)
    if (g_str_equal ((*tool)->id, id))
      return *tool;
  return karst_tools[0];
}

bool
karst_tool_has_option (const KarstTool *tool, const KarstToolOption *option)
{
  for (const KarstToolOption *const *own = tool->options; *own != NULL; own++)
    if (*own == option)
      return true;
  return false;
}

/* Cells may be selected on any layer, since that changes nothing. */
const char *
karst_tool_why_refused (const KarstTool *tool, KarstEditor *editor)
{
  const char *reason = tool->why_useless != NULL ? tool->why_useless (editor) : NULL;

  if (reason == NULL && !(tool->flags & KARST_TOOL_SELECTS))
    reason = karst_layers_why_closed (karst_editor_get_layers (editor), tool->layer);
  return reason;
}

bool
karst_stroke_has_moved (const KarstStroke *stroke)
{
  return karst_line_steps (stroke->start, stroke->cell) > 0;
}

void
karst_stroke_explain (KarstStroke *stroke, const char *reason)
{
  if (stroke->error == NULL)
    g_set_error_literal (&stroke->error, KARST_ERROR, KARST_ERROR_INVALID, reason);
}
