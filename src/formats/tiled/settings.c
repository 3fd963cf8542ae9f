/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/settings.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/tiled/tree.h"
#include "model/replay.h"
#include "model/tunes.h"

#define REPLAY_NAME   "karst.replay%d.name"
#define REPLAY_SCRIPT "karst.replay%d.script"

void
karst_tiled_write_settings (JsonObject *map, const KarstLevel *level)
{
  karst_tiled_add_text (map, "karst.name", level->name);
  if (*level->story != '\0')
    karst_tiled_add_text (map, "karst.story", level->story);
  karst_tiled_add_int (map, "karst.colour", level->colour);
  karst_tiled_add_int (map, "karst.tank", level->tank);
  karst_tiled_add_int (map, "karst.fire_rate", level->fire_rate);
  karst_tiled_add_int (map, "karst.boss", level->boss);
  if (level->tune != NULL)
    karst_tiled_add_text (map, "karst.tune", level->tune);
  karst_tiled_add_bool (map, "karst.overlay", level->overlay_on);
  for (int i = 0; i < level->n_replays; i++)
    {
      g_autofree char *name = g_strdup_printf (REPLAY_NAME, i + 1);
      g_autofree char *script = g_strdup_printf (REPLAY_SCRIPT, i + 1);
      g_autofree char *text = karst_replay_to_text (&level->replays[i]);

      karst_tiled_add_text (map, name, level->replays[i].name);
      karst_tiled_add_text (map, script, text);
    }
}

static void
read_replay (KarstImport *import, const char *name, const char *text)
{
  KarstOutcome outcome;
  const char *script = karst_replay_split_text (text, &outcome);

  karst_project_set_replay (import->project, import->options.level, name, script, &outcome);
  g_free ((gpointer) outcome.hits);
}

/* A map names its tune, but does not hold it. */
static const char *
read_tune (KarstImport *import, const KarstJson *map, const char *otherwise)
{
  g_autofree char *name = karst_tiled_get_property (map, "karst.tune");
  const int index = karst_project_find_tune (import->project, name);

  if (index != KARST_NO_TUNE)
    return import->project->tunes[index].name;
  if (name != NULL)
    karst_import_note (import, _ ("The level’s tune, “%s”, is not in this project."), name);
  return otherwise;
}

void
karst_tiled_read_settings (KarstImport *import, const KarstJson *map)
{
  KarstLevel *level = karst_import_get_level (import);
  g_autofree char *name = karst_tiled_get_property (map, "karst.name");

  if (name == NULL)
    return;

  g_autofree KarstLevel *before = g_memdup2 (level, sizeof *level);
  g_autofree char *story = karst_tiled_get_property (map, "karst.story");

  karst_level_init (level, name);
  level->story = story != NULL ? g_intern_string (story) : before->story;
  level->demo = before->demo;
  memcpy (level->map, before->map, sizeof level->map);
  level->colour = karst_tiled_get_int (map, "karst.colour", 0, G_MAXINT8, before->colour);
  level->tune = read_tune (import, map, before->tune);
  level->tank = karst_tiled_get_int (map, "karst.tank", 1, KARST_MAX_TANK, before->tank);
  level->tile_set = before->tile_set;
  level->fire_rate =
      karst_tiled_get_int (map, "karst.fire_rate", 0, KARST_MAX_FIRE_RATE, before->fire_rate);
  level->boss = karst_tiled_get_int (map, "karst.boss", 0, KARST_N_BOSSES - 1, before->boss);
  level->overlay_on = karst_tiled_get_bool (map, "karst.overlay", false);
  for (int i = 1; i <= KARST_MAX_REPLAYS; i++)
    {
      g_autofree char *name_key = g_strdup_printf (REPLAY_NAME, i);
      g_autofree char *script_key = g_strdup_printf (REPLAY_SCRIPT, i);
      g_autofree char *title = karst_tiled_get_property (map, name_key);
      g_autofree char *script = karst_tiled_get_property (map, script_key);

      if (title != NULL && script != NULL)
        read_replay (import, title, script);
    }
  import->parts |= KARST_PARTS (LEVEL);
}
