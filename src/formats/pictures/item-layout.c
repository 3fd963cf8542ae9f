/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/item-layout.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/number.h"

#define PIECES_A_ROW 16

static KarstPictureShape
shape_of (KarstPictureRef ref)
{
  if (ref.bank == KARST_BANK_SPRITES)
    {
      const KarstSpriteShape *shape = karst_sprite_shape (ref.index);

      return (KarstPictureShape){ shape->width, shape->height, shape->n_frames };
    }
  return (KarstPictureShape){ KARST_BITMAP_SIZE, KARST_BITMAP_SIZE,
                              karst_bank_frames_vary (ref.bank) ? KARST_MAX_FRAMES : 1 };
}

static void
add_strip (KarstItemLayout *layout, KarstPictureRef ref, int x, int y)
{
  const KarstPictureShape shape = shape_of (ref);

  layout->strips[layout->n_strips++] = (KarstItemStrip){ ref, shape, x, y };
  layout->width = MAX (layout->width, x + shape.n_frames * shape.width);
  layout->height = MAX (layout->height, y + shape.height);
}

static void
add_pieces (KarstItemLayout *layout, int tile_set)
{
  const int top = layout->height;

  for (int i = 0; i < KARST_OVERLAY_PIECES; i++)
    add_strip (layout, (KarstPictureRef){ KARST_BANK_PIECES, i, 0, tile_set },
               i % PIECES_A_ROW * KARST_BITMAP_SIZE, top + i / PIECES_A_ROW * KARST_BITMAP_SIZE);
}

static void
add_everything (KarstItemLayout *layout, int tile_set)
{
  for (int i = 0; i < KARST_N_SPRITES; i++)
    add_strip (layout, (KarstPictureRef){ .bank = KARST_BANK_SPRITES, .index = i }, 0,
               layout->n_strips * KARST_BITMAP_SIZE);
  for (int i = 0; i < KARST_MAX_DECOR_TYPES; i++)
    add_strip (layout, (KarstPictureRef){ .bank = KARST_BANK_DECOR, .index = i }, 0,
               layout->n_strips * KARST_BITMAP_SIZE);
  add_pieces (layout, tile_set);
}

static bool
parse_numbered (const char *item, const char *prefix, int count, int *index)
{
  return g_ascii_strncasecmp (item, prefix, strlen (prefix)) == 0
         && karst_number_parse (item + strlen (prefix), 0, count - 1, index, NULL);
}

static gboolean
parse_picture (const char *item, KarstPictureRef *ref, GError **error)
{
  g_autoptr (GString) sprites = g_string_new (NULL);

  ref->bank = KARST_BANK_DECOR;
  if (parse_numbered (item, KARST_ITEM_DECOR, KARST_MAX_DECOR_TYPES, &ref->index))
    return TRUE;
  ref->bank = KARST_BANK_PIECES;
  if (parse_numbered (item, KARST_ITEM_PIECE, KARST_OVERLAY_PIECES, &ref->index))
    return TRUE;
  ref->bank = KARST_BANK_SPRITES;
  for (ref->index = 0; ref->index < KARST_N_SPRITES; ref->index++)
    {
      if (g_ascii_strcasecmp (item, karst_sprite_shape (ref->index)->id) == 0)
        return TRUE;
      g_string_append_printf (sprites, "%s, ", karst_sprite_shape (ref->index)->id);
    }
  return karst_fail (
      error, KARST_ERROR_USAGE,
      _ ("“%s” is not an item; the items are %sdecor-0 to decor-%d, piece-0 to piece-%d, pieces"),
      item, sprites->str, KARST_MAX_DECOR_TYPES - 1, KARST_OVERLAY_PIECES - 1);
}

KarstItemLayout *
karst_item_layout_new (const char *item, int tile_set, GError **error)
{
  g_autoptr (KarstItemLayout) layout = g_new0 (KarstItemLayout, 1);
  KarstPictureRef ref = { .tile_set = tile_set };

  if (item == NULL)
    add_everything (layout, tile_set);
  else if (g_ascii_strcasecmp (item, KARST_ITEM_PIECES) == 0)
    add_pieces (layout, tile_set);
  else if (parse_picture (item, &ref, error))
    add_strip (layout, ref, 0, 0);
  else
    return NULL;
  return g_steal_pointer (&layout);
}
