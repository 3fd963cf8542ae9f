/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/json.h"
#include "formats/project/objects.h"
#include "formats/project/upgrade.h"
#include "model/script.h"

#define ALLOW_ONLY(object, ...)                                                                    \
  karst_json_allow_only (object, (const char *const[]){ __VA_ARGS__, NULL })

#define MAX_LEVEL_COLOUR 0x7F

typedef void (*ReadFunc) (const KarstJson *json, void *record);

/* Reads the list @name into an array of records, and gives their number. */
#define READ_LIST(object, name, min, records, read)                                                \
  read_list (object, name, min, G_N_ELEMENTS (records), records, sizeof *(records), read)

static uint8_t
read_list (const KarstJson *object, const char *name, int min, int max, void *records, size_t size,
           ReadFunc read)
{
  const KarstJson list = karst_json_member (object, name);
  const int length = karst_json_length (&list, min, max);

  for (int i = 0; i < length; i++)
    {
      const KarstJson item = karst_json_item (&list, i);

      read (&item, (char *) records + (size_t) i * size);
    }
  return (uint8_t) length;
}

static uint8_t
get_byte (const KarstJson *object, const char *name, int min, int max)
{
  return (uint8_t) karst_json_get_int (object, name, min, max);
}

static const char *
get_text (const KarstJson *object, const char *name)
{
  return g_intern_string (karst_json_get_string (object, name));
}

static void
get_bytes (const KarstJson *object, const char *name, uint8_t *bytes, size_t count)
{
  const KarstJson member = karst_json_member (object, name);

  karst_json_bytes (&member, bytes, count);
}

/* Rows and tiles count from 0, as in the editor, so their places are named and not numbered. */
typedef char Label[64];

static KarstJson
row_item (const KarstJson *rows, int row, Label label)
{
  KarstJson item = karst_json_item (rows, row);

  g_snprintf (label, sizeof (Label), _ ("row %d"), row);
  item.name = label;
  return item;
}

static KarstJson
bank_item (const KarstJson *bank, int number, Label label)
{
  KarstJson item = karst_json_item (bank, number);

  g_snprintf (label, sizeof (Label), "$%02X", (guint) number);
  item.name = label;
  return item;
}

static int
read_rows (const KarstJson *rows, int min, int max, void *bytes, size_t width, size_t stride)
{
  const int length = karst_json_length (rows, min, max);

  for (int row = 0; row < length; row++)
    {
      Label label;
      const KarstJson item = row_item (rows, row, label);

      karst_json_bytes (&item, (uint8_t *) bytes + (size_t) row * stride, width);
    }
  return length;
}

static void
read_bitmap (const KarstJson *json, KarstBitmap *bitmap, int width, int height)
{
  const size_t stride = (size_t) width / 8;
  uint8_t bytes[sizeof *bitmap];

  karst_json_bytes (json, bytes, stride * (size_t) height);
  for (int y = 0; y < height; y++)
    memcpy (bitmap->lines[y], bytes + (size_t) y * stride, stride);
}

/* Decor has no @shape. */
static void
read_sprite (const KarstJson *json, KarstSprite *sprite, const KarstSpriteShape *shape)
{
  const KarstJson frames = karst_json_member (json, "frames");

  ALLOW_ONLY (json, "colour", "frames");
  sprite->colour = get_byte (json, "colour", 0, UINT8_MAX);
  sprite->n_frames =
      (uint8_t) karst_json_length (&frames, shape != NULL ? shape->n_frames : 1,
                                   shape != NULL ? shape->n_frames : KARST_MAX_FRAMES);
  for (int i = 0; i < sprite->n_frames; i++)
    {
      const KarstJson frame = karst_json_item (&frames, i);

      read_bitmap (&frame, &sprite->frames[i], shape != NULL ? shape->width : KARST_BITMAP_SIZE,
                   shape != NULL ? shape->height : KARST_BITMAP_SIZE);
    }
}

static void
read_decor_type (const KarstJson *json, void *record)
{
  read_sprite (json, record, NULL);
}

