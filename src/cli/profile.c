/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/command.h"
#include "target/builtin-profile.h"

static gboolean
run (GStrv argv, GError **error)
{
  g_auto (GStrv) arguments = karst_command_parse (&karst_command_profile, argv, NULL, 0, error);
  g_autoptr (GBytes) json = karst_builtin_profile ();

  if (arguments == NULL)
    return FALSE;
  fwrite (g_bytes_get_data (json, NULL), 1, g_bytes_get_size (json), stdout);
  return TRUE;
}

const KarstCommand karst_command_profile = {
  .name = "profile",
  .summary = N_ ("Print the built-in engine’s profile"),
  .run = run,
};
