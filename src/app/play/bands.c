/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/bands.h"

#include <string.h>

#include "app/widgets.h"
#include "render/screen.h"

G_STATIC_ASSERT (KARST_PICTURE_HEIGHT % KARST_BAND_LINES == 0);

/* NULL if none of it is visible. */
static GskRenderNode *
draw_band (const KarstBands *bands, const KarstPicture *picture, int first_line)
{
  const double zoom = bands->whole.size.height / KARST_PICTURE_HEIGHT;
  const double left = bands->whole.origin.x, top = bands->whole.origin.y + first_line * zoom;
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (left, top, bands->whole.size.width, KARST_BAND_LINES * zoom);

  if (!graphene_rect_intersection (&bounds, &bands->visible, &bounds))
    return NULL;

  g_autoptr (KarstPixels) pixels = karst_render_picture (picture, first_line, KARST_BAND_LINES);
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  karst_draw_pixels (cr, pixels, left, top, zoom, zoom);
  cairo_destroy (cr);
  return node;
}

void
karst_bands_snapshot (KarstBands *bands, GtkSnapshot *snapshot, const KarstPicture *picture,
                      const graphene_rect_t *whole, const graphene_rect_t *visible)
{
  if (!graphene_rect_equal (whole, &bands->whole)
      || !graphene_rect_equal (visible, &bands->visible))
    karst_bands_clear (bands);
  bands->whole = *whole;
  bands->visible = *visible;
  for (int i = 0; i < KARST_N_BANDS; i++)
    {
      const int line = i * KARST_BAND_LINES;
      const size_t size = KARST_BAND_LINES * sizeof *picture->strips;

      if (memcmp (picture->strips[line], bands->picture.strips[line], size) != 0)
        g_clear_pointer (&bands->nodes[i], gsk_render_node_unref);
      if (bands->nodes[i] == NULL)
        bands->nodes[i] = draw_band (bands, picture, line);
      if (bands->nodes[i] != NULL)
        gtk_snapshot_append_node (snapshot, bands->nodes[i]);
    }
  bands->picture = *picture;
}

void
karst_bands_clear (KarstBands *bands)
{
  for (int i = 0; i < KARST_N_BANDS; i++)
    g_clear_pointer (&bands->nodes[i], gsk_render_node_unref);
}
