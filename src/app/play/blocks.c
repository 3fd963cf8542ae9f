/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/play/blocks.h"

#include <string.h>

#include "app/widgets.h"
#include "render/screen.h"

enum
{
  STRIP_WIDTH = 8,
  BLOCK_WIDTH = KARST_PICTURE_WIDTH / KARST_BLOCKS_ACROSS,
  BLOCK_HEIGHT = KARST_PICTURE_HEIGHT / KARST_BLOCKS_DOWN,
};

G_STATIC_ASSERT (KARST_PICTURE_WIDTH % (KARST_BLOCKS_ACROSS * STRIP_WIDTH) == 0);
G_STATIC_ASSERT (KARST_PICTURE_HEIGHT % KARST_BLOCKS_DOWN == 0);

/* A block's top left pixel. */
typedef struct
{
  int x, y;
} Corner;

static const KarstStrip *
get_line (const KarstPicture *picture, Corner corner, int y)
{
  return &picture->strips[corner.y + y][corner.x / STRIP_WIDTH];
}

static bool
has_changed (const KarstPicture *before, const KarstPicture *after, Corner corner)
{
  for (int y = 0; y < BLOCK_HEIGHT; y++)
    if (memcmp (get_line (before, corner, y), get_line (after, corner, y),
                BLOCK_WIDTH / STRIP_WIDTH * sizeof (KarstStrip))
        != 0)
      return true;
  return false;
}

static KarstPixels *
render (const KarstPicture *picture, Corner corner)
{
  KarstPixels *pixels = karst_pixels_new (BLOCK_WIDTH, BLOCK_HEIGHT);

  for (int y = 0; y < BLOCK_HEIGHT; y++)
    for (int x = 0; x < BLOCK_WIDTH; x += STRIP_WIDTH)
      {
        const KarstStrip strip = get_line (picture, corner, y)[x / STRIP_WIDTH];

        karst_render_strip (karst_pixels_at (pixels, x, y), strip.bits, strip.attribute);
      }
  return pixels;
}

/* NULL if none of it is visible. */
static GskRenderNode *
draw (const KarstBlocks *blocks, const KarstPicture *picture, Corner corner)
{
  const double zoom = blocks->whole.size.height / KARST_PICTURE_HEIGHT;
  const double left = blocks->whole.origin.x + corner.x * zoom;
  const double top = blocks->whole.origin.y + corner.y * zoom;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (left, top, BLOCK_WIDTH * zoom, BLOCK_HEIGHT * zoom);

  /* Bounds that end within one of the display's pixels would leave a seam. */
  graphene_rect_inset (&bounds, -1, -1);
  if (!graphene_rect_intersection (&bounds, &blocks->visible, &bounds))
    return NULL;

  g_autoptr (KarstPixels) pixels = render (picture, corner);
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  karst_draw_pixels (cr, pixels, left, top, zoom, zoom);
  cairo_destroy (cr);
  return node;
}

void
karst_blocks_snapshot (KarstBlocks *blocks, GtkSnapshot *snapshot, const KarstPicture *picture,
                       const graphene_rect_t *whole, const graphene_rect_t *visible)
{
  if (!graphene_rect_equal (whole, &blocks->whole)
      || !graphene_rect_equal (visible, &blocks->visible))
    karst_blocks_clear (blocks);
  blocks->whole = *whole;
  blocks->visible = *visible;
  for (size_t i = 0; i < G_N_ELEMENTS (blocks->nodes); i++)
    {
      const Corner corner = { (int) i % KARST_BLOCKS_ACROSS * BLOCK_WIDTH,
                              (int) i / KARST_BLOCKS_ACROSS * BLOCK_HEIGHT };

      if (has_changed (&blocks->picture, picture, corner))
        g_clear_pointer (&blocks->nodes[i], gsk_render_node_unref);
      if (blocks->nodes[i] == NULL)
        blocks->nodes[i] = draw (blocks, picture, corner);
      if (blocks->nodes[i] != NULL)
        gtk_snapshot_append_node (snapshot, blocks->nodes[i]);
    }
  blocks->picture = *picture;
}

void
karst_blocks_clear (KarstBlocks *blocks)
{
  for (size_t i = 0; i < G_N_ELEMENTS (blocks->nodes); i++)
    g_clear_pointer (&blocks->nodes[i], gsk_render_node_unref);
}
