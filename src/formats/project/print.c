/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/file.h"

#include <string.h>

#include "base/json.h"
#include "formats/project/objects.h"

typedef void (*AddFunc) (JsonBuilder *json, const void *record);

#define PUT_LIST(json, name, records, count, add)                                                  \
  put_list (json, name, records, count, sizeof *(records), add)

/* An empty list is left out: json-glib's versions do not agree on how to print one. */
static void
put_list (JsonBuilder *json, const char *name, const void *records, int count, size_t size,
          AddFunc add)
{
  if (count == 0)
    return;

  json_builder_begin_array (json_builder_set_member_name (json, name));
  for (int i = 0; i < count; i++)
    add (json, (const char *) records + (size_t) i * size);
  json_builder_end_array (json);
}

static void
put_int (JsonBuilder *json, const char *name, int value)
{
  json_builder_add_int_value (json_builder_set_member_name (json, name), value);
}

static void
put_bool (JsonBuilder *json, const char *name, bool value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (json, name), value);
}

static void
put_text (JsonBuilder *json, const char *name, const char *text)
{
  json_builder_add_string_value (json_builder_set_member_name (json, name), text);
}

static void
put_hex (JsonBuilder *json, const char *name, guint value)
{
  g_autofree char *text = g_strdup_printf ("$%02X", value);

  put_text (json, name, text);
}

static void
add_bytes (JsonBuilder *json, const uint8_t *bytes, size_t count)
{
  static const char digits[] = "0123456789ABCDEF";
  g_autofree char *text = g_strnfill (3 * count - 1, ' ');

  for (size_t i = 0; i < count; i++)
    {
      text[3 * i] = digits[bytes[i] >> 4];
      text[3 * i + 1] = digits[bytes[i] & 0x0F];
    }
  json_builder_add_string_value (json, text);
}

static void
put_bytes (JsonBuilder *json, const char *name, const uint8_t *bytes, size_t count)
{
  add_bytes (json_builder_set_member_name (json, name), bytes, count);
}

static void
put_rows (JsonBuilder *json, const char *name, const void *bytes, int rows, size_t width,
          size_t stride)
{
  json_builder_begin_array (json_builder_set_member_name (json, name));
  for (int row = 0; row < rows; row++)
    add_bytes (json, (const uint8_t *) bytes + (size_t) row * stride, width);
  json_builder_end_array (json);
}

static void
add_bitmap (JsonBuilder *json, const KarstBitmap *bitmap, int width, int height)
{
  const size_t stride = (size_t) width / 8;
  uint8_t bytes[sizeof *bitmap] = { 0 };

  for (int y = 0; y < height; y++)
    memcpy (bytes + (size_t) y * stride, bitmap->lines[y], stride);
  add_bytes (json, bytes, stride * (size_t) height);
}

