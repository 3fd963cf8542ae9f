/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/raw/blob-reader.h"

#include <string.h>

#include "formats/level-tiles.h"
#include "formats/raw/blob.h"

typedef uint8_t Map[KARST_ROWS][KARST_COLUMNS];

static KarstIncomingTile
describe (const KarstBlobReader *reader, int number)
{
  KarstIncomingTile tile = {
    .number = number,
    .behaviour = reader->behaviours != NULL ? reader->behaviours[number] : KARST_UNSTATED,
    .is_air = number == 0,
  };

  if (reader->tiles != NULL)
    karst_incoming_tile_set_art (&tile, reader->tiles + (size_t) number * KARST_TILE_SIZE);
  return tile;
}

/* Moves the level's cells to @map, and marks the tiles that they use. */
static void
lift_map (KarstLevel *level, Map map, bool is_used[KARST_TILES])
{
  memcpy (map, level->map, sizeof level->map);
  memset (level->map, 0, sizeof level->map);
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      is_used[map[row][column]] = true;
}

static void
lay_map (KarstLevel *level, Map map, KarstIncomingTile *const by_number[KARST_TILES])
{
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      karst_incoming_tile_put (by_number[map[row][column]], level, (KarstCell){ column, row });
}

/* Gives the maps that are waiting the tiles that have come. */
static gboolean
settle_maps (KarstBlobReader *reader, GError **error)
{
  KarstLevel *levels = reader->import->project->levels;
  g_autofree Map *maps = g_new (Map, KARST_MAX_LEVELS);
  KarstIncomingTile tiles[KARST_TILES], *by_number[KARST_TILES] = { NULL };
  bool is_used[KARST_TILES] = { false };
  int n_tiles = 0;

  for (int i = 0; i < KARST_MAX_LEVELS; i++)
    if (reader->has_map[i])
      lift_map (&levels[i], maps[i], is_used);
  for (int number = 0; number < KARST_TILES; number++)
    if (is_used[number])
      {
        tiles[n_tiles] = describe (reader, number);
        by_number[number] = &tiles[n_tiles++];
      }
  if (!karst_import_place_tiles (reader->import, tiles, n_tiles, error))
    return FALSE;
  for (int i = 0; i < KARST_MAX_LEVELS; i++)
    if (reader->has_map[i])
      lay_map (&levels[i], maps[i], by_number);
  memset (reader->has_map, false, sizeof reader->has_map);
  return TRUE;
}

gboolean
karst_blob_reader_add (KarstBlobReader *reader, KarstPart part, const uint8_t *bytes, size_t size,
                       GError **error)
{
  KarstImport *import = reader->import;

  if (!karst_blob_check (part, bytes, size, error))
    return FALSE;
  /* On a tape of several whole levels, each has the tiles that follow its map. */
  if (part == KARST_PART_MAP && reader->tiles != NULL && !settle_maps (reader, error))
    return FALSE;

  import->parts |= KARST_PART_BIT (part);
  reader->has_map[import->options.level] |= part == KARST_PART_MAP;
  if (part == KARST_PART_TILES)
    reader->tiles = bytes;
  else if (part == KARST_PART_BEHAVIOURS)
    reader->behaviours = bytes;
  else
    return karst_blob_read (import->project, import->options.level, part, bytes, error);
  return TRUE;
}

gboolean
karst_blob_reader_finish (KarstBlobReader *reader, GError **error)
{
  KarstImport *import = reader->import;
  const int level = import->options.level;

  if (import->parts & KARST_PARTS (MAP))
    return settle_maps (reader, error);
  return (reader->tiles == NULL
          || karst_blob_read (import->project, level, KARST_PART_TILES, reader->tiles, error))
         && (reader->behaviours == NULL
             || karst_blob_read (import->project, level, KARST_PART_BEHAVIOURS, reader->behaviours,
                                 error));
}
