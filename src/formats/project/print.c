/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/file.h"

#include "formats/project/audio.h"
#include "formats/project/enemy-types.h"
#include "formats/project/fields.h"
#include "formats/project/levels.h"
#include "formats/project/screens.h"
#include "formats/project/sprites.h"
#include "formats/project/tile-sets.h"
#include "formats/project/values.h"
#include "formats/project/words.h"

GBytes *
karst_project_print (const KarstProject *project)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();

  karst_json_put_int (json_builder_begin_object (json), "format", KARST_PROJECT_FORMAT);
  karst_json_put_string (json, "title", project->title);
  karst_json_put_string (json, "author", project->author);
  if (karst_project_is_foreign (project))
    {
      karst_json_begin_object (json, "target");
      karst_json_put_string (json, "profile", project->target.profile);
      karst_json_put_string (json, "base", project->target.base);
      karst_json_put_string (json, "base_sha256", project->target.base_sha256);
      json_builder_end_object (json);
    }

  karst_json_begin_object (json, "rules");
  karst_fields_print (json, karst_rules_fields, &project->rules);
  json_builder_end_object (json);
  karst_enemy_types_print (json, &project->art);
  karst_levels_print (json, project);
  karst_tile_sets_print (json, &project->art);
  karst_sprites_print (json, &project->art);
  karst_audio_print (json, project);
  karst_words_print (json, project);
  karst_screens_print (json, project);

  g_autoptr (JsonNode) root = json_builder_get_root (json_builder_end_object (json));

  return karst_json_print (root);
}