static void
read_sprites (const KarstJson *json, KarstArt *art)
{
  const char *ids[KARST_N_SPRITES + 1] = { NULL };

  for (KarstSpriteKind kind = 0; kind < KARST_N_SPRITES; kind++)
    {
      const KarstSpriteShape *shape = karst_sprite_shape (kind);
      const KarstJson sprite = karst_json_member (json, shape->id);

      read_sprite (&sprite, &art->sprites[kind], shape);
      ids[kind] = shape->id;
    }
  karst_json_allow_only (json, ids);
}

static void
read_terrain (const KarstJson *json, void *record)
{
  KarstTerrain *terrain = record;

  ALLOW_ONLY (json, "name", "tiles");
  terrain->name = get_text (json, "name");
  get_bytes (json, "tiles", terrain->tiles, sizeof terrain->tiles);
}

static void
read_stamps (const KarstJson *list, KarstTileSet *set)
{
  for (int i = 0; i < karst_json_length (list, 0, KARST_STAMP_SLOTS); i++)
    {
      const KarstJson json = karst_json_item (list, i);
      const KarstJson rows = karst_json_member (&json, "tiles");
      KarstStampSlot *slot = &set->stamps[get_byte (&json, "slot", 1, KARST_STAMP_SLOTS) - 1];

      ALLOW_ONLY (&json, "slot", "width", "tiles");
      if (slot->width > 0)
        karst_json_fail (&json, _ ("another stamp has this slot"));
      slot->width = get_byte (&json, "width", 1, KARST_STAMP_COLUMNS);
      slot->height = (uint8_t) read_rows (&rows, 1, KARST_STAMP_ROWS, slot->tiles, slot->width,
                                          KARST_STAMP_COLUMNS);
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
  Label label;

  ALLOW_ONLY (root, "name", "tiles", "overlay_pieces", "terrains", "ladder_tiles", "stamps");
  set->name = get_text (root, "name");
  for (int i = 0; i < karst_json_length (&tiles, KARST_TILES, KARST_TILES); i++)
    {
      const KarstJson tile = bank_item (&tiles, i, label);

      ALLOW_ONLY (&tile, "behaviour", "pixels");
      set->behaviours[i] =
          (uint8_t) karst_json_get_choice (&tile, "behaviour", karst_behaviour_ids);
      get_bytes (&tile, "pixels", set->tiles[i], KARST_TILE_SIZE);
    }
  for (int i = 0; i < karst_json_length (&pieces, 0, KARST_OVERLAY_PIECES); i++)
    {
      const KarstJson piece = bank_item (&pieces, i, label);

      read_bitmap (&piece, &set->pieces[i], KARST_BITMAP_SIZE, KARST_BITMAP_SIZE);
    }

  set->n_terrains = READ_LIST (root, "terrains", 0, set->terrains, read_terrain);
  ALLOW_ONLY (&ladder, "head", "rung");
  get_bytes (&ladder, "head", set->ladder.head, sizeof set->ladder.head);
  get_bytes (&ladder, "rung", set->ladder.rung, sizeof set->ladder.rung);
  read_stamps (&stamps, set);
}

static void
read_art (const KarstJson *root, KarstArt *art)
{
  const KarstJson sprites = karst_json_member (root, "sprites");

  art->n_tile_sets = READ_LIST (root, "tile_sets", 1, art->tile_sets, read_tile_set);
  read_sprites (&sprites, art);
  art->n_decor_types = READ_LIST (root, "decor_types", 0, art->decor_types, read_decor_type);
}

static bool
parse_overlay_cell (const char *text, uint16_t *word)
{
  const int high = g_ascii_xdigit_value (text[0]);
  const int low = g_ascii_xdigit_value (text[1]);

  if (g_str_equal (text, "..") || g_str_equal (text, "--"))
    {
      *word = text[0] == '.' ? KARST_OVERLAY_DERIVED : KARST_OVERLAY_BLANK;
      return true;
    }
  if (high < 0 || low < 0 || (high << 4 | low) >= KARST_OVERLAY_PIECES)
    return false;

  *word = (uint16_t) (KARST_OVERLAY_PIECE | high << 4 | low);
  if (strpbrk (text, "xX") != NULL)
    *word |= KARST_OVERLAY_FLIP_X;
  if (strpbrk (text, "yY") != NULL)
    *word |= KARST_OVERLAY_FLIP_Y;
  return text[2 + strspn (text + 2, "xXyY")] == '\0';
}

static void
read_overlay_row (const KarstJson *json, uint16_t *words)
{
  g_autofree char *text = g_strdup (karst_json_string (json));
  char *rest = NULL;
  int count = 0;

  for (const char *cell = strtok_r (text, " ", &rest); cell != NULL;
       cell = strtok_r (NULL, " ", &rest), count++)
    if (count < KARST_OVERLAY_COLUMNS && !parse_overlay_cell (cell, &words[count]))
      karst_json_fail (json, _ ("“%s” is not “..”, “--” or a piece from 00 to 7F"), cell);

  if (count != KARST_OVERLAY_COLUMNS)
    karst_json_fail (json, _ ("the number of entries is %d, and must be %d"), count,
                     KARST_OVERLAY_COLUMNS);
}

static void
read_overlay (const KarstJson *rows, KarstLevel *level)
{
  for (int row = 0; row < karst_json_length (rows, KARST_OVERLAY_ROWS, KARST_OVERLAY_ROWS); row++)
    {
      Label label;
      const KarstJson item = row_item (rows, row, label);

      read_overlay_row (&item, level->overlay[row]);
    }
}

static void
read_outcome (const KarstJson *json, KarstOutcome *outcome, KarstShelf **shelf)
{
  const KarstJson list = karst_json_member (json, "hits");
  const int n_hits = karst_json_length (&list, 0, KARST_MAX_SCRIPT_TICKS);
  g_autofree uint32_t *hits = g_new (uint32_t, n_hits);

  ALLOW_ONLY (json, "finished", "deaths", "hits");
  for (int i = 0; i < n_hits; i++)
    {
      const KarstJson tick = karst_json_item (&list, i);

      hits[i] = karst_json_int (&tick, 1, G_MAXINT);
    }
  *outcome = (KarstOutcome){
    .hits = karst_shelf_put (shelf, hits, n_hits * sizeof *hits),
    .n_hits = n_hits,
    .deaths = karst_json_get_int (json, "deaths", 0, UINT16_MAX),
    .finished = karst_json_get_bool (json, "finished"),
    .is_known = true,
  };
}

static void
read_replay (const KarstJson *json, KarstReplay *replay, KarstShelf **shelf)
{
  const KarstJson outcome = karst_json_member (json, "outcome");
  const KarstJson lines = karst_json_member (json, "script");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) fault = NULL;

  ALLOW_ONLY (json, "name", "outcome", "script");
  for (int i = 0; i < karst_json_length (&lines, 0, G_MAXINT); i++)
    {
      const KarstJson line = karst_json_item (&lines, i);

      g_string_append_c (g_string_append (text, karst_json_string (&line)), '\n');
    }

  g_autoptr (KarstScript) script = karst_script_parse (text->str, &fault);

  if (script == NULL)
    karst_json_fail (&lines, "%s", fault->message);
  replay->name = get_text (json, "name");
  replay->script = karst_shelf_put (shelf, text->str, text->len + 1);
  if (karst_json_exists (&outcome))
    read_outcome (&outcome, &replay->outcome, shelf);
}

