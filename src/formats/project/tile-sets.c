/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/tile-sets.h"

#include <glib/gi18n.h>

#include "formats/project/values.h"
#include "model/overlay.h"

static void
read_terrain (const KarstJson *json, void *record)
{
  KarstTerrain *terrain = record;

  karst_json_allow_only (json, KARST_JSON_NAMES ("name", "tiles"));
  terrain->name = karst_read_name (json, "name");
  karst_read_bytes (json, "tiles", terrain->tiles, sizeof terrain->tiles);
}

static void
read_stamps (const KarstJson *list, KarstTileSet *set)
{
  for (int i = 0; i < karst_json_length (list, 0, KARST_STAMP_SLOTS); i++)
    {
      const KarstJson json = karst_json_item (list, i);
      const KarstJson rows = karst_json_member (&json, "tiles");
      KarstStampSlot *slot =
          &set->stamps[karst_read_byte (&json, "slot", 1, KARST_STAMP_SLOTS) - 1];

      karst_json_allow_only (&json, KARST_JSON_NAMES ("slot", "width", "tiles"));
      if (slot->width > 0)
        karst_json_fail (&json, _ ("another stamp has this slot"));
      slot->width = karst_read_byte (&json, "width", 1, KARST_STAMP_COLUMNS);
      slot->height = (uint8_t) karst_read_rows (&rows, 1, KARST_STAMP_ROWS, slot->tiles,
                                                slot->width, KARST_STAMP_COLUMNS);
    }
}

static void
read_frame (const KarstJson *json, void *lines)
{
  karst_json_bytes (json, lines, KARST_TILE_SIZE);
}

static void
read_tile (const KarstJson *json, KarstTileSet *set, int number)
{
  const KarstJson colour = karst_json_member (json, "colour");
  KarstTileAnimation *animation = &set->animations[number];

  karst_json_allow_only (json, KARST_JSON_NAMES ("behaviour", "pixels", "colour", "later_frames"));
  set->behaviours[number] =
      (uint8_t) karst_json_get_choice (json, "behaviour", karst_behaviour_ids);
  karst_read_bytes (json, "pixels", set->tiles[number], KARST_TILE_SIZE);
  set->colours[number] = karst_read_cell_colour (&colour);
  animation->n_frames = KARST_READ_LIST (json, "later_frames", 0, animation->frames, read_frame);
  if (number == 0 && animation->n_frames > 0)
    karst_json_fail (json, _ ("the empty cell cannot be animated"));
}

