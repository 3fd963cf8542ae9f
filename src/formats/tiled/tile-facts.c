/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/tile-facts.h"

#include <glib/gi18n.h>

#include "formats/tiled/tree.h"

#define COLOUR "colour"

/* A tick is two of the Spectrum's 50 frames a second. */
#define TICK_MS  40
#define FRAME_MS (KARST_TICKS_PER_TILE_FRAME * TICK_MS)

static int
read_behaviour (KarstImport *import, const KarstJson *tile, int index)
{
  g_autofree char *id = karst_tiled_get_property (tile, KARST_TILED_BEHAVIOUR);

  if (id == NULL)
    return KARST_UNSTATED;
  for (int behaviour = 0; behaviour < KARST_N_BEHAVIOURS; behaviour++)
    if (g_ascii_strcasecmp (id, karst_behaviour_ids[behaviour]) == 0)
      return behaviour;
  karst_import_note (import, _ ("Tile %d’s behaviour, “%s”, is not one that Karst knows."), index,
                     id);
  return KARST_UNSTATED;
}

/* In other people's tilesets the name may mean anything. */
static KarstCellColour
read_colour (JsonNode *tree)
{
  g_autoptr (GError) fault = NULL;
  const KarstJson tile = karst_json_root (tree, &fault);
  const int attribute = karst_tiled_get_int (&tile, COLOUR, 0, KARST_MAX_ATTRIBUTE, KARST_UNSTATED);

  return attribute != KARST_UNSTATED ? KARST_OWN_COLOUR | attribute : KARST_FOLLOWS_LEVEL;
}

/* Of more frames than a tile can have, it takes some from all through the loop. */
static void
read_frames (KarstImport *import, const KarstJson *tile, int index, int n_drawn,
             KarstTiledFrames *frames)
{
  const KarstJson list = karst_json_member (tile, "animation");
  const int length = karst_json_length (&list, 0, G_MAXINT16);
  KarstTiledFrames taken = { .count = MIN (length, KARST_MAX_TILE_FRAMES) };
  bool keeps_pace = length == taken.count;

  for (int i = 0; i < taken.count; i++)
    {
      const KarstJson frame = karst_json_item (&list, i * length / taken.count);

      taken.indices[i] = karst_json_get_int (&frame, "tileid", 0, n_drawn - 1);
      keeps_pace &= karst_json_get_int_or (&frame, "duration", 0, G_MAXINT, FRAME_MS) == FRAME_MS;
    }
  if (*tile->error != NULL)
    karst_import_note (import, _ ("Tile %d’s animation was left out: %s."), index,
                       (*tile->error)->message);
  else if (taken.count > 0)
    *frames = taken;
  if (frames->count > 1 && !keeps_pace)
    karst_import_note (import, _ ("Tile %d’s animation became %d frames of %d ms."), index,
                       taken.count, FRAME_MS);
}

KarstTileFacts
karst_tile_facts_read (KarstImport *import, JsonNode *tree, int index, int n_drawn)
{
  g_autoptr (GError) fault = NULL;
  const KarstJson tile = karst_json_root (tree, &fault);
  KarstTileFacts facts = { .behaviour = KARST_UNSTATED, .frames = { 1, { index } } };

  if (tree == NULL)
    return facts;
  facts.behaviour = read_behaviour (import, &tile, index);
  facts.colour = read_colour (tree);
  if (index < n_drawn)
    read_frames (import, &tile, index, n_drawn, &facts.frames);
  return facts;
}

static void
write_frame (JsonObject *tile, int index)
{
  JsonObject *frame = karst_tiled_add_item (tile, "animation");

  json_object_set_int_member (frame, "tileid", index);
  json_object_set_int_member (frame, "duration", (gint64) FRAME_MS);
}

void
karst_tile_facts_write (JsonObject *tileset, const KarstTileSet *set)
{
  int next_frame = KARST_TILES;

  for (int id = 0; id < KARST_TILES; id++)
    {
      JsonObject *tile = karst_tiled_add_item (tileset, "tiles");

      json_object_set_int_member (tile, "id", id);
      karst_tiled_add_text (tile, KARST_TILED_BEHAVIOUR, karst_behaviour_ids[set->behaviours[id]]);
      if (set->colours[id] != KARST_FOLLOWS_LEVEL)
        karst_tiled_add_int (tile, COLOUR, set->colours[id] & KARST_MAX_ATTRIBUTE);
      if (set->animations[id].n_frames > 0)
        write_frame (tile, id);
      for (int i = 0; i < set->animations[id].n_frames; i++)
        write_frame (tile, next_frame++);
    }
}
