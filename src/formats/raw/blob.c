/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/raw/blob.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/raw/bytes.h"
#include "formats/raw/objects.h"
#include "formats/raw/things.h"
#include "model/overlay.h"

#define MAP_SIZE      (KARST_ROWS * KARST_COLUMNS)
#define CASSETTE_MAPS 5
#define LADDER_SIZE   4
#define MOTION_SIZE                                                                                \
  (2 + (KARST_MAX_TILE_FRAMES - 1) * KARST_TILE_SIZE) /* a tile, a count, and frames */

int
karst_blob_address (KarstPart part, int index)
{
  static const int addresses[] = {
    [KARST_PART_MAP] = 0x60F4,     [KARST_PART_TILES] = 0xB0F4,
    [KARST_PART_OVERLAY] = 0xB8F4, [KARST_PART_BEHAVIOURS] = 0xC0F4,
    [KARST_PART_OBJECTS] = 0xC1F4, [KARST_PART_LADDERS] = 0xC2F4,
    [KARST_PART_COLOURS] = 0xC3F4, [KARST_PART_ANIMATION] = 0xC4F4,
    [KARST_PART_THINGS] = 0xDEF4,  [KARST_PART_SCREEN] = 0x4000,
    [KARST_PART_RULES] = 0xE8F4,
  };

  G_STATIC_ASSERT (G_N_ELEMENTS (addresses) == KARST_N_PARTS);
  if (part != KARST_PART_MAP)
    return addresses[part];
  return index < CASSETTE_MAPS ? addresses[part] + index * MAP_SIZE : 0;
}

size_t
karst_blob_size (KarstPart part, const uint8_t *bytes, size_t size)
{
  static const size_t sizes[KARST_N_PARTS] = {
    [KARST_PART_MAP] = MAP_SIZE,
    [KARST_PART_TILES] = KARST_TILES * KARST_TILE_SIZE,
    [KARST_PART_OVERLAY] = 2 * KARST_OVERLAY_ROWS * KARST_OVERLAY_COLUMNS,
    [KARST_PART_BEHAVIOURS] = KARST_TILES,
    [KARST_PART_OBJECTS] = KARST_SETTINGS_SIZE,
    [KARST_PART_COLOURS] = KARST_TILES,
    [KARST_PART_THINGS] = KARST_THINGS_HEADER_SIZE,
    [KARST_PART_SCREEN] = KARST_SCREEN_SIZE,
  };
  /* The size of a record in each list that follows, after its count. */
  static const uint8_t lists[KARST_N_PARTS][4] = {
    [KARST_PART_OBJECTS] = { 2, 3, 3 },
    [KARST_PART_LADDERS] = { LADDER_SIZE },
    [KARST_PART_ANIMATION] = { MOTION_SIZE },
  };
  size_t total = sizes[part];

  if (part == KARST_PART_THINGS && size >= total)
    return total + (bytes[0] | bytes[1] << 8);
  for (const uint8_t *record = lists[part]; *record != 0; record++)
    total += 1 + (total < size ? bytes[total] * *record : 0);
  return total;
}

static void
write_ladders (GByteArray *out, const KarstLevel *level)
{
  KARST_APPEND (out, level->n_ladders);
  for (const KarstLadder *it = level->ladders; it < level->ladders + level->n_ladders; it++)
    KARST_APPEND (out, it->column * KARST_TILE_SIZE & 0xFF, it->column * KARST_TILE_SIZE >> 8,
                  (it->top - KARST_MIN_LADDER_TOP) * KARST_TILE_SIZE,
                  (it->bottom - it->top) * KARST_TILE_SIZE);
}

static void
write_overlay (GByteArray *out, const KarstLevel *level)
{
  for (int row = 0; row < KARST_OVERLAY_ROWS; row++)
    for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++)
      {
        const uint16_t word = karst_overlay_word (level, column, row);

        KARST_APPEND (out, word & 0xFF, word >> 8);
      }
}

static void
write_animation (GByteArray *out, const KarstTileSet *set)
{
  KARST_APPEND (out, 0);
  for (int tile = 0; tile < KARST_TILES; tile++)
    if (set->animations[tile].n_frames > 0)
      {
        KARST_APPEND (out, tile, karst_tile_set_count_frames (set, tile));
        g_byte_array_append (out, (const void *) set->animations[tile].frames,
                             sizeof set->animations[tile].frames);
        out->data[0]++;
      }
}

