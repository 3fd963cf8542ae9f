/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A picture in memory, for the window and for files alike. */

#pragma once

#include <glib.h>
#include <stdint.h>

/* 0xAARRGGBB in the host's byte order, either opaque or 0. That is CAIRO_FORMAT_ARGB32 and
 * GDK_MEMORY_DEFAULT, with a stride of 4 * width. */
typedef uint32_t KarstColour;

typedef struct
{
  int width;
  int height;
  KarstColour data[]; /* row after row */
} KarstPixels;

/* All transparent. */
KarstPixels *karst_pixels_new (int width, int height);
void karst_pixels_free (KarstPixels *pixels);

static inline KarstColour *
karst_pixels_at (KarstPixels *pixels, int x, int y)
{
  return &pixels->data[(size_t) y * pixels->width + x];
}

/* The contents of a PNG file. */
GBytes *karst_pixels_to_png (const KarstPixels *pixels, GError **error);
gboolean karst_pixels_write_png (const KarstPixels *pixels, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstPixels, karst_pixels_free)
