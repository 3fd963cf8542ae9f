/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/import.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "base/error.h"
#include "base/file.h"
#include "base/number.h"
#include "cli/command.h"
#include "formats/project/file.h"

static gboolean
parse_origin (KarstImportOptions *options, const char *text, GError **error)
{
  g_auto (GStrv) numbers = g_strsplit (text, ",", -1);

  if (g_strv_length (numbers) == 2
      && karst_number_parse (g_strstrip (numbers[0]), -G_MAXINT16, G_MAXINT16,
                             &options->origin_column, NULL)
      && karst_number_parse (g_strstrip (numbers[1]), -G_MAXINT16, G_MAXINT16, &options->origin_row,
                             NULL))
    return TRUE;
  return karst_fail (error, KARST_ERROR_USAGE, _ ("--origin is a column and a row, as in 16,0"));
}

static gboolean
parse_place (KarstImportOptions *options, const char *text, GError **error)
{
  options->placing =
      g_ascii_strcasecmp (text, "free") == 0 ? KARST_PLACE_WHERE_FREE : KARST_PLACE_AT;
  return options->placing == KARST_PLACE_WHERE_FREE
         || karst_number_parse (text, 0, KARST_TILES - 1, &options->place, NULL)
         || karst_fail (error, KARST_ERROR_USAGE,
                        _ ("--at is a tile’s number from 0 to 255, or “free”"));
}

/* What the source is, and so which options apply, is known only once it has been read. */
static gboolean
check_applied (const KarstImport *import, const KarstImportOptions *options, GError **error)
{
  const KarstFormatFlags flags = import->format->flags;
  const bool is_game = import->parts & KARST_PARTS (GAME);
  const bool is_placed = import->parts == KARST_PARTS (TILES) && (flags & KARST_FORMAT_PLACE);
  const bool has_colours =
      (flags & KARST_FORMAT_COLOURS) && !(import->parts & KARST_PARTS (SCREEN));
  const struct
  {
    const char *name;
    bool is_given;
    bool applies;
  } checks[] = {
    { "--level", options->has_level, !is_game },
    { "--profile", options->profile != NULL, is_game },
    { "--layer", options->layer != NULL, flags & KARST_FORMAT_LAYERS },
    { "--origin", options->origin_column != 0 || options->origin_row != 0,
      flags & KARST_FORMAT_ORIGIN },
    { "--cut", options->cut, flags & KARST_FORMAT_LAYERS },
    { "--swap-paper", options->swap_paper,
      has_colours && !(import->parts & KARST_PARTS (SPRITES)) },
    { "--level-colour", options->level_colour, has_colours },
    { "--at", options->placing != KARST_PLACE_FROM_START, is_placed },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (checks); i++)
    if (checks[i].is_given && !checks[i].applies)
      return karst_fail (error, KARST_ERROR_USAGE, _ ("%s does not apply to this import (%s)"),
                         checks[i].name,
                         is_game ? karst_part_title (KARST_PART_GAME) : _ (import->format->title));
  return TRUE;
}

/* Each place once, though a map may have its tile in many cells. */
static void
list_clashes (const KarstImport *import, const char *source)
{
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *name = g_filename_display_name (source);

  for (guint i = 0; i < import->clashes->len; i++)
    {
      const KarstSpot *spot = &g_array_index (import->clashes, KarstClash, i).source;
      char *line = g_strdup_printf (_ ("%s: colours clash in the cell at pixel %d,%d"),
                                    spot->picture != NULL ? spot->picture : name, spot->x, spot->y);

      if (g_hash_table_add (listed, line))
        fprintf (stderr, "%s\n", line);
    }
}

static gboolean
run (GStrv argv, GError **error)
{
  KarstImportOptions options = { 0 };
  int level = G_MININT, width = G_MININT;
  gboolean cut = FALSE, swap_paper = FALSE, level_colour = FALSE;
  g_autofree char *part = NULL, *item = NULL, *at = NULL;
  g_autofree char *origin = NULL, *layer = NULL, *profile = NULL;
  const GOptionEntry entries[] = {
    KARST_PART_OPTION (&part),
    KARST_ITEM_OPTION (&item),
    { "at", 0, 0, G_OPTION_ARG_STRING, &at,
      N_ ("The number of the first tile, or “free” to replace none"), N_ ("PLACE") },
    KARST_LEVEL_OPTION (&level),
    { "width", 0, 0, G_OPTION_ARG_INT, &width, N_ ("The width of a raw map"), "W" },
    { "origin", 0, 0, G_OPTION_ARG_STRING, &origin, N_ ("Where the source’s first cell lands"),
      N_ ("COL,ROW") },
    { "layer", 0, 0, G_OPTION_ARG_STRING, &layer, N_ ("The Tiled layer to take"), N_ ("NAME") },
    { "cut", 0, 0, G_OPTION_ARG_NONE, &cut, N_ ("Cut Tiled’s larger tiles into 8×8 cells"), NULL },
    { "swap-paper", 0, 0, G_OPTION_ARG_NONE, &swap_paper, N_ ("Make each cell’s ink its paper"),
      NULL },
    { "level-colour", 0, 0, G_OPTION_ARG_NONE, &level_colour,
      N_ ("Take only the shapes, in the level’s colour"), NULL },
    { "profile", 0, 0, G_OPTION_ARG_FILENAME, &profile, N_ ("The profile of the image’s engine"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = karst_command_parse (&karst_command_import, argv, entries, 2, error);

  if (arguments == NULL || (part != NULL && !karst_part_parse (part, &options.part, error))
      || (at != NULL && !parse_place (&options, at, error))
      || (origin != NULL && !parse_origin (&options, origin, error)))
    return FALSE;
  if (level != G_MININT && level < 1)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("levels count from 1"));
  if (width != G_MININT && width < 1)
    return karst_fail (error, KARST_ERROR_USAGE, _ ("--width must be 1 or more"));
  options.has_level = level != G_MININT;
  options.level = MAX (level, 1) - 1;
  options.width = MAX (width, 0);
  options.cut = cut;
  options.swap_paper = swap_paper;
  options.level_colour = level_colour;
  options.item = item;
  options.layer = layer;
  options.profile = profile;

  g_autoptr (KarstFileLock) lock = karst_file_lock (arguments[0], error);
  g_autoptr (KarstProject) project = lock != NULL ? karst_project_load (arguments[0], error) : NULL;
  g_autoptr (KarstImport) import =
      project != NULL ? karst_import_new (project, arguments[1], &options, error) : NULL;

  if (import == NULL || !check_applied (import, &options, error)
      || !karst_project_save (import->project, arguments[0], error))
    return FALSE;
  list_clashes (import, arguments[1]);
  for (guint i = 0; i < import->notes->len; i++)
    fprintf (stderr, "%s\n", (const char *) import->notes->pdata[i]);
  return TRUE;
}

const KarstCommand karst_command_import = {
  .name = "import",
  .arguments = N_ ("PROJECT SOURCE"),
  .summary = N_ ("Bring a map, tiles, sprites, a tune, blobs or a whole cassette into a project"),
  .run = run,
};
