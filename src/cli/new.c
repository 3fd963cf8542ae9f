/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "base/error.h"
#include "cli/command.h"
#include "formats/project/example.h"
#include "formats/project/file.h"

static gboolean
run (GStrv argv, GError **error)
{
  gboolean example = FALSE, blank = FALSE;
  const GOptionEntry entries[] = {
    { "example", 0, 0, G_OPTION_ARG_NONE, &example, N_ ("Start from the example's levels"), NULL },
    { "blank", 0, 0, G_OPTION_ARG_NONE, &blank,
      N_ ("Start with only the art that is needed to play"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = karst_command_parse (&karst_command_new, argv, entries, 1, error);

  if (arguments == NULL)
    return FALSE;
  if (example && blank)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("give either --example or --blank, not both"));
  if (g_file_test (arguments[0], G_FILE_TEST_EXISTS))
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("%s: the file exists already; remove it or choose another name"),
                       arguments[0]);

  g_autoptr (KarstProject) project = example ? karst_example_new ()
                                     : blank ? karst_blank_new ()
                                             : karst_starter_new ();

  return karst_project_save (project, arguments[0], error);
}

const KarstCommand karst_command_new = {
  .name = "new",
  .arguments = N_ ("PROJECT"),
  .summary = N_ ("Make a project with the default art and one empty level"),
  .run = run,
};
