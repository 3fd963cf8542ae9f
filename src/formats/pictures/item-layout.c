/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/pictures/item-layout.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/number.h"

#define PIECES_A_ROW 16
#define FIRST_ENEMY  "enemy"

/* Decor has a place before it exists, so that a sheet can add a type. */
static KarstPictureShape
shape_of (const KarstArt *art, KarstPictureRef ref)
{
  KarstPictureShape shape = { KARST_BITMAP_SIZE, KARST_BITMAP_SIZE, 1 };

  if (ref.bank != KARST_BANK_DECOR)
    shape = karst_picture_shape (art, ref);
  if (karst_bank_frames_vary (ref.bank))
    shape.n_frames = karst_bank_max_frames (ref.bank);
  return shape;
}

static void
add_strip (KarstItemLayout *layout, const KarstArt *art, KarstPictureRef ref, int x, int y)
{
  const KarstPictureShape shape = shape_of (art, ref);

  layout->strips[layout->n_strips++] = (KarstItemStrip){ ref, shape, x, y };
  layout->width = MAX (layout->width, x + shape.n_frames * shape.width);
  layout->height = MAX (layout->height, y + shape.height);
}

static void
add_pieces (KarstItemLayout *layout, const KarstArt *art, int tile_set)
{
  const int top = layout->height;

  for (int i = 0; i < KARST_OVERLAY_PIECES; i++)
    add_strip (layout, art, (KarstPictureRef){ KARST_BANK_PIECES, i, 0, tile_set },
               i % PIECES_A_ROW * KARST_BITMAP_SIZE, top + i / PIECES_A_ROW * KARST_BITMAP_SIZE);
}

static void
add_everything (KarstItemLayout *layout, const KarstArt *art, int tile_set)
{
  for (int i = 0; i < KARST_N_SPRITES; i++)
    add_strip (layout, art, (KarstPictureRef){ .bank = KARST_BANK_SPRITES, .index = i }, 0,
               layout->n_strips * KARST_BITMAP_SIZE);
  for (int i = 0; i < art->n_enemy_types; i++)
    add_strip (layout, art, (KarstPictureRef){ .bank = KARST_BANK_ENEMIES, .index = i }, 0,
               layout->n_strips * KARST_BITMAP_SIZE);
  for (int i = 0; i < KARST_MAX_DECOR_TYPES; i++)
    add_strip (layout, art, (KarstPictureRef){ .bank = KARST_BANK_DECOR, .index = i }, 0,
               layout->n_strips * KARST_BITMAP_SIZE);
  add_pieces (layout, art, tile_set);
}

static bool
parse_numbered (const char *item, const char *prefix, int count, int *index)
{
  return g_ascii_strncasecmp (item, prefix, strlen (prefix)) == 0
         && karst_number_parse (item + strlen (prefix), 0, count - 1, index, NULL);
}

static gboolean
parse_picture (const KarstArt *art, const char *item, KarstPictureRef *ref, GError **error)
{
  g_autoptr (GString) sprites = g_string_new (NULL);

  ref->bank = KARST_BANK_ENEMIES;
  if (g_ascii_strcasecmp (item, FIRST_ENEMY) == 0
      || parse_numbered (item, KARST_ITEM_ENEMY, art->n_enemy_types, &ref->index))
    return TRUE;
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
  return karst_fail (error, KARST_ERROR_USAGE,
                     _ ("“%s” is not an item; the items are %senemy-0 to enemy-%d, decor-0 to "
                        "decor-%d, piece-0 to piece-%d, pieces"),
                     item, sprites->str, art->n_enemy_types - 1, KARST_MAX_DECOR_TYPES - 1,
                     KARST_OVERLAY_PIECES - 1);
}

KarstItemLayout *
karst_item_layout_new (const KarstArt *art, const char *item, int tile_set, GError **error)
{
  g_autoptr (KarstItemLayout) layout = g_new0 (KarstItemLayout, 1);
  KarstPictureRef ref = { .tile_set = tile_set };

  if (item == NULL)
    add_everything (layout, art, tile_set);
  else if (g_ascii_strcasecmp (item, KARST_ITEM_PIECES) == 0)
    add_pieces (layout, art, tile_set);
  else if (parse_picture (art, item, &ref, error))
    add_strip (layout, art, ref, 0, 0);
  else
    return NULL;
  return g_steal_pointer (&layout);
}
