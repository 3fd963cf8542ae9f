/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "render/pixels.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "base/file.h"

KarstPixels *
karst_pixels_new (int width, int height)
{
  KarstPixels *pixels = g_malloc0 (sizeof *pixels + sizeof (KarstColour) * width * height);

  pixels->width = width;
  pixels->height = height;
  return pixels;
}

void
karst_pixels_free (KarstPixels *pixels)
{
  g_free (pixels);
}

GBytes *
karst_pixels_to_png (const KarstPixels *pixels, GError **error)
{
  const size_t count = (size_t) pixels->width * pixels->height;
  g_autofree uint32_t *rgba = g_new (uint32_t, count);
  char *png = NULL;
  size_t size = 0;

  for (size_t i = 0; i < count; i++)
    rgba[i] = GUINT32_TO_BE (pixels->data[i] << 8 | pixels->data[i] >> 24);

  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new_from_data ((const guchar *) rgba, GDK_COLORSPACE_RGB, TRUE, 8, pixels->width,
                                pixels->height, pixels->width * (int) sizeof *rgba, NULL, NULL);

  if (!gdk_pixbuf_save_to_buffer (pixbuf, &png, &size, "png", error, NULL))
    return NULL;
  return g_bytes_new_take (png, size);
}

gboolean
karst_pixels_write_png (const KarstPixels *pixels, const char *path, GError **error)
{
  g_autoptr (GBytes) png = karst_pixels_to_png (pixels, error);

  return png != NULL && karst_file_write (path, png, error);
}
