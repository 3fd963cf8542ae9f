/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/sheet.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "render/screen.h"
#include "target/stage.h"

#define BANK_COLUMNS 16

KarstSheet *
karst_sheet_new (int64_t width, int64_t height, GError **error)
{
  if (!karst_import_check_size (width, height, error))
    return NULL;
  if (width <= 0 || height <= 0 || width % KARST_TILE_SIZE != 0 || height % KARST_TILE_SIZE != 0)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID,
                   _ ("the picture is %d×%d, which is not a whole number of 8×8 cells"),
                   (int) width, (int) height);
      return NULL;
    }

  KarstSheet *sheet = g_malloc0 (sizeof *sheet + width * height / KARST_TILE_SIZE);

  sheet->columns = (int) width / KARST_TILE_SIZE;
  sheet->rows = (int) height / KARST_TILE_SIZE;
  return sheet;
}

KarstPixels *
karst_sheet_render_bank (const KarstTileSet *set, uint8_t colour)
{
  KarstPixels *pixels = karst_pixels_new (BANK_COLUMNS * KARST_TILE_SIZE,
                                          KARST_TILES / BANK_COLUMNS * KARST_TILE_SIZE);

  for (int y = 0; y < pixels->height; y++)
    for (int x = 0; x < pixels->width; x++)
      if (set->tiles[y / 8 * BANK_COLUMNS + x / 8][y % 8] & 0x80 >> x % 8)
        *karst_pixels_at (pixels, x, y) = karst_attribute_ink (colour);
  return pixels;
}

void
karst_sheet_mark_shared (const KarstImport *import, bool shared[KARST_TILES])
{
  for (int i = 0; i < import->project->n_levels; i++)
    if (i != import->options.level)
      karst_stage_mark_tiles (&import->project->levels[i], shared);
}

void
karst_sheet_mark_reserved (const KarstImport *import, bool reserved[KARST_TILES])
{
  const KarstProject *project = import->project;

  reserved[0] = true;
  for (int side = 0; side < 2; side++)
    reserved[karst_art_tile_set (&project->art, &project->levels[import->options.level])
                 ->ladder.head[side]] =
        reserved[karst_art_tile_set (&project->art, &project->levels[import->options.level])
                     ->ladder.rung[side]] = true;
  karst_sheet_mark_shared (import, reserved);
}

static void
import_tiles (KarstImport *import, const KarstSheet *sheet)
{
  const int count = sheet->columns * sheet->rows;

  memcpy (karst_import_get_tile_set (import)->tiles, sheet->cells,
          MIN (count, KARST_TILES) * KARST_TILE_SIZE);
  if (count > KARST_TILES)
    karst_import_note (import, _ ("The picture has %d cells; the first 256 became the tiles."),
                       count);
  import->parts |= KARST_PARTS (TILES);
}

static int
find_tile (const KarstTileSet *set, const uint8_t *pixels)
{
  for (int tile = 0; tile < KARST_TILES; tile++)
    if (memcmp (set->tiles[tile], pixels, KARST_TILE_SIZE) == 0)
      return tile;
  return -1;
}

/* A blank place if there is one, and else one whose art no level uses. */
static int
find_vacancy (const KarstTileSet *set, const bool reserved[KARST_TILES])
{
  static const uint8_t blank[KARST_TILE_SIZE];

  for (int tile = 0; tile < 2 * KARST_TILES; tile++)
    if (!reserved[tile % KARST_TILES]
        && (tile >= KARST_TILES || memcmp (set->tiles[tile], blank, sizeof blank) == 0))
      return tile % KARST_TILES;
  return -1;
}

static const uint8_t *
cell_at (const KarstImport *import, const KarstSheet *sheet, int index)
{
  const int x = index % KARST_COLUMNS - import->options.origin_column;
  const int y = index / KARST_COLUMNS - import->options.origin_row;

  return x >= 0 && x < sheet->columns && y >= 0 && y < sheet->rows
             ? sheet->cells[y * sheet->columns + x]
             : NULL;
}

static gboolean
import_map (KarstImport *import, const KarstSheet *sheet, GError **error)
{
  KarstTileSet *set = karst_import_get_tile_set (import);
  uint8_t *map = (uint8_t *) karst_import_get_level (import)->map;
  g_autoptr (GHashTable) different = g_hash_table_new (g_int64_hash, g_int64_equal);
  bool reserved[KARST_TILES] = { false };
  int inside = 0, added = 0, tile;

  karst_sheet_mark_reserved (import, reserved);
  for (int i = 0; i < KARST_ROWS * KARST_COLUMNS; i++)
    {
      const uint8_t *pixels = cell_at (import, sheet, i);

      if (pixels == NULL)
        reserved[map[i]] = true;
      else if (g_hash_table_add (different, (gpointer) pixels)
               && (tile = find_tile (set, pixels)) >= 0)
        reserved[tile] = true;
    }

  const int count = (int) g_hash_table_size (different);

  if (count > KARST_TILES)
    return karst_fail (error, KARST_ERROR_LIMIT,
                       _ ("the picture has %d different 8×8 cells; the limit is %d"), count,
                       KARST_TILES);
  for (int i = 0; i < KARST_ROWS * KARST_COLUMNS; i++)
    {
      const uint8_t *pixels = cell_at (import, sheet, i);

      if (pixels == NULL)
        continue;
      if ((tile = find_tile (set, pixels)) < 0)
        {
          if ((tile = find_vacancy (set, reserved)) < 0)
            return karst_fail (error, KARST_ERROR_LIMIT,
                               _ ("the picture has %d different 8×8 cells, and the bank has room "
                                  "for only %d new ones beside the tiles in use"),
                               count, added);
          memcpy (set->tiles[tile], pixels, KARST_TILE_SIZE);
          set->behaviours[tile] = KARST_BEHAVIOUR_SOLID;
          reserved[tile] = true;
          added++;
        }
      map[i] = tile;
      inside++;
    }
  karst_import_note_outside (import, sheet->columns * sheet->rows - inside);
  karst_import_note (import, _ ("Different cells: %d. New tiles, all solid: %d."), count, added);
  import->parts |= KARST_PARTS (MAP) | KARST_PARTS (TILES);
  return TRUE;
}

gboolean
karst_sheet_import (KarstImport *import, const KarstSheet *sheet, GError **error)
{
  if (import->options.part == KARST_PART_MAP
      || (import->options.part == KARST_PART_AUTO && import->adds_level))
    return import_map (import, sheet, error);
  import_tiles (import, sheet);
  return TRUE;
}
