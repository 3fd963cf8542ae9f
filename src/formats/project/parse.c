/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/file.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "formats/project/audio.h"
#include "formats/project/enemy-types.h"
#include "formats/project/fields.h"
#include "formats/project/levels.h"
#include "formats/project/screens.h"
#include "formats/project/sprites.h"
#include "formats/project/tile-sets.h"
#include "formats/project/upgrade.h"
#include "formats/project/values.h"
#include "formats/project/words.h"

static void
read_project (const KarstJson *root, KarstProject *project)
{
  const KarstJson target = karst_json_member (root, "target");
  const KarstJson rules = karst_json_member (root, "rules");

  karst_json_allow_only (root, KARST_JSON_NAMES ("format", "title", "author", "target", "rules",
                                                 "enemy_types", "levels", "tile_sets", "sprites",
                                                 "decor_types", "tunes", "effects", "texts", "font",
                                                 "controls", "screens"));
  project->title = karst_read_name (root, "title");
  project->author = karst_read_name (root, "author");
  if (karst_json_exists (&target))
    {
      karst_json_allow_only (&target, KARST_JSON_NAMES ("profile", "base", "base_sha256"));
      project->target.profile = karst_read_name (&target, "profile");
      project->target.base = karst_read_name (&target, "base");
      project->target.base_sha256 = karst_read_name (&target, "base_sha256");
    }

  karst_tile_sets_parse (root, &project->art);
  karst_sprites_parse (root, &project->art);
  karst_enemy_types_parse (root, &project->art);
  if (karst_json_exists (&rules))
    {
      karst_fields_allow_only (&rules, karst_rules_fields, NULL);
      karst_fields_parse (&rules, karst_rules_fields, &project->rules);
    }
  karst_audio_parse (root, project);
  karst_levels_parse (root, project);
  karst_words_parse (root, project);
  karst_screens_parse (root, project);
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
