/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/i18n.h"
#include "cli/command.h"

#define EXIT_USAGE 2

static const KarstCommand *const commands[] = {
  &karst_command_new,   &karst_command_import,   &karst_command_export, &karst_command_play,
  &karst_command_check, &karst_command_simulate, &karst_command_run,    &karst_command_profile,
};

static void
print_help (FILE *stream)
{
  fprintf (stream, "%s\n\n", _ ("Usage: karst-cli COMMAND [OPTION…]"));
  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-9s%s\n", commands[i]->name, _ (commands[i]->summary));
  fprintf (stream, "\n%s\n", _ ("“karst-cli COMMAND --help” lists a command's options."));
}

static int
run (const KarstCommand *command, GStrv argv)
{
  g_autofree char *name = g_strconcat ("karst-cli ", command->name, NULL);
  g_autoptr (GError) error = NULL;

  g_set_prgname (name);
  if (command->run (argv, &error))
    {
      if (fflush (stdout) == 0 && !ferror (stdout))
        return EXIT_SUCCESS;
      g_set_error (&error, KARST_ERROR, KARST_ERROR_INVALID, _ ("the output cannot be written"));
    }
  if (error == NULL)
    return EXIT_FAILURE;

  fprintf (stderr, "karst-cli: %s\n", error->message);
  if (error->domain != G_OPTION_ERROR && !g_error_matches (error, KARST_ERROR, KARST_ERROR_USAGE))
    return EXIT_FAILURE;

  fprintf (stderr, _ ("Try “%s --help”.\n"), name);
  return EXIT_USAGE;
}

int
main (int argc, char **argv)
{
  karst_i18n_init ();
  /* Karst's text is UTF-8 in any locale; under "C", GLib would refuse an accent in an option. */
  setlocale (LC_CTYPE, "C.UTF-8");

  if (argc == 2 && g_str_equal (argv[1], "--version"))
    {
      puts ("karst-cli " KARST_VERSION);
      return EXIT_SUCCESS;
    }
  if (argc == 2 && (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h")))
    {
      print_help (stdout);
      return EXIT_SUCCESS;
    }

  for (size_t i = 0; argc > 1 && i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[1], commands[i]->name))
      return run (commands[i], argv + 1);

  if (argc > 1)
    fprintf (stderr, _ ("karst-cli: “%s” is not a command\n"), argv[1]);
  print_help (stderr);
  return EXIT_USAGE;
}
