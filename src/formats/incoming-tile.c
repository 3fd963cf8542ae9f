/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/incoming-tile.h"

#include <string.h>

#include "render/screen.h"

bool
karst_incoming_tile_is_unseen (const KarstIncomingTile *tile)
{
  const KarstTile *art = &tile->art;
  const KarstTile inkless = { .animation.n_frames = art->animation.n_frames,
                              .colour = art->colour,
                              .behaviour = art->behaviour };

  return karst_tile_equal (art, &inkless)
         || (art->colour != KARST_FOLLOWS_LEVEL && karst_attribute_is_plain (art->colour));
}

void
karst_incoming_tile_keep_harmless (KarstIncomingTile *tile)
{
  if (tile->behaviour == KARST_UNSTATED && tile->detail != KARST_ART_NONE
      && karst_incoming_tile_is_unseen (tile))
    tile->behaviour = KARST_BEHAVIOUR_EMPTY;
}

static bool
look_alike (const KarstTile *a, const KarstTile *b, uint8_t level_colour)
{
  KarstColour one[KARST_TILE_SIZE], other[KARST_TILE_SIZE];

  for (int y = 0; y < KARST_TILE_SIZE; y++)
    {
      karst_render_strip (one, a->lines[y], karst_cell_attribute (a->colour, level_colour));
      karst_render_strip (other, b->lines[y], karst_cell_attribute (b->colour, level_colour));
      if (memcmp (one, other, sizeof one) != 0)
        return false;
    }
  return true;
}

bool
karst_incoming_tile_has_art_of (const KarstIncomingTile *tile, const KarstTile *other,
                                uint8_t level_colour)
{
  const KarstTile *art = &tile->art;
  const bool has_lines = memcmp (art->lines, other->lines, sizeof art->lines) == 0;

  if (tile->has_frames && memcmp (&art->animation, &other->animation, sizeof art->animation) != 0)
    return false;
  switch (tile->detail)
    {
    case KARST_ART_NONE:
      break;
    case KARST_ART_SHAPE:
      return has_lines;
    case KARST_ART_LOOK:
      if (art->animation.n_frames > 0)
        return has_lines && art->colour == other->colour;
      /* Ink of the paper's colour is still more than nothing. */
      return (has_lines || !karst_tile_is_blank (other)) && look_alike (art, other, level_colour);
    case KARST_ART_EXACT:
      return has_lines && art->colour == other->colour;
    }
  return true;
}

guint
karst_incoming_tile_hash (gconstpointer data)
{
  const KarstIncomingTile *tile = data;
  guint64 lines;

  memcpy (&lines, tile->art.lines, sizeof lines);
  return (guint) (lines % G_MAXINT) + (guint) tile->number + tile->art.colour;
}

gboolean
karst_incoming_tile_equal (gconstpointer one, gconstpointer other)
{
  const KarstIncomingTile *a = one, *b = other;

  return a->number == b->number && a->is_mirrored == b->is_mirrored && a->is_air == b->is_air
         && a->behaviour == b->behaviour && a->detail == b->detail
         && karst_tile_equal (&a->art, &b->art);
}
