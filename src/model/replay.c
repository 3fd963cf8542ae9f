/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/replay.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/number.h"
#include "model/list.h"

static int
find_replay (const KarstLevel *level, const char *name)
{
  int index = 0;

  while (index < level->n_replays && !g_str_equal (level->replays[index].name, name))
    index++;
  return index;
}

char *
karst_level_unused_replay_name (const KarstLevel *level)
{
  for (int number = level->n_replays + 1;; number++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Replay %d"), number);

      if (find_replay (level, name) == level->n_replays)
        return g_steal_pointer (&name);
    }
}

bool
karst_project_set_replay (KarstProject *project, int index, const char *name, const char *script,
                          const KarstOutcome *outcome)
{
  KarstLevel *level = &project->levels[index];
  const int place = find_replay (level, name);

  if (place == KARST_MAX_REPLAYS)
    return false;

  KarstReplay replay = {
    .name = g_intern_string (name),
    .script = karst_shelf_put (&project->shelf, script, strlen (script) + 1),
  };

  if (outcome != NULL)
    {
      replay.outcome = *outcome;
      replay.outcome.hits =
          karst_shelf_put (&project->shelf, outcome->hits, outcome->n_hits * sizeof *outcome->hits);
    }
  level->replays[place] = replay;
  level->n_replays = MAX (level->n_replays, place + 1);
  return true;
}

void
karst_level_remove_replay (KarstLevel *level, int index)
{
  karst_list_remove (level->replays, &level->n_replays, index);
}

char *
karst_replay_to_text (const KarstReplay *replay)
{
  const KarstOutcome *outcome = &replay->outcome;
  g_autoptr (GString) hits = g_string_new (outcome->n_hits == 0 ? "none" : "");

  if (!outcome->is_known)
    return g_strdup (replay->script);

  for (uint32_t i = 0; i < outcome->n_hits; i++)
    g_string_append_printf (hits, "%s%u", i > 0 ? "," : "", outcome->hits[i]);
  return g_strdup_printf ("# %s hits=%s deaths=%d\n%s",
                          outcome->finished ? "finished" : "unfinished", hits->str, outcome->deaths,
                          replay->script);
}

static void
read_hits (const char *list, KarstOutcome *outcome)
{
  g_auto (GStrv) ticks = g_strsplit_set (list, ",", -1);
  uint32_t *hits = g_new (uint32_t, g_strv_length (ticks));

  for (int i = 0, tick; ticks[i] != NULL; i++)
    if (karst_number_parse (ticks[i], 1, G_MAXINT, &tick, NULL))
      hits[outcome->n_hits++] = tick;
  outcome->hits = hits;
}

const char *
karst_replay_split_text (const char *text, KarstOutcome *outcome)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("\\A# (\\w+) hits=(\\S+) deaths=(\\d+)(\\r?\\n|\\z)?", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int line_end = -1;

  *outcome = (KarstOutcome){ 0 };
  if (!g_regex_match (regex, text, 0, &match))
    return text;

  g_auto (GStrv) parts = g_match_info_fetch_all (match);

  outcome->is_known = true;
  outcome->finished = g_str_equal (parts[1], "finished");
  read_hits (parts[2], outcome);
  outcome->deaths = MIN (g_ascii_strtoull (parts[3], NULL, 10), UINT16_MAX);

  /* A line that goes on holds the designer's own words, and stays. */
  g_match_info_fetch_pos (match, 4, NULL, &line_end);
  return text + MAX (line_end, 0);
}

const KarstReplay *
karst_project_find_demo (const KarstProject *project, int *index)
{
  for (*index = 0; *index < project->n_levels; ++*index)
    {
      const KarstLevel *level = &project->levels[*index];

      if (*level->demo == '\0')
        continue;
      for (int i = 0; i < level->n_replays; i++)
        if (level->replays[i].name == level->demo)
          return &level->replays[i];
      return NULL;
    }
  *index = -1;
  return NULL;
}

void
karst_project_set_demo (KarstProject *project, int index, const char *name)
{
  for (int i = 0; i < project->n_levels; i++)
    project->levels[i].demo = g_intern_string (i == index ? name : "");
}
