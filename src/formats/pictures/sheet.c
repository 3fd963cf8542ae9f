/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/sheet.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/import.h"
#include "model/picture.h"
#include "render/screen.h"

/* Ink of its paper's colour is drawn one step of blue away, so that it can be read back. */
#define UNSEEN_DIFFERENCE 1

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

KarstSheet *
karst_sheet_new_from_bank (const KarstTileSet *set, bool with_frames)
{
  const int64_t columns = karst_bank_layout (KARST_BANK_TILES)->columns;
  int n_cells = KARST_TILES, next = KARST_TILES;

  for (int tile = 0; tile < KARST_TILES && with_frames; tile++)
    n_cells += set->animations[tile].n_frames;

  KarstSheet *sheet = karst_sheet_new (columns * KARST_TILE_SIZE,
                                       (n_cells + columns - 1) / columns * KARST_TILE_SIZE, NULL);

  sheet->has_colours = true;
  for (int tile = 0; tile < KARST_TILES; tile++)
    for (int frame = 0; frame < (with_frames ? karst_tile_set_count_frames (set, tile) : 1);
         frame++)
      {
        KarstSheetCell *cell = &sheet->cells[frame == 0 ? tile : next++];

        memcpy (cell->lines, karst_tile_set_lines (set, tile, frame), KARST_TILE_SIZE);
        cell->colour = set->colours[tile];
      }
  return sheet;
}

void
karst_sheet_set_attribute (KarstSheet *sheet, int index, uint8_t attribute)
{
  sheet->has_colours = true;
  sheet->had_flash |= attribute > KARST_MAX_ATTRIBUTE;
  sheet->cells[index].colour = KARST_OWN_COLOUR | attribute;
}

bool
karst_sheet_cell_is_blank (const KarstSheetCell *cell)
{
  return memcmp (cell->lines, (const uint8_t[KARST_TILE_SIZE]){ 0 }, KARST_TILE_SIZE) == 0;
}

KarstInkAndPaper
karst_sheet_get_drawn_colours (KarstCellColour colour, uint8_t level_colour)
{
  const uint8_t attribute = karst_cell_attribute (colour, level_colour);

  if (colour == KARST_FOLLOWS_LEVEL)
    return (KarstInkAndPaper){ karst_attribute_ink (attribute), KARST_TRANSPARENT };
  return (KarstInkAndPaper){
    karst_attribute_ink (attribute)
        ^ (karst_attribute_is_plain (attribute) ? UNSEEN_DIFFERENCE : 0),
    karst_attribute_paper (attribute),
  };
}

static void
draw_cell (KarstPixels *pixels, const KarstSheet *sheet, int index, KarstInkAndPaper colours)
{
  for (int y = 0; y < KARST_TILE_SIZE; y++)
    for (int x = 0; x < KARST_TILE_SIZE; x++)
      *karst_pixels_at (pixels, index % sheet->columns * KARST_TILE_SIZE + x,
                        index / sheet->columns * KARST_TILE_SIZE + y) =
          sheet->cells[index].lines[y] & 0x80 >> x ? colours.ink : colours.paper;
}

static KarstPixels *
make_pixels (const KarstSheet *sheet)
{
  return karst_pixels_new (sheet->columns * KARST_TILE_SIZE, sheet->rows * KARST_TILE_SIZE);
}

KarstPixels *
karst_sheet_render (const KarstSheet *sheet, uint8_t level_colour)
{
  KarstPixels *pixels = make_pixels (sheet);

  for (int i = 0; i < karst_sheet_count (sheet); i++)
    draw_cell (pixels, sheet, i,
               karst_sheet_get_drawn_colours (sheet->cells[i].colour, level_colour));
  return pixels;
}

static uint8_t
find_commonest_pen (const KarstSheet *sheet)
{
  int counts[KARST_ATTRIBUTE_PEN + 1] = { 0 };
  uint8_t commonest = 0;

  for (const KarstSheetCell *cell = sheet->cells; cell < sheet->cells + karst_sheet_count (sheet);
       cell++)
    {
      const uint8_t pen = cell->colour & KARST_ATTRIBUTE_PEN;

      if (!karst_sheet_cell_is_blank (cell) && ++counts[pen] > counts[commonest])
        commonest = pen;
    }
  return commonest;
}

KarstPixels *
karst_sheet_render_shapes (const KarstSheet *sheet)
{
  const KarstInkAndPaper colours =
      karst_sheet_get_drawn_colours (KARST_FOLLOWS_LEVEL, find_commonest_pen (sheet));
  KarstPixels *pixels = make_pixels (sheet);

  for (int i = 0; i < karst_sheet_count (sheet); i++)
    draw_cell (pixels, sheet, i, colours);
  return pixels;
}
