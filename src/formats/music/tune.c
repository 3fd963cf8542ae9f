/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Tunes: a tracker's module, a recording of an AY chip, or typed notes. */

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"
#include "formats/import.h"
#include "model/tunes.h"
#include "music/packed-tune.h"
#include "music/psg.h"
#include "music/pt3.h"

static bool
is_named (const KarstImportOptions *options, const char *extension)
{
  const char *dot = options->path != NULL ? strrchr (options->path, '.') : NULL;

  return dot != NULL && g_ascii_strcasecmp (dot + 1, extension) == 0;
}

static char *
choose_name (const KarstImport *import)
{
  const KarstImportOptions *options = &import->options;

  if (options->item != NULL)
    return g_strdup (options->item);
  if (options->path == NULL)
    return karst_project_unused_tune_name (import->project);

  char *name = g_filename_display_basename (options->path);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}

/* Gives the index of the tune to fill, or KARST_NO_TUNE. */
static int
find_or_add (KarstImport *import, GError **error)
{
  KarstProject *project = import->project;
  g_autofree char *name = choose_name (import);

  if (karst_project_find_tune (project, name) == KARST_NO_TUNE)
    karst_project_add_tune (project, name, error);
  return karst_project_find_tune (project, name);
}

static gboolean
finish (KarstImport *import, int index, GError **error)
{
  const KarstTune *tune = &import->project->tunes[index];
  g_autoptr (KarstPackedTune) packed = karst_tune_pack (&(KarstTune){
      .notes = import->format == &karst_format_play ? tune->notes : NULL,
      .file = tune->file,
      .file_size = tune->file_size,
  });

  if (packed->error != NULL)
    {
      g_propagate_error (error, g_error_copy (packed->error));
      return FALSE;
    }
  if (import->options.has_level)
    karst_import_get_level (import)->tune = tune->name;
  if (!karst_project_plays_tune (import->project, index))
    karst_import_note (
        import,
        _ ("Nothing plays the tune “%s” yet. Call it “title” or “ending”, or give it "
           "to a level."),
        tune->name);
  import->parts = KARST_PARTS (TUNE);
  return TRUE;
}

/* Any notes stay, as the beeper's version of the tune. */
static gboolean
read_file (KarstImport *import, GBytes *contents, GError **error)
{
  size_t size;
  const uint8_t *data = g_bytes_get_data (contents, &size);

  if (size == 0)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("the file is empty"));

  const int index = find_or_add (import, error);

  return index != KARST_NO_TUNE
         && karst_project_set_tune_file (import->project, index, data, size, error)
         && finish (import, index, error);
}

/* Any file stays too, so this is also the way to give it a version for the beeper. */
static gboolean
read_notes (KarstImport *import, GBytes *contents, GError **error)
{
  g_autofree char *text = karst_text_decode (contents, error);
  const int index = text != NULL ? find_or_add (import, error) : KARST_NO_TUNE;

  if (index == KARST_NO_TUNE)
    return FALSE;

  g_autoptr (GString) notes = g_string_new (text);

  g_string_replace (notes, "\r\n", "\n", 0);
  g_strdelimit (notes->str, "\r", '\n');
  if (notes->str[strspn (notes->str, " \t\n")] == '\0')
    return karst_fail (error, KARST_ERROR_INVALID, _ ("the file is empty"));
  if (import->project->tunes[index].file != NULL)
    karst_import_note (import,
                       _ ("The tune keeps its file for the AY, and the notes are for the beeper."));
  return karst_project_set_tune_notes (import->project, index, notes->str, error)
         && finish (import, index, error);
}

static bool
is_psg (GBytes *contents, const KarstImportOptions *options)
{
  return karst_psg_recognise (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents))
         || is_named (options, "psg");
}

static bool
is_pt3 (GBytes *contents, const KarstImportOptions *options)
{
  g_autofree char *text =
      options->part == KARST_PART_TUNE ? karst_text_decode (contents, NULL) : NULL;

  return karst_pt3_recognise (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents))
         || is_named (options, "pt3") || (options->part == KARST_PART_TUNE && text == NULL);
}

static bool
is_play (GBytes *contents, const KarstImportOptions *options)
{
  return options->part == KARST_PART_TUNE || is_named (options, "play");
}

const KarstFormat karst_format_psg = {
  .extension = "psg",
  .title = N_ ("AY recording"),
  .import_parts = KARST_PARTS (TUNE),
  .recognise = is_psg,
  .read = read_file,
};

const KarstFormat karst_format_pt3 = {
  .extension = "pt3",
  .title = N_ ("Pro Tracker 3 module"),
  .import_parts = KARST_PARTS (TUNE),
  .recognise = is_pt3,
  .read = read_file,
};

const KarstFormat karst_format_play = {
  .extension = "play",
  .title = N_ ("Typed tune"),
  .import_parts = KARST_PARTS (TUNE),
  .recognise = is_play,
  .read = read_notes,
};