static void
add_piece (JsonBuilder *json, const void *record)
{
  add_bitmap (json, record, KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
}

static void
add_sprite (JsonBuilder *json, const KarstSprite *sprite, int width, int height)
{
  json_builder_begin_object (json);
  put_hex (json, "colour", sprite->colour);
  json_builder_begin_array (json_builder_set_member_name (json, "frames"));
  for (int i = 0; i < sprite->n_frames; i++)
    add_bitmap (json, &sprite->frames[i], width, height);
  json_builder_end_object (json_builder_end_array (json));
}

static void
add_decor_type (JsonBuilder *json, const void *record)
{
  add_sprite (json, record, KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
}

static void
add_terrain (JsonBuilder *json, const void *record)
{
  const KarstTerrain *terrain = record;

  put_text (json_builder_begin_object (json), "name", terrain->name);
  put_bytes (json, "tiles", terrain->tiles, sizeof terrain->tiles);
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
        json_builder_begin_array (json_builder_set_member_name (json, "stamps"));
      any = true;

      put_int (json_builder_begin_object (json), "slot", i + 1);
      put_int (json, "width", slot->width);
      put_rows (json, "tiles", slot->tiles, slot->height, slot->width, KARST_STAMP_COLUMNS);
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

  put_text (json_builder_begin_object (json), "name", set->name);
  json_builder_begin_array (json_builder_set_member_name (json, "tiles"));
  for (int i = 0; i < KARST_TILES; i++)
    {
      json_builder_begin_object (json);
      put_text (json, "behaviour", karst_behaviour_ids[set->behaviours[i]]);
      put_bytes (json, "pixels", set->tiles[i], KARST_TILE_SIZE);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);

  while (n_pieces > 0 && karst_bitmap_is_blank (&set->pieces[n_pieces - 1]))
    n_pieces--;
  PUT_LIST (json, "overlay_pieces", set->pieces, n_pieces, add_piece);

  PUT_LIST (json, "terrains", set->terrains, set->n_terrains, add_terrain);

  json_builder_begin_object (json_builder_set_member_name (json, "ladder_tiles"));
  put_bytes (json, "head", set->ladder.head, sizeof set->ladder.head);
  put_bytes (json, "rung", set->ladder.rung, sizeof set->ladder.rung);
  json_builder_end_object (json);
  put_stamps (json, set);
  json_builder_end_object (json);
}

static void
put_art (JsonBuilder *json, const KarstArt *art)
{
  PUT_LIST (json, "tile_sets", art->tile_sets, art->n_tile_sets, add_tile_set);

  json_builder_begin_object (json_builder_set_member_name (json, "sprites"));
  for (KarstSpriteKind kind = 0; kind < KARST_N_SPRITES; kind++)
    {
      const KarstSpriteShape *shape = karst_sprite_shape (kind);

      add_sprite (json_builder_set_member_name (json, shape->id), &art->sprites[kind], shape->width,
                  shape->height);
    }
  json_builder_end_object (json);

  PUT_LIST (json, "decor_types", art->decor_types, art->n_decor_types, add_decor_type);
}

static void
add_overlay_row (JsonBuilder *json, const void *record)
{
  const uint16_t *words = record;
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < KARST_OVERLAY_COLUMNS; i++)
    if (words[i] == KARST_OVERLAY_DERIVED)
      g_string_append (text, " ..");
    else if (words[i] == KARST_OVERLAY_BLANK)
      g_string_append (text, " --");
    else
      g_string_append_printf (text, " %02X%s%s", words[i] & KARST_OVERLAY_NUMBER_MASK,
                              words[i] & KARST_OVERLAY_FLIP_X ? "x" : "",
                              words[i] & KARST_OVERLAY_FLIP_Y ? "y" : "");
  json_builder_add_string_value (json, text->str + 1);
}

static void
add_line (JsonBuilder *json, const void *record)
{
  json_builder_add_string_value (json, *(char *const *) record);
}

static void
add_tick (JsonBuilder *json, const void *record)
{
  json_builder_add_int_value (json, *(const uint32_t *) record);
}

static void
put_outcome (JsonBuilder *json, const KarstOutcome *outcome)
{
  json_builder_begin_object (json_builder_set_member_name (json, "outcome"));
  put_bool (json, "finished", outcome->finished);
  put_int (json, "deaths", outcome->deaths);
  PUT_LIST (json, "hits", outcome->hits, (int) outcome->n_hits, add_tick);
  json_builder_end_object (json);
}

static void
add_replay (JsonBuilder *json, const void *record)
{
  const KarstReplay *replay = record;
  g_autofree char *text = g_strdup (replay->script);
  g_auto (GStrv) lines = g_strsplit_set (g_strchomp (text), "\n", -1);

  put_text (json_builder_begin_object (json), "name", replay->name);
  if (replay->outcome.is_known)
    put_outcome (json, &replay->outcome);
  PUT_LIST (json, "script", lines, (int) g_strv_length (lines), add_line);
  json_builder_end_object (json);
}

static void
add_level (JsonBuilder *json, const void *record)
{
  static const uint16_t unpainted[KARST_OVERLAY_ROWS][KARST_OVERLAY_COLUMNS];
  const KarstLevel *level = record;

  put_text (json_builder_begin_object (json), "name", level->name);
  put_int (json, "tile_set", level->tile_set);
  put_hex (json, "colour", level->colour);
  put_int (json, "tank", level->tank);
  put_int (json, "fire_rate", level->fire_rate);
  put_text (json, "boss", karst_boss_ids[level->boss]);
  put_rows (json, "map", level->map, KARST_ROWS, KARST_COLUMNS, KARST_COLUMNS);
  put_bool (json, "overlay", level->overlay_on);
  if (memcmp (level->overlay, unpainted, sizeof unpainted) != 0)
    PUT_LIST (json, "overlay_cells", level->overlay, KARST_OVERLAY_ROWS, add_overlay_row);
  karst_objects_print (json, level);
  PUT_LIST (json, "replays", level->replays, level->n_replays, add_replay);
  json_builder_end_object (json);
}

GBytes *
karst_project_print (const KarstProject *project)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  put_int (json_builder_begin_object (json), "format", KARST_PROJECT_FORMAT);
  put_text (json, "title", project->title);
  put_text (json, "author", project->author);
  if (karst_project_is_foreign (project))
    {
      json_builder_begin_object (json_builder_set_member_name (json, "target"));
      put_text (json, "profile", project->target.profile);
      put_text (json, "base", project->target.base);
      put_text (json, "base_sha256", project->target.base_sha256);
      json_builder_end_object (json);
    }

  PUT_LIST (json, "levels", project->levels, project->n_levels, add_level);
  put_art (json, &project->art);
  if (project->loading_screen != NULL)
    put_rows (json, "loading_screen", project->loading_screen,
              KARST_LOADING_SCREEN_SIZE / KARST_SCREEN_COLUMNS, KARST_SCREEN_COLUMNS,
              KARST_SCREEN_COLUMNS);

  g_autoptr (JsonNode) root = json_builder_get_root (json_builder_end_object (json));

  return karst_json_print (root);
}
