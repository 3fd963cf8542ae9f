/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/raw/blob-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/level-tiles.h"
#include "formats/raw/blob.h"
#include "formats/raw/things.h"

typedef uint8_t Map[KARST_ROWS][KARST_COLUMNS];

static void
read_held (const KarstBlobReader *reader, KarstTileSet *set)
{
  for (KarstPart part = KARST_FIRST_BLOB; part <= KARST_LAST_BLOB; part++)
    if (reader->held[part] != NULL)
      karst_blob_read_into_set (set, part, reader->held[part]);
}

/* A whole level without colours or animation has none. Its tiles alone do not say. */
static bool
is_whole_level (const KarstBlobReader *reader)
{
  return reader->held[KARST_PART_TILES] != NULL && (reader->import->parts & KARST_PARTS (OBJECTS));
}

static KarstArtDetail
get_detail (const KarstBlobReader *reader)
{
  if (is_whole_level (reader) || reader->held[KARST_PART_COLOURS] != NULL)
    return KARST_ART_EXACT;
  return reader->held[KARST_PART_TILES] != NULL || reader->held[KARST_PART_ANIMATION] != NULL
             ? KARST_ART_SHAPE
             : KARST_ART_NONE;
}

/* @set is the one that the blobs make. */
static KarstIncomingTile
describe (const KarstBlobReader *reader, const KarstTileSet *set, int number)
{
  KarstIncomingTile tile = {
    .number = number,
    .is_air = number == 0,
    .behaviour =
        reader->held[KARST_PART_BEHAVIOURS] != NULL ? set->behaviours[number] : KARST_UNSTATED,
    .detail = get_detail (reader),
    .has_frames = is_whole_level (reader) || reader->held[KARST_PART_ANIMATION] != NULL,
    .art = karst_tile_get (set, number),
  };

  karst_incoming_tile_keep_harmless (&tile);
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
lay_map (KarstLevel *level, Map map, const KarstIncomingTile tiles[KARST_TILES])
{
  for (int row = 0; row < KARST_ROWS; row++)
    for (int column = 0; column < KARST_COLUMNS; column++)
      karst_incoming_tile_put (&tiles[map[row][column]], level, (KarstCell){ column, row });
}

static gboolean
place_tiles (KarstBlobReader *reader, const bool is_used[KARST_TILES],
             KarstIncomingTile tiles[KARST_TILES], GError **error)
{
  g_autofree KarstTileSet *set =
      g_memdup2 (karst_import_get_tile_set (reader->import), sizeof *set);
  g_autoptr (GPtrArray) used = g_ptr_array_new ();

  if (reader->held[KARST_PART_TILES] != NULL)
    karst_tile_set_init (set, set->name);
  read_held (reader, set);
  for (int number = 0; number < KARST_TILES; number++)
    {
      tiles[number] = describe (reader, set, number);
      if (is_used[number])
        g_ptr_array_add (used, &tiles[number]);
    }
  return karst_import_place_tiles (reader->import, used, true, error);
}

/* Gives the maps that are waiting the tiles that have come. */
static gboolean
settle_maps (KarstBlobReader *reader, GError **error)
{
  KarstLevel *levels = reader->import->project->levels;
  g_autofree Map *maps = g_new (Map, KARST_MAX_LEVELS);
  KarstIncomingTile tiles[KARST_TILES];
  bool is_used[KARST_TILES] = { false };

  for (int i = 0; i < KARST_MAX_LEVELS; i++)
    if (reader->has_map[i])
      lift_map (&levels[i], maps[i], is_used);
  if (!place_tiles (reader, is_used, tiles, error))
    return FALSE;
  for (int i = 0; i < KARST_MAX_LEVELS; i++)
    if (reader->has_map[i])
      {
        if (get_detail (reader) != KARST_ART_NONE)
          levels[i].tile_set = karst_import_get_level (reader->import)->tile_set;
        lay_map (&levels[i], maps[i], tiles);
      }
  memset (reader->has_map, false, sizeof reader->has_map);
  return TRUE;
}

gboolean
karst_blob_reader_add (KarstBlobReader *reader, KarstPart part, const uint8_t *bytes, size_t size,
                       GError **error)
{
  KarstImport *import = reader->import;
  const bool has_tiles = reader->held[KARST_PART_TILES] != NULL;

  if (!karst_blob_check (part, bytes, size, error))
    return FALSE;
  import->parts |= KARST_PART_BIT (part);
  reader->has_map[import->options.level] |= part == KARST_PART_MAP;
  if (part == KARST_PART_TILES && has_tiles)
    reader->held[KARST_PART_COLOURS] = reader->held[KARST_PART_ANIMATION] = NULL;
  if (part == KARST_PART_OBJECTS && reader->has_map[import->options.level])
    karst_things_clear (karst_import_get_level (import));

  if (part > KARST_LAST_USUAL_BLOB && part <= KARST_LAST_BLOB
      && !karst_project_may_have (import->project, KARST_FEATURE_RULES))
    karst_import_note (import, _ ("The part “%s” was left out: only the built-in engine has it."),
                       karst_part_id (part));
  else if (KARST_PART_BIT (part) & KARST_TILE_SET_PARTS)
    reader->held[part] = bytes;
  else
    return karst_blob_read (
        import->project,
        karst_blob_choose_index (part, import->options.level, import->options.item), part, bytes,
        error);
  return TRUE;
}

gboolean
karst_blob_reader_start_map (KarstBlobReader *reader, GError **error)
{
  const bool is_waiting = memchr (reader->has_map, true, sizeof reader->has_map) != NULL;

  return reader->held[KARST_PART_TILES] == NULL || !is_waiting || settle_maps (reader, error);
}

gboolean
karst_blob_reader_finish (KarstBlobReader *reader, GError **error)
{
  if (reader->import->parts & KARST_PARTS (MAP))
    return settle_maps (reader, error);
  read_held (reader, karst_import_get_tile_set (reader->import));
  return TRUE;
}
