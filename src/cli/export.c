/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/export.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "base/error.h"
#include "base/number.h"
#include "cli/command.h"
#include "formats/project/file.h"

static gboolean
parse_options (KarstExportOptions *options, const char *output, const char *part,
               const char *address, GError **error)
{
  const int last_line = KARST_COLUMNS * KARST_TILE_SIZE / 2 - 1;

  if (output == NULL)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("“export” needs -o OUT"));
  if (options->line < 0 || options->line > last_line)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("%s must be from 0 to %d"), "--line",
                       last_line);
  if (address != NULL && !karst_number_parse (address, 1, UINT16_MAX, &options->address, error))
    {
      (*error)->code = KARST_ERROR_USAGE;
      g_prefix_error (error, "--address: ");
      return FALSE;
    }
  return part == NULL || karst_part_parse (part, &options->part, error);
}

static gboolean
write_export (const KarstExport *export, const char *project_path, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (karst_export_write (export, project_path, &fault))
    return TRUE;
  if (g_error_matches (fault, KARST_ERROR, KARST_ERROR_EDITED))
    return karst_fail (error, KARST_ERROR_EDITED, _ ("%s; move it, or give --force"),
                       fault->message);
  g_propagate_error (error, g_steal_pointer (&fault));
  return FALSE;
}

static gboolean
run (GStrv argv, GError **error)
{
  KarstExportOptions options = { 0 };
  int level = 1;
  gboolean hold = FALSE, force = FALSE;
  g_autofree char *output = NULL, *part = NULL, *address = NULL, *base = NULL, *demo = NULL;
  g_autofree char *item = NULL, *machine = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The file to write; its extension gives the format"), N_ ("OUT") },
    KARST_PART_OPTION (&part),
    KARST_ITEM_OPTION (&item),
    KARST_LEVEL_OPTION (&level),
    { "address", 0, 0, G_OPTION_ARG_STRING, &address, N_ ("Where the blob loads"), "A" },
    { "base", 0, 0, G_OPTION_ARG_FILENAME, &base, N_ ("The tape or snapshot to patch a copy of"),
      N_ ("IMAGE") },
    { "demo", 0, 0, G_OPTION_ARG_FILENAME, &demo, N_ ("What the game plays by itself as it starts"),
      N_ ("SCRIPT") },
    KARST_MACHINE_OPTION (&machine),
    { "line", 0, 0, G_OPTION_ARG_INT, &options.line, N_ ("Teletext’s top line"), "N" },
    { "hold-rows", 0, 0, G_OPTION_ARG_NONE, &hold,
      N_ ("Keep teletext’s top and bottom rows for the name and a gauge"), NULL },
    { "force", 0, 0, G_OPTION_ARG_NONE, &force,
      N_ ("Replace a tileset picture even if it has been edited"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = karst_command_parse (&karst_command_export, argv, entries, 1, error);
  g_autoptr (KarstProject) project = NULL;
  g_autoptr (KarstScript) script = NULL;

  if (arguments == NULL || !parse_options (&options, output, part, address, error)
      || !karst_machine_choice_parse (machine, &options.machine, error)
      || !karst_command_check_output (output, arguments[0], error)
      || (project = karst_project_load (arguments[0], error)) == NULL
      || !karst_command_check_level (project, arguments[0], level, error)
      || (demo != NULL && (script = karst_command_read_script (demo, error)) == NULL))
    return FALSE;
  options.level = level - 1;
  options.item = item;
  options.base = base;
  options.demo = script;
  options.hold_rows = hold;
  options.replace_edits = force;

  g_autoptr (KarstExport) export = karst_export_new (project, output, &options, error);

  if (export == NULL)
    g_prefix_error (error, "%s: ", output);
  if (export == NULL || !write_export (export, arguments[0], error))
    return FALSE;
  for (guint i = 0; i < export->notes->len; i++)
    puts (export->notes->pdata[i]);
  return TRUE;
}

const KarstCommand karst_command_export = {
  .name = "export",
  .arguments = N_ ("PROJECT"),
  .summary = N_ ("Write the game, a level or a part of one"),
  .run = run,
};
