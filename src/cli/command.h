/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A karst-cli command is one file, which defines a KarstCommand, and one row in main.c. */

#pragma once

#include "model/project.h"

typedef struct
{
  const char *name;
  const char *arguments; /* untranslated, as in "PROJECT SOURCE" */
  const char *summary;   /* untranslated */
  /* Takes the command line from the command's name on. An error in G_OPTION_ERROR or with the code
   * KARST_ERROR_USAGE exits with 2, any other failure with 1. A command that has already reported
   * its findings may fail without setting @error. */
  gboolean (*run) (GStrv argv, GError **error);
} KarstCommand;

/* Reads the options into @entries' variables, and gives the @n_arguments that remain. */
GStrv karst_command_parse (const KarstCommand *command, GStrv argv, const GOptionEntry *entries,
                           guint n_arguments, GError **error);

/* Checks the value of --level against the project read from @path. */
gboolean karst_command_check_level (const KarstProject *project, const char *path, int number,
                                    GError **error);

extern const KarstCommand karst_command_new;
