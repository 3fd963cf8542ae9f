/* SPDX-License-Identifier: GPL-2.0-or-later */

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/export.h"
#include "formats/pictures/sheet.h"
#include "formats/teletext/teletext.h"
#include "render/level.h"

#define SIZE_OFFSET 16
#define SEE_THROUGH 0x1000000u /* no colour */
#define SAME_COLOUR 48         /* the distance within which two colours count as one */

typedef struct
{
  const uint8_t *pixels;
  int width, height, stride, channels;
  int transparent;
} Picture;

static bool
is_png (GBytes *contents, const KarstImportOptions *options)
{
  return karst_format_starts_with (contents, "\x89PNG");
}

static GdkPixbuf *
decode (GBytes *png, GError **error)
{
  size_t size;
  const uint8_t *bytes = g_bytes_get_data (png, &size);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (png);
  g_autoptr (GError) fault = NULL;
  uint32_t shape[2];

  if (size < SIZE_OFFSET + sizeof shape || memcmp (bytes, "\x89PNG", 4) != 0)
    {
      g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID, _ ("this is not a PNG picture"));
      return NULL;
    }
  memcpy (shape, bytes + SIZE_OFFSET, sizeof shape);
  if (!karst_import_check_size (GUINT32_FROM_BE (shape[0]), GUINT32_FROM_BE (shape[1]), error))
    return NULL;

  GdkPixbuf *pixbuf = gdk_pixbuf_new_from_stream (stream, NULL, &fault);

  if (pixbuf == NULL)
    g_set_error (error, KARST_ERROR, KARST_ERROR_INVALID,
                 _ ("the picture is damaged or cut short (%s)"), fault->message);
  return pixbuf;
}

static uint32_t
colour_at (const Picture *picture, int x, int y)
{
  const uint8_t *pixel = picture->pixels + (size_t) y * picture->stride + x * picture->channels;
  const int colour = pixel[0] << 16 | pixel[1] << 8 | pixel[2];

  return colour == picture->transparent || (picture->channels == 4 && pixel[3] < 0x80)
             ? SEE_THROUGH
             : (uint32_t) colour;
}

static int
distance (uint32_t a, uint32_t b)
{
  int sum = (a == SEE_THROUGH) != (b == SEE_THROUGH) ? 0x300 : 0;

  for (int shift = 0; shift < 24; shift += 8)
    sum += ABS ((int) (a >> shift & 0xFF) - (int) (b >> shift & 0xFF));
  return sum;
}

/* The paper is what is see-through, or else black, or else the commonest colour. A little of the
 * first two is not enough: it may be ink. */
static uint32_t
find_paper (const Picture *picture)
{
  enum
  {
    N_BINS = 1 << 12
  };
  int counts[N_BINS + 1] = { 0 }, commonest = 0;
  uint32_t colours[N_BINS + 1] = { 0 };

  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      {
        const uint32_t colour = colour_at (picture, x, y);
        const int bin =
            (int) ((colour >> 12 & 0x1F00) | (colour >> 8 & 0xF0) | (colour >> 4 & 0xF));

        colours[bin] = colour;
        if (++counts[bin] > counts[commonest])
          commonest = bin;
      }
  if (counts[N_BINS] > counts[0] / 8)
    return SEE_THROUGH;
  return counts[0] > counts[commonest] / 2 ? colours[0] : colours[commonest];
}

/* In a cell without the paper's colour, the colour nearest to it is the paper. */
static void
cut_cell (const Picture *picture, int left, int top, uint32_t paper, uint8_t *lines)
{
  int distances[KARST_TILE_SIZE * KARST_TILE_SIZE], least = G_MAXINT, most = 0;

  for (int i = 0; i < (int) G_N_ELEMENTS (distances); i++)
    {
      distances[i] = distance (colour_at (picture, left + i % 8, top + i / 8), paper);
      least = MIN (least, distances[i]);
      most = MAX (most, distances[i]);
    }

  const int threshold =
      least > SAME_COLOUR && most - least > SAME_COLOUR / 2 ? (least + most) / 2 : SAME_COLOUR;

  for (int i = 0; i < (int) G_N_ELEMENTS (distances); i++)
    if (distances[i] > threshold)
      lines[i / 8] |= 0x80 >> i % 8;
}

static KarstSheet *
cut (GdkPixbuf *pixbuf, int width, int height, int margin, int spacing, int transparent,
     GError **error)
{
  const Picture picture = {
    gdk_pixbuf_read_pixels (pixbuf),    gdk_pixbuf_get_width (pixbuf),
    gdk_pixbuf_get_height (pixbuf),     gdk_pixbuf_get_rowstride (pixbuf),
    gdk_pixbuf_get_n_channels (pixbuf), transparent,
  };
  const int step = KARST_TILE_SIZE + spacing;
  const uint32_t paper = find_paper (&picture);
  KarstSheet *sheet = karst_sheet_new (width, height, error);

  for (int i = 0; sheet != NULL && i < sheet->columns * sheet->rows; i++)
    cut_cell (&picture, margin + i % sheet->columns * step, margin + i / sheet->columns * step,
              paper, sheet->cells[i]);
  return sheet;
}

KarstSheet *
karst_sheet_from_png (GBytes *png, int margin, int spacing, int transparent, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = decode (png, error);
  const int step = KARST_TILE_SIZE + spacing;

  if (pixbuf == NULL)
    return NULL;
  return cut (pixbuf, (gdk_pixbuf_get_width (pixbuf) - margin + spacing) / step * KARST_TILE_SIZE,
              (gdk_pixbuf_get_height (pixbuf) - margin + spacing) / step * KARST_TILE_SIZE, margin,
              spacing, transparent, error);
}

static gboolean
read_png (KarstImport *import, GBytes *contents, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = decode (contents, error);

  if (pixbuf == NULL)
    return FALSE;

  g_autoptr (KarstSheet) sheet =
      cut (pixbuf, gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf), 0, 0, -1, error);

  return sheet != NULL && karst_sheet_import (import, sheet, error);
}

static GBytes *
write_png (KarstExport *export, GError **error)
{
  const KarstTileSet *set =
      karst_art_tile_set (&export->project->art, &export->project->levels[export->options.level]);
  const KarstLevel *level = &export->project->levels[export->options.level];
  const KarstPart part = export->options.part;
  const KarstLevelLook look = { KARST_OPAQUE, part == KARST_PART_LEVEL ? KARST_OPAQUE : 0, 0,
                                false };
  g_autoptr (KarstPixels) pixels = NULL;

  if (part == KARST_PART_TELETEXT)
    {
      const KarstPage page = karst_export_get_page (export);

      pixels = karst_page_render (&page);
    }
  else if (part == KARST_PART_TILES)
    pixels = karst_sheet_render_bank (set, level->colour);
  else
    pixels = karst_render_columns (export->project, level, &look, 0, KARST_COLUMNS);
  return karst_pixels_to_png (pixels, error);
}

const KarstFormat karst_format_png = {
  .extension = "png",
  .title = N_ ("Picture"),
  .flags = KARST_FORMAT_ORIGIN,
  .export_parts =
      KARST_PARTS (LEVEL) | KARST_PARTS (MAP) | KARST_PARTS (TILES) | KARST_PARTS (TELETEXT),
  .write = write_png,
  .import_parts = KARST_PARTS (MAP) | KARST_PARTS (TILES),
  .recognise = is_png,
  .read = read_png,
};
