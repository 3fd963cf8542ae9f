/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/tools/options.h"

struct _KarstToolOptions
{
  GSimpleActionGroup parent_instance;
};

G_DEFINE_FINAL_TYPE (KarstToolOptions, karst_tool_options, G_TYPE_SIMPLE_ACTION_GROUP)

gboolean
karst_tool_option_is_choice (const KarstToolOption *option)
{
  return option->choices[0] != NULL;
}

gboolean
karst_tool_option_is_number (const KarstToolOption *option)
{
  return option->max > 0;
}

static gboolean
is_switch (const KarstToolOption *option)
{
  return !karst_tool_option_is_choice (option) && !karst_tool_option_is_number (option);
}

static GVariant *
make_state (const KarstToolOption *option, int value)
{
  if (karst_tool_option_is_number (option))
    value = CLAMP (value, option->min, option->max);
  return is_switch (option) ? g_variant_new_boolean (value) : g_variant_new_int32 (value);
}

KarstToolOptions *
karst_tool_options_new (void)
{
  return g_object_new (KARST_TYPE_TOOL_OPTIONS, NULL);
}

void
karst_tool_options_add (KarstToolOptions *self, const KarstToolOption *option)
{
  if (g_action_group_has_action (G_ACTION_GROUP (self), option->id))
    return;

  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (option->id, is_switch (option) ? NULL : G_VARIANT_TYPE_INT32,
                                    make_state (option, option->initial));

  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

int
karst_tool_options_get (KarstToolOptions *self, const KarstToolOption *option)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self), option->id);

  return is_switch (option) ? g_variant_get_boolean (state) : g_variant_get_int32 (state);
}

void
karst_tool_options_set (KarstToolOptions *self, const KarstToolOption *option, int value)
{
  g_action_group_change_action_state (G_ACTION_GROUP (self), option->id,
                                      make_state (option, value));
}

static void
karst_tool_options_class_init (KarstToolOptionsClass *klass)
{
}

static void
karst_tool_options_init (KarstToolOptions *self)
{
}
