/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/audio.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/project/values.h"
#include "model/tunes.h"

#define FILE_ROW_SIZE 57 /* which is 76 characters of Base64 */

static char *
join_lines (const KarstJson *lines, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < karst_json_length (lines, 0, G_MAXINT); i++)
    {
      const KarstJson line = karst_json_item (lines, i);

      g_string_append_printf (text, "%s%s", i > 0 ? separator : "", karst_json_string (&line));
    }
  return g_string_free (text, FALSE);
}

/* A tune that cannot be played is a problem, and no reason to refuse the project. */
static void
read_tune (const KarstJson *json, KarstProject *project)
{
  const KarstJson lines = karst_json_member (json, "notes");
  const KarstJson rows = karst_json_member (json, "file");
  const int index = project->n_tunes;
  g_autoptr (GError) fault = NULL;
  size_t size = 0;

  karst_json_allow_only (json, KARST_JSON_NAMES ("name", "notes", "file"));

  g_autofree char *notes = join_lines (&lines, "\n");
  g_autofree char *base64 = join_lines (&rows, "");
  g_autofree uint8_t *file = g_base64_decode (base64, &size);

  if (!karst_project_add_tune (project, karst_read_name (json, "name"), &fault)
      || !karst_project_set_tune_notes (project, index, notes, &fault)
      || !karst_project_set_tune_file (project, index, file, size, &fault))
    karst_json_fail (json, "%s", fault->message);
}

static void
read_effect (const KarstJson *json, KarstSoundEffect *effect)
{
  const char *names[KARST_N_SOUND_FIELDS + 1] = { NULL };

  for (int i = 0; i < KARST_N_SOUND_FIELDS; i++)
    {
      const KarstSoundEffectRange *range = &karst_sound_effect_ranges[i];

      names[i] = range->id;
      effect->values[i] = (int16_t) karst_json_get_int_or (json, range->id, range->min, range->max,
                                                           effect->values[i]);
    }
  karst_json_allow_only (json, names);
}

static void
read_effects (const KarstJson *json, KarstProject *project)
{
  const char *names[KARST_N_SOUND_EFFECTS + 1] = { NULL };

  for (int i = 0; i < KARST_N_SOUND_EFFECTS; i++)
    {
      const KarstJson effect = karst_json_member (json, karst_sound_effect_describe (i)->id);

      names[i] = effect.name;
      if (karst_json_exists (&effect))
        read_effect (&effect, &project->effects[i]);
    }
  karst_json_allow_only (json, names);
}

void
karst_audio_parse (const KarstJson *root, KarstProject *project)
{
  const KarstJson tunes = karst_json_member (root, "tunes");
  const KarstJson effects = karst_json_member (root, "effects");

  for (int i = 0; i < karst_json_length (&tunes, 0, KARST_MAX_TUNES); i++)
    {
      const KarstJson tune = karst_json_item (&tunes, i);

      read_tune (&tune, project);
    }
  if (karst_json_exists (&effects))
    read_effects (&effects, project);
}

const char *
karst_audio_parse_level_tune (const KarstJson *level, const KarstProject *project)
{
  const KarstJson member = karst_json_member (level, "tune");

  if (!karst_json_exists (&member))
    return NULL;

  const char *name = karst_json_string (&member);
  const int index = karst_project_find_tune (project, name);

  if (index != KARST_NO_TUNE)
    return project->tunes[index].name;
  karst_json_fail (&member, _ ("there is no tune called “%s”"), name);
  return NULL;
}

static void
put_notes (JsonBuilder *json, const char *notes)
{
  g_auto (GStrv) lines = g_strsplit (notes, "\n", -1);

  karst_json_begin_array (json, "notes");
  for (GStrv line = lines; *line != NULL; line++)
    json_builder_add_string_value (json, *line);
  json_builder_end_array (json);
}

static void
put_file (JsonBuilder *json, const uint8_t *file, size_t size)
{
  karst_json_begin_array (json, "file");
  for (size_t at = 0; at < size; at += FILE_ROW_SIZE)
    {
      g_autofree char *row = g_base64_encode (file + at, MIN (size - at, FILE_ROW_SIZE));

      json_builder_add_string_value (json, row);
    }
  json_builder_end_array (json);
}

static void
add_tune (JsonBuilder *json, const void *record)
{
  const KarstTune *tune = record;

  karst_json_put_string (json_builder_begin_object (json), "name", tune->name);
  if (tune->notes != NULL)
    put_notes (json, tune->notes);
  if (tune->file != NULL)
    put_file (json, tune->file, tune->file_size);
  json_builder_end_object (json);
}

static void
put_effect (JsonBuilder *json, const char *name, const KarstSoundEffect *effect)
{
  karst_json_begin_object (json, name);
  for (int i = 0; i < KARST_N_SOUND_FIELDS; i++)
    karst_json_put_int (json, karst_sound_effect_ranges[i].id, effect->values[i]);
  json_builder_end_object (json);
}

void
karst_audio_print (JsonBuilder *json, const KarstProject *project)
{
  int n_changed = 0;

  KARST_JSON_PUT_LIST (json, "tunes", project->tunes, project->n_tunes, add_tune);
  for (int i = 0; i < KARST_N_SOUND_EFFECTS; i++)
    {
      const KarstSoundEffectKind *kind = karst_sound_effect_describe (i);

      if (memcmp (&project->effects[i], &kind->usual, sizeof kind->usual) == 0)
        continue;
      if (n_changed++ == 0)
        karst_json_begin_object (json, "effects");
      put_effect (json, kind->id, &project->effects[i]);
    }
  if (n_changed > 0)
    json_builder_end_object (json);
}
