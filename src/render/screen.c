/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "render/screen.h"

#include <glib/gi18n.h>

#include "base/file.h"

/* A gun's level without brightness is about 85% of that with it. */
#define NORMAL_LEVEL 0xD7
#define BRIGHT_LEVEL 0xFF
#define OPAQUE       0xFF000000

/* Bits 0, 1 and 2 of @number turn on blue, red and green. */
static KarstColour
colour (int number, uint8_t attribute)
{
  const KarstColour guns = (number & 1) | (number & 2) << 15 | (number & 4) << 6;

  return OPAQUE | guns * (attribute & KARST_ATTRIBUTE_BRIGHT ? BRIGHT_LEVEL : NORMAL_LEVEL);
}

KarstColour
karst_attribute_ink (uint8_t attribute)
{
  return colour (attribute & KARST_ATTRIBUTE_INK, attribute);
}

KarstColour
karst_attribute_paper (uint8_t attribute)
{
  return colour ((attribute & KARST_ATTRIBUTE_PAPER) >> 3, attribute);
}

void
karst_render_strip (KarstColour *out, uint8_t bits, uint8_t attribute)
{
  const KarstColour ink = karst_attribute_ink (attribute);
  const KarstColour paper = karst_attribute_paper (attribute);

  for (int x = 0; x < 8; x++)
    out[x] = bits & 0x80 >> x ? ink : paper;
}

KarstPixels *
karst_render_screen (const uint8_t screen[KARST_SCREEN_SIZE])
{
  KarstPixels *pixels = karst_pixels_new (KARST_SCREEN_WIDTH, KARST_SCREEN_HEIGHT);

  for (int y = 0; y < KARST_SCREEN_HEIGHT; y++)
    for (int x = 0; x < KARST_SCREEN_WIDTH; x += 8)
      karst_render_strip (karst_pixels_at (pixels, x, y),
                          screen[karst_screen_line_offset (y) + x / 8],
                          screen[karst_screen_attribute_offset (y) + x / 8]);
  return pixels;
}

gboolean
karst_screen_write (const uint8_t screen[KARST_SCREEN_SIZE], const char *path, GError **error)
{
  g_autofree char *name = g_ascii_strdown (path, -1);
  g_autoptr (GBytes) bytes = g_bytes_new (screen, KARST_SCREEN_SIZE);
  g_autoptr (KarstPixels) pixels = karst_render_screen (screen);

  return g_str_has_suffix (name, ".scr") ? karst_file_write (path, bytes, error)
                                         : karst_pixels_write_png (pixels, path, error);
}

const char *
karst_colour_title (int colour)
{
  static const char *const titles[] = { N_ ("Black"), N_ ("Blue"), N_ ("Red"),    N_ ("Magenta"),
                                        N_ ("Green"), N_ ("Cyan"), N_ ("Yellow"), N_ ("White") };

  return _ (titles[colour]);
}
