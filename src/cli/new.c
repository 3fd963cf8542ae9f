/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "base/error.h"
#include "cli/command.h"
#include "formats/project/example.h"
#include "formats/project/file.h"

static gboolean
run (GStrv argv, GError **error)
{
  gboolean example = FALSE;
  const GOptionEntry entries[] = {
    { "example", 0, 0, G_OPTION_ARG_NONE, &example, N_ ("Start from the example's levels"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = karst_command_parse (&karst_command_new, argv, entries, 1, error);

  if (arguments == NULL)
    return FALSE;
  if (g_file_test (arguments[0], G_FILE_TEST_EXISTS))
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("%s: the file exists already; remove it or choose another name"),
                       arguments[0]);

  g_autoptr (KarstProject) project = example ? karst_example_new () : karst_starter_new ();

  return karst_project_save (project, arguments[0], error);
}

const KarstCommand karst_command_new = {
  .name = "new",
  .arguments = N_ ("PROJECT"),
  .summary = N_ ("Make a project with the default art and one empty level"),
  .run = run,
};
