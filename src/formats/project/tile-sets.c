/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/tile-sets.h"

#include <glib/gi18n.h>

#include "formats/project/values.h"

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

      karst_json_allow_only (&tile, KARST_JSON_NAMES ("behaviour", "pixels"));
      set->behaviours[i] =
          (uint8_t) karst_json_get_choice (&tile, "behaviour", karst_behaviour_ids);
      karst_read_bytes (&tile, "pixels", set->tiles[i], KARST_TILE_SIZE);
    }
  for (int i = 0; i < karst_json_length (&pieces, 0, KARST_OVERLAY_PIECES); i++)
    {
      const KarstJson piece = karst_read_bank_item (&pieces, i, label);

      karst_read_bitmap (&piece, &set->pieces[i], KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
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
add_piece (JsonBuilder *json, const void *record)
{
  karst_write_bitmap (json, record, KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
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
  int n_pieces = KARST_OVERLAY_PIECES;

  karst_json_put_string (json_builder_begin_object (json), "name", set->name);
  karst_json_begin_array (json, "tiles");
  for (int i = 0; i < KARST_TILES; i++)
    {
      json_builder_begin_object (json);
      karst_json_put_string (json, "behaviour", karst_behaviour_ids[set->behaviours[i]]);
      karst_json_put_bytes (json, "pixels", set->tiles[i], KARST_TILE_SIZE);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);

  while (n_pieces > 0 && karst_bitmap_is_blank (&set->pieces[n_pieces - 1]))
    n_pieces--;
  KARST_JSON_PUT_LIST (json, "overlay_pieces", set->pieces, n_pieces, add_piece);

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
