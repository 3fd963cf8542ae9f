/* SPDX-License-Identifier: MIT */

/* The overlay's dissolve. */

#include "z80/engine.h"

void
overlay_dissolve (void)
{
  for (uint8_t line = 0; line < CELL_SIZE; line++)
    blend_mask[line] = overlay_shown (line);

  view_covered = !game.under_cover;
  for (uint8_t x = 0; x < SCREEN_COLUMNS; x++)
    {
      const uint8_t column = view_origin + x;
      uint8_t cover = stage.level.cover[column / 2];

      if (cover)
        view_fetch_cover (column);
      for (uint8_t row = 0; cover; row++)
        {
          if (cover & 1)
            {
              const uint8_t tile = stage.level.map[row][column];
              const uint16_t cell = CELL_AT (x, row);

              blend_cover = view_incoming[row];
              view_store (view_covered ? blend_cover : tile, cell);
              view_blend (tile, cell);
            }
          if (row & 1)
            cover >>= 1;
        }
    }
}
