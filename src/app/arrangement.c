/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/arrangement.h"

#include "app/widgets.h"

GSettings *
karst_arrangement_new (void)
{
  return g_settings_new (KARST_APP_ID ".arrangement");
}

static GStrv
list_keys (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  return g_settings_schema_list_keys (schema);
}

static void
on_reset (GSimpleAction *action, GVariant *parameter, gpointer unused)
{
  g_autoptr (GSettings) settings = karst_arrangement_new ();
  g_auto (GStrv) keys = list_keys (settings);

  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
}

void
karst_arrangement_install_actions (GtkWidget *window)
{
  static const GActionEntry reset = { .name = "reset", on_reset };
  GActionMap *actions = karst_add_actions (window, "arrangement", &reset, 1, NULL);
  g_autoptr (GSettings) settings = karst_arrangement_new ();
  g_auto (GStrv) keys = list_keys (settings);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, *key);

      if (g_variant_type_equal (g_action_get_state_type (action), G_VARIANT_TYPE_BOOLEAN))
        g_action_map_add_action (actions, action);
    }
}

void
karst_arrangement_bind_panel (gpointer panel, const char *key)
{
  g_autoptr (GSettings) settings = karst_arrangement_new ();

  g_settings_bind (settings, key, panel, "visible", G_SETTINGS_BIND_GET);
}

void
karst_arrangement_show_panel (const char *key)
{
  g_autoptr (GSettings) settings = karst_arrangement_new ();

  if (!g_settings_get_boolean (settings, key))
    g_settings_set_boolean (settings, key, TRUE);
}
