/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/picture.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/list.h"

/* Like strchr(), this serves readers and writers alike. NULL for a tile or a piece. */
static KarstSprite *
find_sprite (const KarstArt *art, KarstPictureRef ref)
{
  if (ref.bank == KARST_BANK_SPRITES)
    return (KarstSprite *) &art->sprites[ref.index];
  return ref.bank == KARST_BANK_DECOR ? (KarstSprite *) &art->decor_types[ref.index] : NULL;
}

int
karst_bank_size (const KarstArt *art, KarstBank bank)
{
  const int sizes[KARST_N_BANKS] = { KARST_TILES, KARST_OVERLAY_PIECES, KARST_N_SPRITES,
                                     art->n_decor_types };

  return sizes[bank];
}

bool
karst_picture_clamp (const KarstArt *art, KarstPictureRef *ref)
{
  const int size = karst_bank_size (art, ref->bank);

  if (size == 0)
    return false;

  ref->tile_set = MIN (ref->tile_set, art->n_tile_sets - 1);
  ref->index = CLAMP (ref->index, 0, size - 1);
  ref->frame = CLAMP (ref->frame, 0, karst_picture_shape (art, *ref).n_frames - 1);
  return true;
}

KarstPictureShape
karst_picture_shape (const KarstArt *art, KarstPictureRef ref)
{
  const KarstSprite *sprite = find_sprite (art, ref);
  const int size = ref.bank == KARST_BANK_TILES ? KARST_TILE_SIZE : KARST_BITMAP_SIZE;

  if (ref.bank == KARST_BANK_SPRITES)
    {
      const KarstSpriteShape *shape = karst_sprite_shape (ref.index);

      return (KarstPictureShape){ shape->width, shape->height, shape->n_frames };
    }
  return (KarstPictureShape){ size, size, sprite != NULL ? sprite->n_frames : 1 };
}

KarstBitmap
karst_picture_get (const KarstArt *art, KarstPictureRef ref)
{
  const KarstSprite *sprite = find_sprite (art, ref);

  if (sprite != NULL)
    return sprite->frames[ref.frame];
  return ref.bank == KARST_BANK_TILES
             ? karst_tile_set_get_tile (&art->tile_sets[ref.tile_set], (uint8_t) ref.index)
             : art->tile_sets[ref.tile_set].pieces[ref.index];
}

void
karst_picture_set (KarstArt *art, KarstPictureRef ref, const KarstBitmap *bitmap)
{
  const KarstPictureShape shape = karst_picture_shape (art, ref);
  const KarstBitmap cropped = karst_bitmap_shift (bitmap, shape.width, shape.height, 0, 0);
  KarstSprite *sprite = find_sprite (art, ref);

  if (sprite != NULL)
    sprite->frames[ref.frame] = cropped;
  else if (ref.bank == KARST_BANK_TILES)
    karst_tile_set_set_tile (&art->tile_sets[ref.tile_set], (uint8_t) ref.index, &cropped);
  else
    art->tile_sets[ref.tile_set].pieces[ref.index] = cropped;
}

char *
karst_picture_title (KarstPictureRef ref)
{
  switch (ref.bank)
    {
    case KARST_BANK_TILES:
      return g_strdup_printf (_ ("Tile $%02X"), (guint) ref.index);
    case KARST_BANK_PIECES:
      return g_strdup_printf (_ ("Piece $%02X"), (guint) ref.index);
    case KARST_BANK_SPRITES:
      return g_strdup (_ (karst_sprite_shape (ref.index)->title));
    default:
      return g_strdup_printf (_ ("Decor %d"), ref.index);
    }
}

uint8_t
karst_picture_colour (const KarstArt *art, KarstPictureRef ref, uint8_t level_colour)
{
  const KarstSprite *sprite = find_sprite (art, ref);

  if (sprite == NULL)
    return level_colour;
  return (sprite->colour & KARST_ATTRIBUTE_PEN) | (level_colour & KARST_ATTRIBUTE_PAPER);
}

void
karst_picture_set_pen (KarstArt *art, KarstPictureRef ref, uint8_t pen)
{
  KarstSprite *sprite = find_sprite (art, ref);

  g_return_if_fail (sprite != NULL);

  sprite->colour = (sprite->colour & ~KARST_ATTRIBUTE_PEN) | (pen & KARST_ATTRIBUTE_PEN);
}

void
karst_picture_duplicate_frame (KarstArt *art, KarstPictureRef ref)
{
  KarstSprite *sprite = &art->decor_types[ref.index];

  g_return_if_fail (ref.bank == KARST_BANK_DECOR && sprite->n_frames < KARST_MAX_FRAMES);

  memmove (&sprite->frames[ref.frame + 1], &sprite->frames[ref.frame],
           (size_t) (sprite->n_frames++ - ref.frame) * sizeof (KarstBitmap));
}

void
karst_picture_remove_frame (KarstArt *art, KarstPictureRef ref)
{
  KarstSprite *sprite = &art->decor_types[ref.index];

  g_return_if_fail (ref.bank == KARST_BANK_DECOR && sprite->n_frames > 1);

  karst_list_remove (sprite->frames, &sprite->n_frames, ref.frame);
}
