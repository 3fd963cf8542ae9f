/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include "app/recent.h"

#include <gio/gio.h>

#define MAX_RECENT 8

GStrv
karst_recent_list (void)
{
  g_autoptr (GSettings) settings = g_settings_new (KARST_APP_ID);
  g_auto (GStrv) all = g_settings_get_strv (settings, "recent-projects");
  g_autoptr (GStrvBuilder) existing = g_strv_builder_new ();

  for (char **path = all; *path != NULL; path++)
    if (g_file_test (*path, G_FILE_TEST_IS_REGULAR))
      g_strv_builder_add (existing, *path);
  return g_strv_builder_end (existing);
}

void
karst_recent_add (const char *path)
{
  g_autoptr (GSettings) settings = g_settings_new (KARST_APP_ID);
  g_auto (GStrv) old = g_settings_get_strv (settings, "recent-projects");
  const char *recent[MAX_RECENT + 1] = { path };

  for (int i = 0, count = 1; old[i] != NULL && count < MAX_RECENT; i++)
    if (!g_str_equal (old[i], path))
      recent[count++] = old[i];
  if (g_utf8_validate (path, -1, NULL))
    g_settings_set_strv (settings, "recent-projects", recent);
}