KarstPart
karst_blob_find_last (const KarstProject *project, int index)
{
  const KarstLevel *level = &project->levels[index];
  const KarstTileSet *set = karst_art_tile_set (&project->art, level);
  KarstPart last = KARST_LAST_USUAL_BLOB;

  if (karst_things_are_needed (level))
    return KARST_PART_THINGS;
  for (int tile = 0; tile < KARST_TILES; tile++)
    if (set->animations[tile].n_frames > 0)
      return KARST_PART_ANIMATION;
    else if (set->colours[tile] != KARST_FOLLOWS_LEVEL)
      last = KARST_PART_COLOURS;
  return last;
}

int
karst_blob_choose_index (KarstPart part, int level, const char *item)
{
  return part == KARST_PART_SCREEN ? (int) karst_screen_find (item) : level;
}

GBytes *
karst_blob_write (const KarstProject *project, int index, KarstPart part)
{
  const KarstLevel *level = &project->levels[index];
  const KarstTileSet *set = karst_art_tile_set (&project->art, level);
  GByteArray *out = g_byte_array_new ();

  if (part == KARST_PART_MAP)
    g_byte_array_append (out, (const void *) level->map, sizeof level->map);
  else if (part == KARST_PART_TILES)
    g_byte_array_append (out, (const void *) set->tiles, KARST_TILES * KARST_TILE_SIZE);
  else if (part == KARST_PART_BEHAVIOURS)
    g_byte_array_append (out, set->behaviours, KARST_TILES);
  else if (part == KARST_PART_COLOURS)
    g_byte_array_append (out, set->colours, KARST_TILES);
  else if (part == KARST_PART_ANIMATION)
    write_animation (out, set);
  else if (part == KARST_PART_THINGS)
    karst_things_write (out, level);
  else if (part == KARST_PART_RULES)
    karst_things_write_rules (out, project);
  else if (part == KARST_PART_SCREEN)
    g_byte_array_append (out, project->art.screens[index].bytes, KARST_SCREEN_SIZE);
  else if (part == KARST_PART_OVERLAY)
    write_overlay (out, level);
  else if (part == KARST_PART_OBJECTS)
    karst_objects_blob_write (out, level);
  else
    write_ladders (out, level);
  return g_byte_array_free_to_bytes (out);
}

static gboolean
read_ladders (KarstLevel *level, const uint8_t *bytes, GError **error)
{
  if (!karst_blob_check_count (bytes[0], KARST_MAX_LADDERS, 0, error))
    return FALSE;
  level->n_ladders = bytes[0];
  for (int i = 0; i < level->n_ladders; i++)
    {
      const uint8_t *in = &bytes[1 + i * LADDER_SIZE];
      const int x = in[0] | in[1] << 8;
      const int top = in[2] / KARST_TILE_SIZE + KARST_MIN_LADDER_TOP;

      if ((x | in[2] | in[3]) % KARST_TILE_SIZE != 0 || x >= KARST_COLUMNS * KARST_TILE_SIZE)
        return karst_fail (error, KARST_ERROR_INVALID,
                           _ ("ladder %d: (%d, %d, %d) is not on the level’s 8-pixel grid"), i + 1,
                           x, in[2], in[3]);
      level->ladders[i] = (KarstLadder){ x / KARST_TILE_SIZE, top, top + in[3] / KARST_TILE_SIZE };
    }
  return TRUE;
}

/* A cell counts as painted only where the map would give another word. */
static gboolean
read_overlay (KarstLevel *level, const uint8_t *in, GError **error)
{
  const int free_bits = KARST_OVERLAY_NUMBER_MASK | KARST_OVERLAY_FLIP_X | KARST_OVERLAY_FLIP_Y;
  bool any_cover = false;

  memset (level->overlay, 0, sizeof level->overlay);
  level->overlay_on = true;
  for (int row = 0; row < KARST_OVERLAY_ROWS; row++)
    for (int column = 0; column < KARST_OVERLAY_COLUMNS; column++, in += 2)
      {
        const int word = in[0] | in[1] << 8;

        if (word != KARST_OVERLAY_BLANK && (word & ~free_bits) != KARST_OVERLAY_PIECE)
          return karst_fail (error, KARST_ERROR_INVALID,
                             _ ("column %d, row %d: $%04X is not an overlay word"), column, row,
                             word);
        if (word != karst_overlay_word (level, column, row))
          level->overlay[row][column] = word;
        any_cover |= word != KARST_OVERLAY_BLANK;
      }
  level->overlay_on = any_cover;
  if (!any_cover)
    memset (level->overlay, 0, sizeof level->overlay);
  return TRUE;
}

