/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "render/teletext.h"

#include <string.h>

#include "base/text.h"
#include "model/font.h"
#include "render/screen.h"

#define TEXT_CODE     0x80
#define GRAPHICS_CODE 0x90
#define GREEN         2
#define YELLOW        3
#define WHITE         7

#define CELL_WIDTH  12
#define CELL_HEIGHT 20

/* Mode 7 numbers its colours red 1, green 2, blue 4; the Spectrum, blue 1, red 2, green 4. */
static int
from_ink (int ink)
{
  return ink == 0 ? WHITE : ink >> 1 | (ink & 1) << 2;
}

static KarstColour
to_rgb (int colour)
{
  return karst_attribute_ink (KARST_ATTRIBUTE_BRIGHT | (colour << 1 & 6) | colour >> 2);
}

/* A reduced pixel is set when at least half of those it stands for are. */
static bool
is_inked (const KarstLevel *level, const KarstTileSet *set, int x, int y, int size)
{
  const uint8_t *tile = set->tiles[level->map[y / KARST_TILE_SIZE][x / KARST_TILE_SIZE]];
  int count = 0;

  for (int i = 0; i < size * size; i++)
    count += tile[y % KARST_TILE_SIZE + i / size] >> (7 - x % KARST_TILE_SIZE - i % size) & 1;
  return 2 * count >= size * size;
}

KarstShaft *
karst_shaft_new (const KarstLevel *level, const KarstTileSet *set, bool wide)
{
  KarstShaft *shaft = g_new0 (KarstShaft, 1);
  const int size = wide ? 1 : 2;
  const int width = KARST_ROWS * KARST_TILE_SIZE / size;
  const int margin = MAX (KARST_PAGE_WIDTH - width, 0) / 2;

  shaft->stride = MAX (width, KARST_PAGE_WIDTH) / 2;
  shaft->n_rows = KARST_COLUMNS * KARST_TILE_SIZE / size / 4;
  shaft->colour = GRAPHICS_CODE + from_ink (level->colour & KARST_ATTRIBUTE_INK);
  for (int y = 0; y < 4 * shaft->n_rows; y++)
    for (int x = margin; x < margin + width; x++)
      if (is_inked (level, set, y * size, (margin + width - 1 - x) * size, size))
        shaft->copies[0][y / 4 * shaft->stride + x / 2] |= 1 << (2 * (y % 4) + x % 2);
  karst_shaft_shift (shaft);
  return shaft;
}

void
karst_shaft_shift (KarstShaft *shaft)
{
  const uint8_t *bytes = shaft->copies[0];

  for (int i = 0; i < shaft->stride * shaft->n_rows; i++)
    {
      const uint8_t next = (i + 1) % shaft->stride != 0 ? bytes[i + 1] : 0;

      shaft->copies[1][i] = (bytes[i] >> 1 & 0x55) | (next << 1 & 0xAA);
    }
}

uint8_t
karst_sixel_character (int sum)
{
  return 0xA0 | (sum & 0x1F) | (sum & 0x20) << 1;
}

uint8_t
karst_sixel_decode (uint8_t a, uint8_t b, int alignment)
{
  return karst_sixel_character ((a | b << 8) >> 2 * alignment & 0x3F);
}

KarstPage
karst_page_decode (const KarstShaft *shaft, int x, int line)
{
  const uint8_t *bytes = shaft->copies[x % 2] + x / 2;
  KarstPage page;

  for (int row = 0; row < KARST_PAGE_ROWS; row++, line += 3)
    {
      const uint8_t *a = bytes + line / 4 % shaft->n_rows * shaft->stride;
      const uint8_t *b = bytes + (line / 4 + 1) % shaft->n_rows * shaft->stride;

      page.cells[row][0] = shaft->colour;
      for (int i = 0; i < KARST_PAGE_COLUMNS - 1; i++)
        page.cells[row][1 + i] = karst_sixel_decode (a[i], b[i], line % 4);
    }
  return page;
}

void
karst_page_hold_rows (KarstPage *page, const char *name, int fuel)
{
  enum
  {
    LABEL_SIZE = 6,
    MIDDLE_LEFT = 4,
    MIDDLE_RIGHT = 8
  };
  uint8_t *top = page->cells[0], *bottom = page->cells[KARST_PAGE_ROWS - 1];
  const int pixels = fuel * 2 * (KARST_PAGE_COLUMNS - LABEL_SIZE) / KARST_MAX_TANK;
  char text[KARST_PAGE_COLUMNS];

  /* Mode 7 has other shapes in place of ASCII's # and its last five before the small letters. */
  karst_text_to_capitals (text, sizeof text, name);
  g_strdelimit (text, "#[\\]^_", '-');
  memset (top, ' ', KARST_PAGE_COLUMNS);
  top[0] = TEXT_CODE + YELLOW;
  memcpy (top + 1, text, strnlen (text, sizeof text));

  memcpy (bottom, (const uint8_t[]){ TEXT_CODE + WHITE, 'F', 'U', 'E', 'L', GRAPHICS_CODE + GREEN },
          LABEL_SIZE);
  for (int i = 0; i < KARST_PAGE_COLUMNS - LABEL_SIZE; i++)
    bottom[LABEL_SIZE + i] = karst_sixel_character ((pixels > 2 * i ? MIDDLE_LEFT : 0)
                                                    | (pixels > 2 * i + 1 ? MIDDLE_RIGHT : 0));
}

/* A sixel's rows are 3, 4 and 3 of the cell's ten lines. */
static bool
has_pixel (uint8_t code, bool graphics, int x, int y)
{
  static const uint8_t weights[] = { 0x01, 0x01, 0x01, 0x04, 0x04, 0x04, 0x04, 0x10, 0x10, 0x10 };
  const int weight = weights[y / 2] << x / (CELL_WIDTH / 2);
  const int line = y / 2 - 1;
  const int place = karst_font_find (&karst_stock_font, code <= G_MAXINT8 ? code : ' ');

  if (graphics && (code & 0x20))
    return code & (weight == 0x20 ? 0x40 : weight);
  return place != KARST_NO_GLYPH && line >= 0 && line < KARST_GLYPH_SIZE
         && (karst_stock_font.glyphs[place].lines[line] & 0x80 >> x * 8 / CELL_WIDTH);
}

KarstPixels *
karst_page_render (const KarstPage *page)
{
  KarstPixels *pixels =
      karst_pixels_new (KARST_PAGE_COLUMNS * CELL_WIDTH, KARST_PAGE_ROWS * CELL_HEIGHT);
  KarstColour *out = pixels->data;

  for (int y = 0; y < pixels->height; y++)
    {
      KarstColour ink = to_rgb (WHITE);
      bool graphics = false;

      for (int column = 0; column < KARST_PAGE_COLUMNS; column++)
        {
          const uint8_t code = page->cells[y / CELL_HEIGHT][column] & 0x7F;

          if (code < ' ')
            {
              ink = to_rgb (code & WHITE);
              graphics = code & (GRAPHICS_CODE - TEXT_CODE);
            }
          for (int x = 0; x < CELL_WIDTH; x++)
            *out++ = has_pixel (code, graphics, x, y % CELL_HEIGHT) ? ink : 0xFF000000;
        }
    }
  return pixels;
}
