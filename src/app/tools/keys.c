/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/keys.h"

#include "app/tools/tool.h"

/* An option that several tools share is listed once. */
static void
add_key (GArray *keys, const char *title, const char *key, const char *prefix, const char *id)
{
  g_autofree char *action = g_strconcat (prefix, id, NULL);
  const KarstToolKey row = { title, key, g_intern_string (action) };

  for (guint i = 0; i < keys->len; i++)
    if (g_array_index (keys, KarstToolKey, i).action == row.action)
      return;
  g_array_append_val (keys, row);
}

GArray *
karst_tool_list_keys (void)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (KarstToolKey));

  for (const KarstTool *const *tool = karst_tools; *tool != NULL; tool++)
    add_key (keys, (*tool)->title, (*tool)->key, "brush.tool::", (*tool)->id);
  for (const KarstTool *const *tool = karst_tools; *tool != NULL; tool++)
    for (const KarstToolOption *const *option = (*tool)->options; *option != NULL; option++)
      if ((*option)->key != NULL)
        add_key (keys, (*option)->title, (*option)->key, "options.", (*option)->id);
  return keys;
}