static gboolean
check_colours (const uint8_t *bytes, GError **error)
{
  for (int tile = 0; tile < KARST_TILES; tile++)
    if (bytes[tile] != KARST_FOLLOWS_LEVEL && !(bytes[tile] & KARST_OWN_COLOUR))
      return karst_fail (error, KARST_ERROR_INVALID,
                         _ ("byte %d: $%02X is neither 0 nor $80 plus an attribute"), tile,
                         bytes[tile]);
  return TRUE;
}

static gboolean
check_animation (const uint8_t *bytes, size_t size, GError **error)
{
  for (size_t at = 1; at < size; at += MOTION_SIZE)
    if (bytes[at] == 0 || bytes[at + 1] < 2 || bytes[at + 1] > KARST_MAX_TILE_FRAMES)
      return karst_fail (error, KARST_ERROR_INVALID,
                         _ ("byte %zu: tile $%02X cannot have %d frames"), at, bytes[at],
                         bytes[at + 1]);
  return TRUE;
}

gboolean
karst_blob_check (KarstPart part, const uint8_t *bytes, size_t size, GError **error)
{
  const size_t wanted = karst_blob_size (part, bytes, size);

  if (size != wanted)
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("the part “%s” should have %zu bytes, and this has %zu"),
                       karst_part_id (part), wanted, size);
  for (int tile = 0; part == KARST_PART_BEHAVIOURS && tile < KARST_TILES; tile++)
    if (bytes[tile] >= KARST_N_BEHAVIOURS)
      return karst_fail (error, KARST_ERROR_INVALID, _ ("byte %d: %d is not a behaviour"), tile,
                         bytes[tile]);
  return (part != KARST_PART_COLOURS || check_colours (bytes, error))
         && (part != KARST_PART_ANIMATION || check_animation (bytes, size, error));
}

static void
read_animation (KarstTileSet *set, const uint8_t *bytes)
{
  const uint8_t *in = bytes + 1;

  memset (set->animations, 0, sizeof set->animations);
  for (int i = 0; i < bytes[0]; i++, in += MOTION_SIZE)
    {
      KarstTileAnimation animation = { .n_frames = in[1] - 1 };

      memcpy (animation.frames, in + 2, animation.n_frames * sizeof *animation.frames);
      set->animations[in[0]] = animation;
    }
}

void
karst_blob_read_into_set (KarstTileSet *set, KarstPart part, const uint8_t *bytes)
{
  if (part == KARST_PART_TILES)
    memcpy (set->tiles, bytes, sizeof set->tiles);
  else if (part == KARST_PART_BEHAVIOURS)
    memcpy (set->behaviours, bytes, sizeof set->behaviours);
  else if (part == KARST_PART_COLOURS)
    memcpy (set->colours, bytes, sizeof set->colours);
  else
    read_animation (set, bytes);
}

gboolean
karst_blob_read (KarstProject *project, int index, KarstPart part, const uint8_t *bytes,
                 GError **error)
{
  KarstLevel *level = &project->levels[index];

  switch (part)
    {
    case KARST_PART_MAP:
      memcpy (level->map, bytes, sizeof level->map);
      return TRUE;
    case KARST_PART_SCREEN:
      karst_screen_set (&project->art.screens[index], bytes);
      return TRUE;
    case KARST_PART_THINGS:
      return karst_things_read (level, bytes, error);
    case KARST_PART_OVERLAY:
      return read_overlay (level, bytes, error);
    case KARST_PART_OBJECTS:
      return karst_objects_blob_read (level, bytes, error);
    default:
      return read_ladders (level, bytes, error);
    }
}
