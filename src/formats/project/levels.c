/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/levels.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/project/audio.h"
#include "formats/project/objects.h"
#include "formats/project/replays.h"
#include "formats/project/values.h"

#define MAX_LEVEL_COLOUR 0x7F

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
      KarstPlaceName label;
      const KarstJson item = karst_read_row (rows, row, label);

      read_overlay_row (&item, level->overlay[row]);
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
                           "map", "overlay", "overlay_cells", "replays", "tune", "story", "demo",
                           NULL);
  karst_objects_list_members (builder);

  g_auto (GStrv) names = g_strv_builder_end (builder);

  karst_json_allow_only (json, (const char *const *) names);
}

static void
read_level (const KarstJson *json, KarstProject *project)
{
  KarstLevel *level = &project->levels[json->index];
  const KarstJson map = karst_json_member (json, "map");
  const KarstJson overlay = karst_json_member (json, "overlay_cells");

  check_level_members (json);
  karst_level_init (level, karst_json_get_string (json, "name"));
  level->story = g_intern_string (karst_json_get_string_or (json, "story", ""));
  level->demo = g_intern_string (karst_json_get_string_or (json, "demo", ""));
  level->tile_set =
      karst_json_get_int_or (json, "tile_set", 0, MAX (project->art.n_tile_sets - 1, 0), 0);
  level->tune = karst_audio_parse_level_tune (json, project);
  level->colour = karst_read_byte (json, "colour", 0, MAX_LEVEL_COLOUR);
  level->tank = karst_read_byte (json, "tank", 1, KARST_MAX_TANK);
  read_difficulty (json, level);
  karst_read_rows (&map, KARST_ROWS, KARST_ROWS, level->map, KARST_COLUMNS, KARST_COLUMNS);
  level->overlay_on = karst_json_get_bool (json, "overlay");
  if (karst_json_exists (&overlay))
    read_overlay (&overlay, level);
  karst_objects_parse (json, level);
  karst_replays_parse (json, level, &project->shelf);
}

void
karst_levels_parse (const KarstJson *root, KarstProject *project)
{
  const KarstJson list = karst_json_member (root, "levels");

  project->n_levels = karst_json_length (&list, 1, KARST_MAX_LEVELS);
  for (int i = 0; i < project->n_levels; i++)
    {
      const KarstJson level = karst_json_item (&list, i);

      read_level (&level, project);
    }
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
add_level (JsonBuilder *json, const void *record)
{
  static const uint16_t unpainted[KARST_OVERLAY_ROWS][KARST_OVERLAY_COLUMNS];
  const KarstLevel *level = record;

  karst_json_put_string (json_builder_begin_object (json), "name", level->name);
  if (*level->story != '\0')
    karst_json_put_string (json, "story", level->story);
  if (*level->demo != '\0')
    karst_json_put_string (json, "demo", level->demo);
  karst_json_put_int (json, "tile_set", level->tile_set);
  karst_json_put_hex (json, "colour", level->colour);
  karst_json_put_int (json, "tank", level->tank);
  karst_json_put_int (json, "fire_rate", level->fire_rate);
  karst_json_put_string (json, "boss", karst_boss_ids[level->boss]);
  if (level->tune != NULL)
    karst_json_put_string (json, "tune", level->tune);
  karst_write_rows (json, "map", level->map, KARST_ROWS, KARST_COLUMNS, KARST_COLUMNS);
  karst_json_put_bool (json, "overlay", level->overlay_on);
  if (memcmp (level->overlay, unpainted, sizeof unpainted) != 0)
    KARST_JSON_PUT_LIST (json, "overlay_cells", level->overlay, KARST_OVERLAY_ROWS,
                         add_overlay_row);
  karst_objects_print (json, level);
  karst_replays_print (json, level);
  json_builder_end_object (json);
}

void
karst_levels_print (JsonBuilder *json, const KarstProject *project)
{
  KARST_JSON_PUT_LIST (json, "levels", project->levels, project->n_levels, add_level);
}
