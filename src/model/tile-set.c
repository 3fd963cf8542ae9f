/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/tile-set.h"

#include <glib/gi18n.h>
#include <string.h>

#define FIRST_BACKDROP_TILE 0x80

const char *const karst_behaviour_ids[] = { "empty",     "backdrop", "solid",  "rock",
                                            "breakable", "pad",      "hazard", NULL };
G_STATIC_ASSERT (G_N_ELEMENTS (karst_behaviour_ids) == KARST_N_BEHAVIOURS + 1);

void
karst_tile_set_init (KarstTileSet *set, const char *name)
{
  memset (set, 0, sizeof *set);
  set->name = g_intern_string (name);
  for (int tile = 0; tile < KARST_TILES; tile++)
    set->behaviours[tile] =
        tile < FIRST_BACKDROP_TILE ? KARST_BEHAVIOUR_SOLID : KARST_BEHAVIOUR_BACKDROP;
  set->behaviours[0] = KARST_BEHAVIOUR_EMPTY;
  set->behaviours[1] = KARST_BEHAVIOUR_ROCK;
}

int
karst_tile_set_count_frames (const KarstTileSet *set, uint8_t tile)
{
  return 1 + set->animations[tile].n_frames;
}

uint8_t *
karst_tile_set_lines (const KarstTileSet *set, uint8_t tile, int frame)
{
  const int shown = frame % karst_tile_set_count_frames (set, tile);

  return (uint8_t *) (shown == 0 ? set->tiles[tile] : set->animations[tile].frames[shown - 1]);
}

KarstBitmap
karst_tile_set_get_tile (const KarstTileSet *set, uint8_t tile, int frame)
{
  const uint8_t *lines = karst_tile_set_lines (set, tile, frame);
  KarstBitmap picture = { 0 };

  for (int y = 0; y < KARST_TILE_SIZE; y++)
    picture.lines[y][0] = lines[y];
  return picture;
}

void
karst_tile_set_set_tile (KarstTileSet *set, uint8_t tile, int frame, const KarstBitmap *picture)
{
  uint8_t *lines = karst_tile_set_lines (set, tile, frame);

  for (int y = 0; y < KARST_TILE_SIZE; y++)
    lines[y] = picture->lines[y][0];
}

bool
karst_tile_set_is_solid (const KarstTileSet *set, uint8_t tile)
{
  return set->behaviours[tile] >= KARST_BEHAVIOUR_SOLID
         && set->behaviours[tile] != KARST_BEHAVIOUR_HAZARD;
}

const char *
karst_behaviour_title (KarstBehaviour behaviour)
{
  static const char *const titles[] = { N_ ("Empty"), N_ ("Backdrop"),  N_ ("Solid"),
                                        N_ ("Rock"),  N_ ("Breakable"), N_ ("Pad"),
                                        N_ ("Hazard") };
  G_STATIC_ASSERT (G_N_ELEMENTS (titles) == KARST_N_BEHAVIOURS);

  return _ (titles[behaviour]);
}

uint8_t
karst_tile_set_find (const KarstTileSet *set, KarstBehaviour behaviour)
{
  for (int tile = 1; tile < KARST_TILES; tile++)
    if (set->behaviours[tile] == behaviour)
      return tile;
  return 0;
}
