/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/screen-drawing.h"

#include <string.h>

#define FLASH 0x80

KarstDrawing
karst_screen_read (const KarstScreenPicture *screen)
{
  KarstDrawing drawing =
      karst_drawing_blank (KARST_SCREEN_WIDTH, KARST_SCREEN_HEIGHT, KARST_BRIGHT_WHITE);

  drawing.has_colours = true;
  for (int y = 0; y < KARST_SCREEN_HEIGHT; y++)
    {
      const uint8_t *attributes = &screen->bytes[karst_screen_attribute_offset (y)];

      memcpy (drawing.lines[y], &screen->bytes[karst_screen_line_offset (y)], KARST_SCREEN_COLUMNS);
      for (int x = 0; y % KARST_TILE_SIZE == 0 && x < KARST_SCREEN_COLUMNS; x++)
        drawing.colours[y / KARST_TILE_SIZE][x] =
            KARST_OWN_COLOUR | (screen->present ? attributes[x] : KARST_BRIGHT_WHITE);
    }
  return drawing;
}

void
karst_screen_write_drawing (KarstScreenPicture *screen, const KarstDrawing *drawing)
{
  const KarstDrawing before = karst_screen_read (screen);

  if (karst_drawing_equal (&before, drawing))
    return;

  screen->present = true;
  for (int y = 0; y < KARST_SCREEN_HEIGHT; y++)
    {
      uint8_t *attributes = &screen->bytes[karst_screen_attribute_offset (y)];

      memcpy (&screen->bytes[karst_screen_line_offset (y)], drawing->lines[y],
              KARST_SCREEN_COLUMNS);
      for (int x = 0; y % KARST_TILE_SIZE == 0 && x < KARST_SCREEN_COLUMNS; x++)
        attributes[x] =
            (attributes[x] & FLASH)
            | karst_cell_attribute (drawing->colours[y / KARST_TILE_SIZE][x], KARST_BRIGHT_WHITE);
    }
}

void
karst_screen_swap_inks (KarstScreenPicture *screen, KarstBox box)
{
  KarstDrawing drawing = karst_screen_read (screen);

  for (int row = box.row / KARST_TILE_SIZE; row * KARST_TILE_SIZE < box.row + box.height; row++)
    for (int x = box.column / KARST_TILE_SIZE; x * KARST_TILE_SIZE < box.column + box.width; x++)
      {
        drawing.colours[row][x] = KARST_OWN_COLOUR | karst_attribute_swap (drawing.colours[row][x]);
        for (int y = 0; y < KARST_TILE_SIZE; y++)
          drawing.lines[row * KARST_TILE_SIZE + y][x] ^= 0xFF;
      }
  karst_screen_write_drawing (screen, &drawing);
}
