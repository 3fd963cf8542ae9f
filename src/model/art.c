/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/art.h"

#include <glib/gi18n.h>
#include <string.h>

#define FIRST_BACKDROP_TILE 0x80

static const KarstSpriteShape sprite_shapes[KARST_N_SPRITES] = {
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

const char *const karst_behaviour_ids[KARST_N_BEHAVIOURS + 1] = { "empty", "backdrop",  "solid",
                                                                  "rock",  "breakable", "pad",
                                                                  NULL };

void
karst_art_init (KarstArt *art)
{
  memset (art, 0, sizeof *art);

  for (int tile = 0; tile < KARST_TILES; tile++)
    art->behaviours[tile] =
        tile < FIRST_BACKDROP_TILE ? KARST_BEHAVIOUR_SOLID : KARST_BEHAVIOUR_BACKDROP;
  art->behaviours[0] = KARST_BEHAVIOUR_EMPTY;
  art->behaviours[1] = KARST_BEHAVIOUR_ROCK;

  for (int kind = 0; kind < KARST_N_SPRITES; kind++)
    {
      art->sprites[kind].n_frames = sprite_shapes[kind].n_frames;
      art->sprites[kind].colour = KARST_BRIGHT_WHITE;
    }
}

KarstBitmap
karst_art_get_tile (const KarstArt *art, uint8_t tile)
{
  KarstBitmap picture = { 0 };

  for (int y = 0; y < KARST_TILE_SIZE; y++)
    picture.lines[y][0] = art->tiles[tile][y];
  return picture;
}

void
karst_art_set_tile (KarstArt *art, uint8_t tile, const KarstBitmap *picture)
{
  for (int y = 0; y < KARST_TILE_SIZE; y++)
    art->tiles[tile][y] = picture->lines[y][0];
}

bool
karst_art_is_solid (const KarstArt *art, uint8_t tile)
{
  return art->behaviours[tile] >= KARST_BEHAVIOUR_SOLID;
}

const KarstSpriteShape *
karst_sprite_shape (KarstSpriteKind kind)
{
  return &sprite_shapes[kind];
}

const char *
karst_behaviour_title (KarstBehaviour behaviour)
{
  static const char *const titles[KARST_N_BEHAVIOURS] = { N_ ("Empty"),     N_ ("Backdrop"),
                                                          N_ ("Solid"),     N_ ("Rock"),
                                                          N_ ("Breakable"), N_ ("Pad") };

  return _ (titles[behaviour]);
}
