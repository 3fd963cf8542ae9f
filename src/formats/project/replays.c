/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/replays.h"

#include "formats/project/values.h"
#include "model/script.h"

static void
read_outcome (const KarstJson *json, KarstOutcome *outcome, KarstShelf **shelf)
{
  const KarstJson list = karst_json_member (json, "hits");
  const int n_hits = karst_json_length (&list, 0, KARST_MAX_SCRIPT_TICKS);
  g_autofree uint32_t *hits = g_new (uint32_t, n_hits);

  karst_json_allow_only (json, KARST_JSON_NAMES ("finished", "deaths", "hits"));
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

  karst_json_allow_only (json, KARST_JSON_NAMES ("name", "outcome", "script"));
  for (int i = 0; i < karst_json_length (&lines, 0, G_MAXINT); i++)
    {
      const KarstJson line = karst_json_item (&lines, i);

      g_string_append_c (g_string_append (text, karst_json_string (&line)), '\n');
    }

  g_autoptr (KarstScript) script = karst_script_parse (text->str, &fault);

  if (script == NULL)
    karst_json_fail (&lines, "%s", fault->message);
  replay->name = karst_read_name (json, "name");
  replay->script = karst_shelf_put (shelf, text->str, text->len + 1);
  if (karst_json_exists (&outcome))
    read_outcome (&outcome, &replay->outcome, shelf);
}

void
karst_replays_parse (const KarstJson *json, KarstLevel *level, KarstShelf **shelf)
{
  const KarstJson list = karst_json_member (json, "replays");

  level->n_replays = karst_json_length (&list, 0, KARST_MAX_REPLAYS);
  for (int i = 0; i < level->n_replays; i++)
    {
      const KarstJson replay = karst_json_item (&list, i);

      read_replay (&replay, &level->replays[i], shelf);
    }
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
  karst_json_begin_object (json, "outcome");
  karst_json_put_bool (json, "finished", outcome->finished);
  karst_json_put_int (json, "deaths", outcome->deaths);
  KARST_JSON_PUT_LIST (json, "hits", outcome->hits, (int) outcome->n_hits, add_tick);
  json_builder_end_object (json);
}

static void
add_replay (JsonBuilder *json, const void *record)
{
  const KarstReplay *replay = record;
  g_autofree char *text = g_strdup (replay->script);
  g_auto (GStrv) lines = g_strsplit_set (g_strchomp (text), "\n", -1);

  karst_json_put_string (json_builder_begin_object (json), "name", replay->name);
  if (replay->outcome.is_known)
    put_outcome (json, &replay->outcome);
  KARST_JSON_PUT_LIST (json, "script", lines, (int) g_strv_length (lines), add_line);
  json_builder_end_object (json);
}

void
karst_replays_print (JsonBuilder *json, const KarstLevel *level)
{
  KARST_JSON_PUT_LIST (json, "replays", level->replays, level->n_replays, add_replay);
}