/* A piece without colours is only its pixels. */
static void
read_piece (const KarstJson *json, KarstTileSet *set, int number)
{
  const bool has_colours = karst_json_exists (json) && JSON_NODE_HOLDS_OBJECT (json->node);
  const KarstJson pixels = has_colours ? karst_json_member (json, "pixels") : *json;

  karst_read_bitmap (&pixels, &set->pieces[number], KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
  if (has_colours)
    {
      karst_json_allow_only (json, KARST_JSON_NAMES ("pixels", "cell_colours"));
      set->piece_colours[number] = karst_read_cell_colours (json);
    }
}

static void
read_tile_set (const KarstJson *root, void *record)
{
  KarstTileSet *set = record;
  const KarstJson tiles = karst_json_member (root, "tiles");
  const KarstJson pieces = karst_json_member (root, "overlay_pieces");
  const KarstJson ladder = karst_json_member (root, "ladder_tiles");
  const KarstJson stamps = karst_json_member (root, "stamps");
  KarstPlaceName label;

  karst_json_allow_only (root, KARST_JSON_NAMES ("name", "tiles", "overlay_pieces", "terrains",
                                                 "ladder_tiles", "stamps"));
  set->name = karst_read_name (root, "name");
  for (int i = 0; i < karst_json_length (&tiles, KARST_TILES, KARST_TILES); i++)
    {
      const KarstJson tile = karst_read_bank_item (&tiles, i, label);

      read_tile (&tile, set, i);
    }
  for (int i = 0; i < karst_json_length (&pieces, 0, KARST_OVERLAY_PIECES); i++)
    {
      const KarstJson piece = karst_read_bank_item (&pieces, i, label);

      read_piece (&piece, set, i);
    }

  set->n_terrains = KARST_READ_LIST (root, "terrains", 0, set->terrains, read_terrain);
  karst_json_allow_only (&ladder, KARST_JSON_NAMES ("head", "rung"));
  karst_read_bytes (&ladder, "head", set->ladder.head, sizeof set->ladder.head);
  karst_read_bytes (&ladder, "rung", set->ladder.rung, sizeof set->ladder.rung);
  read_stamps (&stamps, set);
}

void
karst_tile_sets_parse (const KarstJson *root, KarstArt *art)
{
  art->n_tile_sets = KARST_READ_LIST (root, "tile_sets", 1, art->tile_sets, read_tile_set);
}

static void
add_frame (JsonBuilder *json, const void *lines)
{
  karst_json_add_bytes (json, lines, KARST_TILE_SIZE);
}

static void
add_tile (JsonBuilder *json, const KarstTileSet *set, int number)
{
  const KarstTileAnimation *animation = &set->animations[number];

  json_builder_begin_object (json);
  karst_json_put_string (json, "behaviour", karst_behaviour_ids[set->behaviours[number]]);
  karst_json_put_bytes (json, "pixels", set->tiles[number], KARST_TILE_SIZE);
  if (set->colours[number] != KARST_FOLLOWS_LEVEL)
    karst_json_put_hex (json, "colour", set->colours[number] & KARST_MAX_ATTRIBUTE);
  KARST_JSON_PUT_LIST (json, "later_frames", animation->frames, animation->n_frames, add_frame);
  json_builder_end_object (json);
}

static void
add_piece (JsonBuilder *json, const KarstTileSet *set, int number)
{
  const bool has_colours = !karst_cell_colours_follow_level (set->piece_colours[number]);

  if (has_colours)
    json_builder_set_member_name (json_builder_begin_object (json), "pixels");
  karst_write_bitmap (json, &set->pieces[number], KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
  if (has_colours)
    {
      karst_write_cell_colours (json, set->piece_colours[number]);
      json_builder_end_object (json);
    }
}

static void
put_pieces (JsonBuilder *json, const KarstTileSet *set)
{
  int n_pieces = KARST_OVERLAY_PIECES;

  while (n_pieces > 0 && karst_overlay_piece_is_blank (set, n_pieces - 1))
    n_pieces--;
  if (n_pieces == 0)
    return;

  karst_json_begin_array (json, "overlay_pieces");
  for (int i = 0; i < n_pieces; i++)
    add_piece (json, set, i);
  json_builder_end_array (json);
}

static void
add_terrain (JsonBuilder *json, const void *record)
{
  const KarstTerrain *terrain = record;

  karst_json_put_string (json_builder_begin_object (json), "name", terrain->name);
  karst_json_put_bytes (json, "tiles", terrain->tiles, sizeof terrain->tiles);
  json_builder_end_object (json);
}

static void
put_stamps (JsonBuilder *json, const KarstTileSet *set)
{
  bool any = false;

  for (int i = 0; i < KARST_STAMP_SLOTS; i++)
    {
      const KarstStampSlot *slot = &set->stamps[i];

      if (slot->width == 0)
        continue;
      if (!any)
        karst_json_begin_array (json, "stamps");
      any = true;

      karst_json_put_int (json_builder_begin_object (json), "slot", i + 1);
      karst_json_put_int (json, "width", slot->width);
      karst_write_rows (json, "tiles", slot->tiles, slot->height, slot->width, KARST_STAMP_COLUMNS);
      json_builder_end_object (json);
    }
  if (any)
    json_builder_end_array (json);
}

static void
add_tile_set (JsonBuilder *json, const void *record)
{
  const KarstTileSet *set = record;

  karst_json_put_string (json_builder_begin_object (json), "name", set->name);
  karst_json_begin_array (json, "tiles");
  for (int i = 0; i < KARST_TILES; i++)
    add_tile (json, set, i);
  json_builder_end_array (json);

  put_pieces (json, set);
  KARST_JSON_PUT_LIST (json, "terrains", set->terrains, set->n_terrains, add_terrain);

  karst_json_begin_object (json, "ladder_tiles");
  karst_json_put_bytes (json, "head", set->ladder.head, sizeof set->ladder.head);
  karst_json_put_bytes (json, "rung", set->ladder.rung, sizeof set->ladder.rung);
  json_builder_end_object (json);
  put_stamps (json, set);
  json_builder_end_object (json);
}

void
karst_tile_sets_print (JsonBuilder *json, const KarstArt *art)
{
  KARST_JSON_PUT_LIST (json, "tile_sets", art->tile_sets, art->n_tile_sets, add_tile_set);
}
