/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "render/pixels.h"

#include <glib/gi18n.h>
#include <png.h>
#include <string.h>

#include "base/error.h"
#include "base/file.h"

/* The bytes of a KarstColour, as they lie in memory. */
#define PIXEL_FORMAT (G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB)

#define OPAQUE      0xFF000000u
#define HALF_OPAQUE 0x80000000u

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (png_image, png_image_free)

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

bool
karst_pixels_equal (const KarstPixels *a, const KarstPixels *b)
{
  return a->width == b->width && a->height == b->height
         && memcmp (a->data, b->data, sizeof *a->data * a->width * a->height) == 0;
}

int
karst_colour_distance (KarstColour a, KarstColour b)
{
  int sum = 0;

  for (int shift = 0; shift < 24; shift += 8)
    sum += ABS ((int) (a >> shift & 0xFF) - (int) (b >> shift & 0xFF));
  return sum;
}

static KarstPixels *
fail_to_read (const png_image *image, GError **error)
{
  g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID,
               _ ("the picture is damaged or cut short (%s)"), image->message);
  return NULL;
}

KarstPixels *
karst_pixels_new_from_png (GBytes *png, int max_size, GError **error)
{
  g_auto (png_image) image = { .version = PNG_IMAGE_VERSION };

  if (!png_image_begin_read_from_memory (&image, g_bytes_get_data (png, NULL),
                                         g_bytes_get_size (png)))
    return fail_to_read (&image, error);
  if (MAX (image.width, image.height) > (png_uint_32) max_size)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_LIMIT,
                   _ ("%lld×%lld is over the limit of %d×%d"), (long long) image.width,
                   (long long) image.height, max_size, max_size);
      return NULL;
    }

  g_autoptr (KarstPixels) pixels = karst_pixels_new ((int) image.width, (int) image.height);

  image.format = PIXEL_FORMAT;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  if (!png_image_finish_read (&image, NULL, pixels->data, 0, NULL))
    return fail_to_read (&image, error);
  for (size_t i = 0; i < (size_t) image.width * image.height; i++)
    pixels->data[i] = pixels->data[i] >= HALF_OPAQUE ? pixels->data[i] | OPAQUE : KARST_TRANSPARENT;
  return g_steal_pointer (&pixels);
}

GBytes *
karst_pixels_to_png (const KarstPixels *pixels, GError **error)
{
  g_auto (png_image) image = {
    .version = PNG_IMAGE_VERSION,
    .width = (png_uint_32) pixels->width,
    .height = (png_uint_32) pixels->height,
    .format = PIXEL_FORMAT,
  };
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX (image);
  g_autofree void *png = g_malloc (size);

  if (png_image_write_to_memory (&image, png, &size, false, pixels->data, 0, NULL))
    return g_bytes_new (png, size);
  g_set_error_literal (error, KARST_ERROR, KARST_ERROR_UNSUPPORTED, image.message);
  return NULL;
}

gboolean
karst_pixels_write_png (const KarstPixels *pixels, const char *path, GError **error)
{
  g_autoptr (GBytes) png = karst_pixels_to_png (pixels, error);

  return png != NULL && karst_file_write (path, png, error);
}
