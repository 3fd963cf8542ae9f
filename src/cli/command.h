/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A karst-cli command is one file, which defines a KarstCommand, and one row in main.c. */

#pragma once

#include "machine/state.h"
#include "model/project.h"
#include "model/script.h"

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

/* Refuses to write @output, which may be NULL, over @input or over any project. */
gboolean karst_command_check_output (const char *output, const char *input, GError **error);

/* Errors start with the file's name. */
gboolean karst_command_check_screenshot (const char *path, GError **error);

/* Tells the user if the program has asked a 48K for what only a 128K has. */
void karst_command_hint_at_paging (const KarstMachineState *state);

char *karst_command_read_text (const char *path, GError **error);
KarstScript *karst_command_read_script (const char *path, GError **error);

#define KARST_LEVEL_OPTION(variable)                                                               \
  {                                                                                                \
    "level", 0, 0, G_OPTION_ARG_INT, variable, N_ ("The level, counting from 1"), "N"              \
  }
#define KARST_PART_OPTION(variable)                                                                \
  {                                                                                                \
    "part", 0, 0, G_OPTION_ARG_STRING, variable, N_ ("Which part, such as level, map or tiles"),   \
        N_ ("PART")                                                                                \
  }
#define KARST_MACHINE_OPTION(variable)                                                             \
  {                                                                                                \
    "machine", 0, 0, G_OPTION_ARG_STRING, variable, N_ ("The Spectrum: a 48K or a 128K"), "48|128" \
  }
#define KARST_ITEM_OPTION(variable)                                                                \
  {                                                                                                \
    "item", 0, 0, G_OPTION_ARG_STRING, variable, N_ ("Which sprite, such as ship or decor-0"),     \
        N_ ("NAME")                                                                                \
  }
#define KARST_ROM_OPTION(variable)                                                                 \
  {                                                                                                \
    "rom", 0, 0, G_OPTION_ARG_FILENAME, variable, N_ ("A ROM to use in place of OpenSE"), "ROM"    \
  }
#define KARST_SCREENSHOT_OPTION(variable)                                                          \
  {                                                                                                \
    "screenshot", 0, 0, G_OPTION_ARG_FILENAME, variable,                                           \
        N_ ("Write the last screen, as .png or .scr"), N_ ("OUT")                                  \
  }

extern const KarstCommand karst_command_new, karst_command_import, karst_command_export,
    karst_command_play, karst_command_check, karst_command_simulate, karst_command_run,
    karst_command_profile;
