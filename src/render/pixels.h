/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A picture in memory, for the window and for files alike. */

#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* 0xAARRGGBB in the host's byte order, either opaque or 0. That is CAIRO_FORMAT_ARGB32 and
 * GDK_MEMORY_DEFAULT, with a stride of 4 * width. */
typedef uint32_t KarstColour;

#define KARST_TRANSPARENT 0u

typedef struct
{
  int width;
  int height;
  KarstColour data[]; /* row after row */
} KarstPixels;

/* All transparent. */
KarstPixels *karst_pixels_new (int width, int height);
/* Reads a PNG of at most @max_size pixels each way. What is less than half opaque is transparent.
 */
KarstPixels *karst_pixels_new_from_png (GBytes *png, int max_size, GError **error);
void karst_pixels_free (KarstPixels *pixels);
bool karst_pixels_equal (const KarstPixels *a, const KarstPixels *b);

static inline KarstColour *
karst_pixels_at (KarstPixels *pixels, int x, int y)
{
  return &pixels->data[(size_t) y * pixels->width + x];
}

static inline KarstColour
karst_pixels_get (const KarstPixels *pixels, int x, int y)
{
  return pixels->data[(size_t) y * pixels->width + x];
}

/* The sum of the differences in red, green and blue. */
int karst_colour_distance (KarstColour a, KarstColour b);

/* The contents of a PNG file. */
GBytes *karst_pixels_to_png (const KarstPixels *pixels, GError **error);
gboolean karst_pixels_write_png (const KarstPixels *pixels, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstPixels, karst_pixels_free)
