/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/tile.h"

#include <string.h>

KarstTile
karst_tile_get (const KarstTileSet *set, uint8_t number)
{
  KarstTile tile = { .animation = set->animations[number],
                     .colour = set->colours[number],
                     .behaviour = set->behaviours[number] };

  memcpy (tile.lines, set->tiles[number], sizeof tile.lines);
  return tile;
}

void
karst_tile_put (KarstTileSet *set, uint8_t number, const KarstTile *tile)
{
  memcpy (set->tiles[number], tile->lines, sizeof tile->lines);
  set->animations[number] = tile->animation;
  set->colours[number] = tile->colour;
  set->behaviours[number] = tile->behaviour;
}

bool
karst_tile_equal (const KarstTile *a, const KarstTile *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

bool
karst_tile_is_blank (const KarstTile *tile)
{
  return karst_tile_equal (tile, &(KarstTile){ .behaviour = tile->behaviour });
}
