/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "base/error.h"
#include "formats/export.h"
#include "formats/pictures/cut.h"
#include "formats/pictures/item.h"
#include "formats/pictures/sheet-import.h"
#include "formats/teletext/teletext.h"
#include "render/level.h"
#include "render/screen.h"

static bool
is_png (GBytes *contents, const KarstImportOptions *options)
{
  return karst_format_starts_with (contents, "\x89PNG");
}

static gboolean
read_screen (KarstImport *import, const KarstPixels *pixels, GError **error)
{
  int n_clashes;

  if (pixels->width != KARST_SCREEN_WIDTH || pixels->height != KARST_SCREEN_HEIGHT)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the picture is %d×%d, and a loading screen must be %d×%d"),
                       pixels->width, pixels->height, KARST_SCREEN_WIDTH, KARST_SCREEN_HEIGHT);

  g_autoptr (KarstSheet) sheet = karst_cut_colours (pixels, &n_clashes, NULL);

  karst_sheet_import_screen (import, sheet);
  if (n_clashes > 0)
    karst_import_note (import,
                       _ ("Cells that lost colours, as each can have two, of one brightness: %d."),
                       n_clashes);
  return TRUE;
}

static gboolean
read_png (KarstImport *import, GBytes *contents, GError **error)
{
  g_autoptr (KarstPixels) pixels =
      karst_pixels_new_from_png (contents, KARST_MAX_IMPORT_SIZE, error);

  if (pixels == NULL)
    return FALSE;
  if (import->options.part == KARST_PART_SCREEN)
    return read_screen (import, pixels, error);
  if (import->options.part == KARST_PART_SPRITES)
    return karst_item_import (import, pixels, error);

  g_autoptr (KarstSheet) sheet = karst_cut_shapes (pixels, error);

  return sheet != NULL && karst_sheet_import (import, sheet, error);
}

static KarstPixels *
render (KarstExport *export, GError **error)
{
  const KarstProject *project = export->project;
  const KarstLevel *level = &project->levels[export->options.level];
  const KarstPart part = export->options.part;
  const KarstLevelLook look = {
    .tiles = KARST_OPAQUE,
    .objects = part == KARST_PART_LEVEL ? KARST_OPAQUE : 0,
  };

  if (part == KARST_PART_TELETEXT)
    {
      const KarstPage page = karst_export_get_page (export);

      return karst_page_render (&page);
    }
  if (part == KARST_PART_TILES)
    return karst_sheet_render_bank (karst_art_tile_set (&project->art, level), level->colour);
  if (part == KARST_PART_SPRITES)
    return karst_item_render (&project->art, level, export->options.item, error);
  if (part == KARST_PART_SCREEN)
    return karst_render_screen (project->loading_screen);
  return karst_render_columns (project, level, &look, 0, KARST_COLUMNS);
}

static GBytes *
write_png (KarstExport *export, GError **error)
{
  g_autoptr (KarstPixels) pixels = render (export, error);

  return pixels != NULL ? karst_pixels_to_png (pixels, error) : NULL;
}

const KarstFormat karst_format_png = {
  .extension = "png",
  .title = N_ ("Picture"),
  .flags = KARST_FORMAT_ORIGIN | KARST_FORMAT_PLACE,
  .export_parts = KARST_PARTS (LEVEL) | KARST_SHEET_PARTS | KARST_PARTS (SCREEN)
                  | KARST_PARTS (TELETEXT) | KARST_PARTS (SPRITES),
  .write = write_png,
  .import_parts = KARST_SHEET_PARTS | KARST_PARTS (SCREEN) | KARST_PARTS (SPRITES),
  .recognise = is_png,
  .read = read_png,
};
