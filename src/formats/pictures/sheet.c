/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/sheet.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/import.h"
#include "model/picture.h"
#include "render/screen.h"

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

  const int columns = (int) width / KARST_TILE_SIZE, rows = (int) height / KARST_TILE_SIZE;
  KarstSheet *sheet = g_malloc0 (sizeof *sheet + sizeof *sheet->cells * columns * rows);

  sheet->columns = columns;
  sheet->rows = rows;
  return sheet;
}

bool
karst_sheet_cell_is_blank (const KarstSheetCell *cell)
{
  return memcmp (cell->lines, (const uint8_t[KARST_TILE_SIZE]){ 0 }, KARST_TILE_SIZE) == 0;
}

static uint8_t
find_commonest_pen (const KarstSheet *sheet)
{
  int counts[KARST_ATTRIBUTE_PEN + 1] = { 0 };
  uint8_t commonest = 0;

  for (const KarstSheetCell *cell = sheet->cells; cell < sheet->cells + karst_sheet_count (sheet);
       cell++)
    {
      const uint8_t pen = cell->attribute & KARST_ATTRIBUTE_PEN;

      if (!karst_sheet_cell_is_blank (cell) && ++counts[pen] > counts[commonest])
        commonest = pen;
    }
  return commonest;
}

KarstPixels *
karst_sheet_render (const KarstSheet *sheet)
{
  const KarstColour ink = karst_attribute_ink (find_commonest_pen (sheet));
  KarstPixels *pixels =
      karst_pixels_new (sheet->columns * KARST_TILE_SIZE, sheet->rows * KARST_TILE_SIZE);

  for (int y = 0; y < pixels->height; y++)
    for (int x = 0; x < pixels->width; x++)
      if (sheet->cells[y / 8 * sheet->columns + x / 8].lines[y % 8] & 0x80 >> x % 8)
        *karst_pixels_at (pixels, x, y) = ink;
  return pixels;
}

KarstPixels *
karst_sheet_render_bank (const KarstTileSet *set, uint8_t colour)
{
  const int64_t columns = karst_bank_layout (KARST_BANK_TILES)->columns;
  g_autoptr (KarstSheet) sheet =
      karst_sheet_new (columns * KARST_TILE_SIZE, KARST_TILES / columns * KARST_TILE_SIZE, NULL);

  for (int tile = 0; tile < KARST_TILES; tile++)
    {
      memcpy (sheet->cells[tile].lines, set->tiles[tile], KARST_TILE_SIZE);
      sheet->cells[tile].attribute = colour;
    }
  return karst_sheet_render (sheet);
}
