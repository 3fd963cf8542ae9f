/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/art.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/stock-enemies.h"
#include "model/stock-sprites.h"

static const KarstSpriteShape sprite_shapes[] = {
  [KARST_SPRITE_SHIP] = { "ship", N_ ("Ship"), 16, 8, 2 },
  [KARST_SPRITE_PILOT] = { "pilot", N_ ("Pilot"), 16, 16, 11 },
  [KARST_SPRITE_WORKER] = { "worker", N_ ("Worker"), 8, 8, 2 },
  [KARST_SPRITE_BOSS] = { "boss", N_ ("Boss"), 16, 8, 2 },
  [KARST_SPRITE_BALL] = { "ball", N_ ("Ball"), 8, 8, 1 },
  [KARST_SPRITE_RACKET] = { "racket", N_ ("Racket"), 8, 8, 3 },
  [KARST_SPRITE_STATION] = { "station", N_ ("Fuel Station"), 16, 16, 2 },
  [KARST_SPRITE_EXIT] = { "exit", N_ ("Exit"), 16, 16, 2 },
  [KARST_SPRITE_DOCK] = { "dock", N_ ("Dock"), 16, 8, 1 },
  [KARST_SPRITE_KEY] = { "key_1", N_ ("Red Key"), 8, 8, 1 },
  { "key_2", N_ ("Green Key"), 8, 8, 1 },
  { "key_3", N_ ("Cyan Key"), 8, 8, 1 },
  { "key_4", N_ ("Yellow Key"), 8, 8, 1 },
  [KARST_SPRITE_FUEL] = { "fuel", N_ ("Fuel Can"), 8, 8, 1 },
  [KARST_SPRITE_SHIELD] = { "shield", N_ ("Shield"), 8, 8, 1 },
  [KARST_SPRITE_LIFE] = { "life", N_ ("Extra Life"), 8, 8, 1 },
  [KARST_SPRITE_GEM] = { "gem", N_ ("Gem"), 8, 8, 1 },
  [KARST_SPRITE_SWITCH] = { "switch_1", N_ ("Red Switch"), 8, 8, 2 },
  { "switch_2", N_ ("Green Switch"), 8, 8, 2 },
  { "switch_3", N_ ("Cyan Switch"), 8, 8, 2 },
  { "switch_4", N_ ("Yellow Switch"), 8, 8, 2 },
  [KARST_SPRITE_TARGET] = { "target", N_ ("Wall to Shoot"), 8, 8, 1 },
  [KARST_SPRITE_LOCK] = { "lock_1", N_ ("Red Door"), 8, 8, 1 },
  { "lock_2", N_ ("Green Door"), 8, 8, 1 },
  { "lock_3", N_ ("Cyan Door"), 8, 8, 1 },
  { "lock_4", N_ ("Yellow Door"), 8, 8, 1 },
  [KARST_SPRITE_CHECKPOINT] = { "checkpoint", N_ ("Checkpoint"), 16, 16, 2 },
  [KARST_SPRITE_SIGN] = { "sign", N_ ("Sign"), 8, 8, 1 },
};
G_STATIC_ASSERT (G_N_ELEMENTS (sprite_shapes) == KARST_N_SPRITES);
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
