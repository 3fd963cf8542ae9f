/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/sheet-import.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/bank-import.h"
#include "formats/incoming-map.h"
#include "formats/pictures/item.h"
#include "render/screen.h"

/* It looks the same afterwards. A cell with nothing in it stays so. */
static void
swap_paper (const KarstSheet *sheet, KarstSheetCell *cell, uint8_t level_colour)
{
  if (sheet->has_colours && cell->colour == KARST_FOLLOWS_LEVEL && karst_sheet_cell_is_blank (cell))
    return;
  for (int y = 0; y < KARST_TILE_SIZE; y++)
    cell->lines[y] = ~cell->lines[y];
  if (sheet->has_colours)
    cell->colour =
        KARST_OWN_COLOUR | karst_attribute_swap (karst_cell_attribute (cell->colour, level_colour));
}

static bool
is_full (const KarstSheetCell *cell)
{
  uint8_t all = UINT8_MAX;

  for (int y = 0; y < KARST_TILE_SIZE; y++)
    all &= cell->lines[y];
  return all == UINT8_MAX;
}

static bool
has_level_colours (const KarstSheetCell *cell, uint8_t level_colour)
{
  const uint8_t attribute = karst_cell_attribute (cell->colour, level_colour);

  return (karst_sheet_cell_is_blank (cell)
          || karst_attribute_ink (attribute) == karst_attribute_ink (level_colour))
         && (is_full (cell)
             || karst_attribute_paper (attribute) == karst_attribute_paper (level_colour));
}

/* In a picture of many colours, a drawing that happens to be in the level's keeps them as its own.
 */
static void
follow_level_where_alike (KarstSheet *sheet, uint8_t level_colour)
{
  KarstSheetCell *const end = sheet->cells + karst_sheet_count (sheet);
  bool are_all_alike = true;

  for (const KarstSheetCell *cell = sheet->cells; cell < end; cell++)
    are_all_alike &= has_level_colours (cell, level_colour);
  for (KarstSheetCell *cell = sheet->cells; cell < end; cell++)
    if (are_all_alike
        || (karst_sheet_cell_is_blank (cell) && has_level_colours (cell, level_colour)))
      cell->colour = KARST_FOLLOWS_LEVEL;
}

static void
note_losses (KarstImport *import, const KarstSheet *sheet)
{
  if (sheet->is_approximate)
    karst_import_note (import,
                       _ ("Colours that the Spectrum lacks became the nearest that it can show."));
  if (sheet->had_flash)
    karst_import_note (import, _ ("Cells that flashed are steady."));
}

void
karst_sheet_apply_options (KarstImport *import, KarstSheet *sheet)
{
  const uint8_t level_colour = karst_import_get_level (import)->colour;

  for (int i = 0; i < karst_sheet_count (sheet) && import->options.swap_paper; i++)
    swap_paper (sheet, &sheet->cells[i], level_colour);
  if (karst_import_takes_colours (import))
    {
      follow_level_where_alike (sheet, level_colour);
      note_losses (import, sheet);
      return;
    }
  for (int i = 0; i < karst_sheet_count (sheet); i++)
    {
      sheet->cells[i].colour = KARST_FOLLOWS_LEVEL;
      sheet->cells[i].clashes = false;
    }
  if (sheet->has_colours && !import->options.level_colour)
    karst_import_note (import, _ ("Colours were left out."));
}

static KarstSpot
find_clash (const KarstSheet *sheet, int index, const char *picture)
{
  return (KarstSpot){ sheet->cells[index].clashes, picture,
                      index % sheet->columns * KARST_TILE_SIZE,
                      index / sheet->columns * KARST_TILE_SIZE };
}