static void
read_replays (const KarstJson *list, KarstLevel *level, KarstShelf **shelf)
{
  level->n_replays = karst_json_length (list, 0, KARST_MAX_REPLAYS);
  for (int i = 0; i < level->n_replays; i++)
    {
      const KarstJson replay = karst_json_item (list, i);

      read_replay (&replay, &level->replays[i], shelf);
    }
}

static void
read_difficulty (const KarstJson *json, KarstLevel *level)
{
  const KarstJson boss = karst_json_member (json, "boss");

  karst_level_set_usual_difficulty (level, json->index);
  level->fire_rate =
      karst_json_get_int_or (json, "fire_rate", 0, KARST_MAX_FIRE_RATE, level->fire_rate);
  if (karst_json_exists (&boss))
    level->boss = karst_json_choice (&boss, karst_boss_ids);
}

static void
check_level_members (const KarstJson *json)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add_many (builder, "name", "tile_set", "colour", "tank", "fire_rate", "boss",
                           "map", "overlay", "overlay_cells", "replays", NULL);
  karst_objects_list_members (builder);

  g_auto (GStrv) names = g_strv_builder_end (builder);

  karst_json_allow_only (json, (const char *const *) names);
}

static void
read_level (const KarstJson *json, KarstProject *project)
{
  KarstLevel *level = &project->levels[json->index];
  const KarstJson replays = karst_json_member (json, "replays");
  const KarstJson map = karst_json_member (json, "map");
  const KarstJson overlay = karst_json_member (json, "overlay_cells");

  check_level_members (json);
  level->name = get_text (json, "name");
  level->tile_set =
      karst_json_get_int_or (json, "tile_set", 0, MAX (project->art.n_tile_sets - 1, 0), 0);
  level->colour = get_byte (json, "colour", 0, MAX_LEVEL_COLOUR);
  level->tank = get_byte (json, "tank", 1, KARST_MAX_TANK);
  read_difficulty (json, level);
  read_rows (&map, KARST_ROWS, KARST_ROWS, level->map, KARST_COLUMNS, KARST_COLUMNS);
  level->overlay_on = karst_json_get_bool (json, "overlay");
  if (karst_json_exists (&overlay))
    read_overlay (&overlay, level);
  karst_objects_parse (json, level);
  read_replays (&replays, level, &project->shelf);
}

