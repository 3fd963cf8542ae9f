/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/art.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/stock-enemies.h"
#include "model/stock-sprites.h"

#define SHAPE(name, ...) { __VA_ARGS__ },

static const KarstSpriteShape sprite_shapes[] = { KARST_SPRITE_KINDS (SHAPE) };
G_STATIC_ASSERT (KARST_SPRITE_FUEL - KARST_SPRITE_KEY == KARST_CHANNELS);
G_STATIC_ASSERT (KARST_FIRST_STOCK_SPRITE + KARST_N_STOCK_SPRITES == KARST_N_SPRITES);

void
karst_art_init (KarstArt *art)
{
  memset (art, 0, sizeof *art);
  art->font = karst_stock_font;
  karst_tile_set_init (&art->tile_sets[art->n_tile_sets++], KARST_FIRST_TILE_SET_NAME);

  for (int kind = 0; kind < KARST_FIRST_STOCK_SPRITE; kind++)
    {
      art->sprites[kind].n_frames = sprite_shapes[kind].n_frames;
      art->sprites[kind].colour = KARST_BRIGHT_WHITE;
    }
  for (int i = 0; i < KARST_N_STOCK_SPRITES; i++)
    karst_sprite_from_text (&art->sprites[KARST_FIRST_STOCK_SPRITE + i], &karst_stock_sprites[i]);
  karst_enemy_type_init_classic (&art->enemy_types[art->n_enemy_types++]);
}

const KarstSpriteShape *
karst_sprite_shape (KarstSpriteKind kind)
{
  return &sprite_shapes[kind];
}

KarstTileSet *
karst_art_tile_set (const KarstArt *art, const KarstLevel *level)
{
  return (KarstTileSet *) &art->tile_sets[level->tile_set];
}