KarstIncomingTile
karst_sheet_get_tile (const KarstImport *import, const KarstSheet *sheet, int index,
                      const char *picture)
{
  const bool is_chosen = import->options.swap_paper || import->options.level_colour;
  KarstIncomingTile tile = {
    .number = KARST_UNSTATED,
    .behaviour = KARST_UNSTATED,
    .detail = is_chosen            ? KARST_ART_EXACT
              : sheet->has_colours ? KARST_ART_LOOK
                                   : KARST_ART_SHAPE,
    .art.colour = sheet->cells[index].colour,
    .clash = find_clash (sheet, index, picture),
  };

  memcpy (tile.art.lines, sheet->cells[index].lines, KARST_TILE_SIZE);
  return tile;
}

static gboolean
import_tiles (KarstImport *import, const KarstSheet *sheet, GError **error)
{
  g_autofree KarstIncomingTile *tiles = g_new (KarstIncomingTile, karst_sheet_count (sheet));

  for (int i = 0; i < karst_sheet_count (sheet); i++)
    tiles[i] = karst_sheet_get_tile (import, sheet, i, NULL);
  return karst_import_tiles (import, tiles, sheet->columns, sheet->rows, error);
}

static gboolean
import_map (KarstImport *import, const KarstSheet *sheet, GError **error)
{
  g_autoptr (KarstIncomingMap) map = karst_incoming_map_new (import);
  KarstCell cell;
  int n_outside = 0;

  for (int i = 0; i < karst_sheet_count (sheet); i++)
    if (karst_import_place (import, i % sheet->columns, i / sheet->columns, &cell))
      {
        KarstIncomingTile tile = karst_sheet_get_tile (import, sheet, i, NULL);

        karst_incoming_tile_keep_harmless (&tile);
        karst_incoming_map_set (map, cell, &tile);
      }
    else
      n_outside++;
  if (karst_incoming_map_count (map) > KARST_TILES)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("the picture has %d different 8×8 cells; the limit is %d"),
                       karst_incoming_map_count (map), KARST_TILES);
  if (!karst_incoming_map_import (map, error))
    return FALSE;
  karst_import_note_outside (import, n_outside);
  karst_import_note (import, _ ("Different cells: %d. Those that are new tiles are solid."),
                     karst_incoming_map_count (map));
  import->parts |= KARST_PARTS (TILES);
  return TRUE;
}

static gboolean
import_screen (KarstImport *import, const KarstSheet *sheet, GError **error)
{
  const int width = sheet->columns * KARST_TILE_SIZE, height = sheet->rows * KARST_TILE_SIZE;
  uint8_t screen[KARST_SCREEN_SIZE];

  if (width != KARST_SCREEN_WIDTH || height != KARST_SCREEN_HEIGHT)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the picture is %d×%d, and a screen must be %d×%d"), width, height,
                       KARST_SCREEN_WIDTH, KARST_SCREEN_HEIGHT);
  for (int i = 0; i < karst_sheet_count (sheet); i++)
    {
      const KarstCell cell = { i % sheet->columns, i / sheet->columns };
      const int top = cell.row * KARST_TILE_SIZE;

      for (int y = 0; y < KARST_TILE_SIZE; y++)
        screen[karst_screen_line_offset (top + y) + cell.column] = sheet->cells[i].lines[y];
      screen[karst_screen_attribute_offset (top) + cell.column] =
          karst_cell_attribute (sheet->cells[i].colour, KARST_BRIGHT_WHITE);
      karst_import_add_clash (import, find_clash (sheet, i, NULL), cell);
    }
  note_losses (import, sheet);
  karst_import_set_screen (import, screen);
  return TRUE;
}

gboolean
karst_sheet_import (KarstImport *import, KarstSheet *sheet, GError **error)
{
  const KarstPart part = import->options.part;

  if (part == KARST_PART_SCREEN)
    return import_screen (import, sheet, error);
  if (part == KARST_PART_SPRITES)
    return karst_item_import_sheet (import, sheet, error);
  karst_sheet_apply_options (import, sheet);
  if (part == KARST_PART_MAP || (part == KARST_PART_AUTO && import->adds_level))
    return import_map (import, sheet, error);
  return import_tiles (import, sheet, error);
}
