/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "cli/command.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/project/file.h"

GStrv
karst_command_parse (const KarstCommand *command, GStrv argv, const GOptionEntry *entries,
                     guint n_arguments, GError **error)
{
  g_autoptr (GOptionContext) context =
      g_option_context_new (n_arguments > 0 ? _ (command->arguments) : NULL);
  g_auto (GStrv) copy = g_strdupv (argv);
  g_auto (GStrv) arguments = NULL;
  const GOptionEntry remaining[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, remaining, NULL);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &copy, error))
    return NULL;

  if (arguments == NULL)
    arguments = g_new0 (char *, 1);
  if (g_strv_length (arguments) > n_arguments)
    g_set_error (error, KARST_ERROR, KARST_ERROR_USAGE, _ ("“%s” is one argument too many"),
                 arguments[n_arguments]);
  else if (g_strv_length (arguments) < n_arguments)
    g_set_error (error, KARST_ERROR, KARST_ERROR_USAGE, _ ("“%s” needs %s"), command->name,
                 _ (command->arguments));
  else
    return g_steal_pointer (&arguments);
  return NULL;
}

gboolean
karst_command_check_level (const KarstProject *project, const char *path, int number,
                           GError **error)
{
  if (number < 1)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("levels count from 1"));
  if (number > project->n_levels)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("%s: there is no level %d; the last is %d"),
                       path, number, project->n_levels);
  return TRUE;
}

/* One that is damaged, or from a later Karst, is known by its name. */
static bool
is_project (const char *path)
{
  g_autoptr (KarstProject) project = karst_project_load (path, NULL);

  return project != NULL
         || (g_str_has_suffix (path, ".karst") && g_file_test (path, G_FILE_TEST_EXISTS));
}

gboolean
karst_command_check_output (const char *output, const char *input, GError **error)
{
  if (output != NULL && input != NULL && karst_file_is_same (output, input))
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("%s: this would overwrite the input; choose another name"), output);
  if (output != NULL && is_project (output))
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("%s: this would overwrite a project; choose another name"), output);
  return TRUE;
}

gboolean
karst_command_check_screenshot (const char *path, GError **error)
{
  return path == NULL
         || g_regex_match_simple ("\\.(png|scr)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0)
         || karst_fail (error, KARST_ERROR_USAGE,
                        _ ("%s: a screenshot’s name ends in .png or .scr"), path);
}

void
karst_command_hint_at_paging (const KarstMachineState *state)
{
  if (state->missed_paging)
    fprintf (stderr, "%s\n",
             _ ("The program tried to page memory, which a 48K cannot. If it needs a 128K, give "
                "--machine 128."));
}

char *
karst_command_read_text (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = karst_file_read (path, error);
  char *text = bytes != NULL ? karst_text_decode (bytes, error) : NULL;

  if (bytes != NULL && text == NULL)
    karst_file_prefix_error (error, path);
  return text;
}

KarstScript *
karst_command_read_script (const char *path, GError **error)
{
  g_autofree char *text = karst_command_read_text (path, error);
  KarstScript *script = text != NULL ? karst_script_parse (text, error) : NULL;

  if (text != NULL && script == NULL)
    karst_file_prefix_error (error, path);
  return script;
}
