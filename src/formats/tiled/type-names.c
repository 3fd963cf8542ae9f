/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/tiled/type-names.h"

#include <glib/gi18n.h>

#include "formats/tiled/tree.h"
#include "model/object-record.h"

#define MAX_TYPES KARST_MAX_ENEMY_TYPES
G_STATIC_ASSERT (KARST_MAX_DECOR_TYPES <= MAX_TYPES);

static const KarstObjectKind kinds[] = { KARST_OBJECT_ENEMY, KARST_OBJECT_DECOR };

static char *
name_property (KarstObjectKind kind, int type)
{
  return g_strdup_printf ("karst.%s_type%d", karst_object_kind_id (kind), type);
}

/* NULL if there is no such type, or it has no name. */
static const char *
get_name (const KarstArt *art, KarstObjectKind kind, int type)
{
  if (type >= karst_object_count_types (art, kind))
    return NULL;
  return kind == KARST_OBJECT_ENEMY ? art->enemy_types[type].name : art->decor_types[type].name;
}

static bool
is_used (const KarstLevel *level, KarstObjectKind kind, int type)
{
  for (KarstObject object = { kind, 0 }; karst_object_exists (level, object); object.index++)
    if (karst_object_get_type (level, object) == type)
      return true;
  return false;
}

void
karst_tiled_write_type_names (JsonObject *map, const KarstArt *art, const KarstLevel *level)
{
  for (size_t i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (int type = 0; type < MAX_TYPES; type++)
      if (is_used (level, kinds[i], type) && get_name (art, kinds[i], type) != NULL)
        {
          g_autofree char *property = name_property (kinds[i], type);

          karst_tiled_add_text (map, property, get_name (art, kinds[i], type));
        }
}

/* Names may repeat, so its own number comes first. */
static int
match (KarstImport *import, const KarstJson *map, KarstObjectKind kind, int type)
{
  const KarstArt *art = &import->project->art;
  g_autofree char *property = name_property (kind, type);
  g_autofree char *name = karst_tiled_get_property (map, property);

  if (name == NULL)
    return type;
  for (int i = 0; i < MAX_TYPES; i++)
    if (g_strcmp0 (name, get_name (art, kind, (type + i) % MAX_TYPES)) == 0)
      return (type + i) % MAX_TYPES;
  /* Translators: the first is “Enemy” or “Decor”. */
  karst_import_note (import, _ ("%s: this project has no type “%s”, so type %d stands in."),
                     karst_object_kind_title (kind), name, type);
  return type;
}

static void
match_kind (KarstImport *import, const KarstJson *map, KarstObjectKind kind)
{
  KarstLevel *level = karst_import_get_level (import);
  int places[MAX_TYPES];

  for (int type = 0; type < MAX_TYPES; type++)
    places[type] = is_used (level, kind, type) ? match (import, map, kind, type) : type;
  for (KarstObject object = { kind, 0 }; karst_object_exists (level, object); object.index++)
    karst_object_store_type (level, object, places[karst_object_get_type (level, object)]);
}

void
karst_tiled_match_type_names (KarstImport *import, const KarstJson *map)
{
  for (size_t i = 0; i < G_N_ELEMENTS (kinds); i++)
    match_kind (import, map, kinds[i]);
}
