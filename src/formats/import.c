/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/import.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/changes.h"
#include "formats/project/file.h"

KarstTileSet *
karst_import_get_tile_set (KarstImport *import)
{
  return karst_art_tile_set (&import->project->art, karst_import_get_level (import));
}

KarstLevel *
karst_import_get_level (KarstImport *import)
{
  return &import->project->levels[import->options.level];
}

void
karst_import_note (KarstImport *import, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (import->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
karst_import_add_clash (KarstImport *import, KarstSpot source, KarstCell cell)
{
  const KarstClash clash = { source, cell };

  if (source.is_set)
    g_array_append_val (import->clashes, clash);
}

bool
karst_import_takes_colours (const KarstImport *import)
{
  return !import->options.level_colour
         && karst_project_may_have (import->project, KARST_FEATURE_CELL_COLOUR);
}

void
karst_import_set_screen (KarstImport *import, const uint8_t screen[KARST_SCREEN_SIZE])
{
  karst_screen_set (&import->project->art.screens[karst_screen_find (import->options.item)],
                    screen);
  import->parts |= KARST_PARTS (SCREEN);
}

gboolean
karst_import_check_size (int64_t width, int64_t height, GError **error)
{
  if (width > KARST_MAX_IMPORT_SIZE || height > KARST_MAX_IMPORT_SIZE)
    return karst_fail (error, KARST_ERROR_LIMIT, _ ("%lld×%lld is over the limit of %d×%d"),
                       (long long) width, (long long) height, KARST_MAX_IMPORT_SIZE,
                       KARST_MAX_IMPORT_SIZE);
  return TRUE;
}

bool
karst_import_place (const KarstImport *import, int64_t x, int64_t y, KarstCell *cell)
{
  const int64_t column = x + import->options.origin_column, row = y + import->options.origin_row;

  *cell = (KarstCell){ (int) column, (int) row };
  return column >= 0 && column < KARST_COLUMNS && row >= 0 && row < KARST_ROWS;
}

void
karst_import_note_outside (KarstImport *import, int count)
{
  if (count > 0)
    karst_import_note (import,
                       ngettext ("%d cell fell outside the level’s 256×16 and was left out.",
                                 "%d cells fell outside the level’s 256×16 and were left out.",
                                 count),
                       count);
}

static gboolean
check_options (const KarstImport *import, GError **error)
{
  const KarstFormat *format = import->format;
  const KarstImportOptions *options = &import->options;
  g_autofree char *parts = karst_part_list (format->import_parts);

  if (options->part != KARST_PART_AUTO && !(format->import_parts & KARST_PART_BIT (options->part)))
    return karst_fail (error, KARST_ERROR_INVALID, _ ("this file (%s) cannot give “%s”, only: %s"),
                       _ (format->title), karst_part_id (options->part), parts);
  if (options->level > import->project->n_levels)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("there is no level %d; the last is %d"),
                       options->level + 1, import->project->n_levels);
  return TRUE;
}

/* Whatever a format has put into the project, it is accepted only as a project file would be. */
static gboolean
check_result (KarstImport *import, GError **error)
{
  g_autoptr (GBytes) file = karst_project_print (import->project);
  KarstProject *checked = karst_project_parse (file, error);

  if (checked == NULL)
    {
      g_prefix_error (error, "%s", _ ("the project would not be valid: "));
      return FALSE;
    }
  karst_project_free (import->project);
  import->project = checked;
  return TRUE;
}

KarstImport *
karst_import_new_from_bytes (const KarstProject *project, GBytes *contents,
                             const KarstImportOptions *options, GError **error)
{
  g_autoptr (KarstImport) import = g_new (KarstImport, 1);

  *import = (KarstImport){
    .format = karst_format_for_import (contents, options),
    .project = karst_project_copy (project),
    .notes = g_ptr_array_new_with_free_func (g_free),
    .clashes = g_array_new (FALSE, FALSE, sizeof (KarstClash)),
    .layers = g_ptr_array_new_with_free_func (g_free),
    .original = project,
    .options = *options,
    .adds_level = options->level == project->n_levels,
  };
  if (options->part == KARST_PART_AUTO && import->format->import_parts == KARST_PARTS (TUNE))
    import->options.part = KARST_PART_TUNE;
  if (!karst_part_decide (&import->options.part, options->item, error)
      || !check_options (import, error)
      || (import->adds_level
          && !karst_project_insert_level (import->project, options->level, NULL, error))
      || !import->format->read (import, contents, error) || !check_result (import, error))
    return NULL;
  if (import->clashes->len > 0)
    karst_import_note (import,
                       _ ("Cells that lost colours, as each can have two, of one brightness: %d."),
                       (int) import->clashes->len);
  if (!(import->parts & KARST_PARTS (GAME)))
    karst_changes_list (project, import->project, import->notes);
  return g_steal_pointer (&import);
}

KarstImport *
karst_import_new (const KarstProject *project, const char *path, const KarstImportOptions *options,
                  GError **error)
{
  g_autoptr (GBytes) contents = karst_file_read (path, error);
  g_autofree char *folder = g_path_get_dirname (path);
  KarstImportOptions complete = *options;

  if (contents == NULL)
    return NULL;
  complete.path = path;
  if (complete.folder == NULL)
    complete.folder = folder;

  KarstImport *import = karst_import_new_from_bytes (project, contents, &complete, error);

  if (import == NULL)
    karst_file_prefix_error (error, path);
  return import;
}

void
karst_import_free (KarstImport *import)
{
  karst_project_free (import->project);
  g_ptr_array_unref (import->notes);
  g_array_unref (import->clashes);
  g_ptr_array_unref (import->layers);
  g_clear_error (&import->companion_error);
  g_free (import);
}
