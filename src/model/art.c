/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/art.h"

#include <glib/gi18n.h>
#include <string.h>

static const KarstSpriteShape sprite_shapes[] = {
  [KARST_SPRITE_SHIP] = { "ship", N_ ("Ship"), 16, 8, 2 },
  [KARST_SPRITE_PILOT] = { "pilot", N_ ("Pilot"), 16, 16, 11 },
  [KARST_SPRITE_WORKER] = { "worker", N_ ("Worker"), 8, 8, 2 },
  [KARST_SPRITE_ENEMY] = { "enemy", N_ ("Enemy"), 8, 8, 4 },
  [KARST_SPRITE_BOSS] = { "boss", N_ ("Boss"), 16, 8, 2 },
  [KARST_SPRITE_BALL] = { "ball", N_ ("Ball"), 8, 8, 1 },
  [KARST_SPRITE_RACKET] = { "racket", N_ ("Racket"), 8, 8, 3 },
  [KARST_SPRITE_STATION] = { "station", N_ ("Fuel Station"), 16, 16, 2 },
  [KARST_SPRITE_EXIT] = { "exit", N_ ("Exit"), 16, 16, 2 },
  [KARST_SPRITE_DOCK] = { "dock", N_ ("Dock"), 16, 8, 1 },
};
G_STATIC_ASSERT (G_N_ELEMENTS (sprite_shapes) == KARST_N_SPRITES);

void
karst_art_init (KarstArt *art)
{
  memset (art, 0, sizeof *art);
  karst_tile_set_init (&art->tile_sets[art->n_tile_sets++], KARST_FIRST_TILE_SET_NAME);

  for (int kind = 0; kind < KARST_N_SPRITES; kind++)
    {
      art->sprites[kind].n_frames = sprite_shapes[kind].n_frames;
      art->sprites[kind].colour = KARST_BRIGHT_WHITE;
    }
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