static void
read_levels (const KarstJson *list, KarstProject *project)
{
  project->n_levels = karst_json_length (list, 1, KARST_MAX_LEVELS);
  for (int i = 0; i < project->n_levels; i++)
    {
      const KarstJson level = karst_json_item (list, i);

      read_level (&level, project);
    }
}

static void
read_loading_screen (const KarstJson *rows, KarstProject *project)
{
  const int n_rows = KARST_LOADING_SCREEN_SIZE / KARST_SCREEN_COLUMNS;
  uint8_t screen[KARST_LOADING_SCREEN_SIZE] = { 0 };

  read_rows (rows, n_rows, n_rows, screen, KARST_SCREEN_COLUMNS, KARST_SCREEN_COLUMNS);
  project->loading_screen = karst_shelf_put (&project->shelf, screen, sizeof screen);
}

static void
read_project (const KarstJson *root, KarstProject *project)
{
  const KarstJson target = karst_json_member (root, "target");
  const KarstJson screen = karst_json_member (root, "loading_screen");
  const KarstJson levels = karst_json_member (root, "levels");

  ALLOW_ONLY (root, "format", "title", "author", "target", "levels", "tile_sets", "sprites",
              "decor_types", "loading_screen");
  project->title = get_text (root, "title");
  project->author = get_text (root, "author");
  if (karst_json_exists (&target))
    {
      ALLOW_ONLY (&target, "profile", "base", "base_sha256");
      project->target.profile = get_text (&target, "profile");
      project->target.base = get_text (&target, "base");
      project->target.base_sha256 = get_text (&target, "base_sha256");
    }

  read_art (root, &project->art);
  read_levels (&levels, project);
  if (karst_json_exists (&screen))
    read_loading_screen (&screen, project);
}

static gboolean
check_format (const KarstJson *root, GError **error)
{
  const KarstJson member = karst_json_member (root, "format");

  if (!karst_json_exists (&member))
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("this is not a Karst project: it has no “format”"));

  const int format = karst_json_int (&member, 1, G_MAXINT);

  if (format > KARST_PROJECT_FORMAT)
    return karst_fail (error, KARST_ERROR_UNSUPPORTED,
                       _ ("the project is in format %d, and this Karst reads up to format %d; "
                          "open it with a newer Karst"),
                       format, KARST_PROJECT_FORMAT);
  return TRUE;
}

KarstProject *
karst_project_parse (GBytes *bytes, GError **error)
{
  g_autoptr (JsonNode) node = karst_json_parse (bytes, error);
  g_autoptr (KarstProject) project = karst_project_new ();
  g_autoptr (GError) fault = NULL;
  const KarstJson root = karst_json_root (node, &fault);

  if (node == NULL || !check_format (&root, error))
    return NULL;

  g_autoptr (JsonNode) present = karst_json_get_int (&root, "format", 1, KARST_PROJECT_FORMAT) == 1
                                     ? karst_project_upgrade (node)
                                     : json_node_ref (node);
  const KarstJson present_root = karst_json_root (present, &fault);

  read_project (&present_root, project);
  if (fault != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return NULL;
    }
  return g_steal_pointer (&project);
}
