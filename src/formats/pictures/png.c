/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <glib/gi18n.h>

#include "formats/export.h"
#include "formats/pictures/cut.h"
#include "formats/pictures/font.h"
#include "formats/pictures/item.h"
#include "formats/pictures/sheet-import.h"
#include "formats/teletext/teletext.h"
#include "model/picture.h"
#include "render/level.h"
#include "render/screen.h"

static bool
is_png (GBytes *contents, const KarstImportOptions *options)
{
  return karst_format_starts_with (contents, "\x89PNG");
}

/* A bank that Karst exported may be in the ink of any level that is drawn with it. */
static uint8_t
find_level_colour (KarstImport *import, const KarstPixels *pixels)
{
  const KarstProject *project = import->project;
  const KarstLevel *level = karst_import_get_level (import);
  const int bank_size = karst_bank_layout (KARST_BANK_TILES)->columns * KARST_TILE_SIZE;

  if (import->options.part == KARST_PART_SCREEN)
    return KARST_BRIGHT_WHITE;
  if (pixels->width != bank_size || pixels->height != bank_size)
    return level->colour;

  const uint8_t drawn = karst_cut_find_level_colour (pixels, level->colour);

  for (const KarstLevel *other = project->levels; other < project->levels + project->n_levels;
       other++)
    if (other->tile_set == level->tile_set
        && karst_attribute_ink (other->colour) == karst_attribute_ink (drawn))
      return other->colour;
  return level->colour;
}

static gboolean
read_png (KarstImport *import, GBytes *contents, GError **error)
{
  g_autoptr (KarstPixels) pixels =
      karst_pixels_new_from_png (contents, KARST_MAX_IMPORT_SIZE, error);

  if (pixels == NULL)
    return FALSE;
  if (import->options.part == KARST_PART_SPRITES)
    return karst_item_import (import, pixels, error);
  if (import->options.part == KARST_PART_FONT)
    return karst_font_import_picture (import, pixels, error);

  g_autoptr (KarstSheet) sheet = karst_cut (pixels, find_level_colour (import, pixels), error);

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
    {
      g_autoptr (KarstSheet) sheet =
          karst_sheet_new_from_bank (karst_art_tile_set (&project->art, level), false);

      return karst_sheet_render (sheet, level->colour);
    }
  if (part == KARST_PART_SPRITES)
    return karst_item_render (&project->art, level, export->options.item, error);
  if (part == KARST_PART_FONT)
    return karst_font_render (&project->art.font);
  if (part == KARST_PART_SCREEN)
    return karst_render_screen (karst_export_get_screen (export)->bytes);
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
  .flags = KARST_FORMAT_ORIGIN | KARST_FORMAT_PLACE | KARST_FORMAT_COLOURS,
  .export_parts = KARST_PARTS (LEVEL) | KARST_SHEET_PARTS | KARST_PARTS (SCREEN)
                  | KARST_PARTS (TELETEXT) | KARST_PARTS (SPRITES) | KARST_PARTS (FONT),
  .write = write_png,
  .import_parts =
      KARST_SHEET_PARTS | KARST_PARTS (SCREEN) | KARST_PARTS (SPRITES) | KARST_PARTS (FONT),
  .recognise = is_png,
  .read = read_png,
};
