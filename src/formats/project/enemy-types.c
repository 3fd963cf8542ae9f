/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/enemy-types.h"

#include "formats/project/fields.h"
#include "formats/project/sprites.h"
#include "formats/project/values.h"

static void
read_step (const KarstJson *json, void *record)
{
  const char *ids[KARST_N_ACTIONS + 1] = { NULL };
  KarstRoutineStep *step = record;

  for (KarstAction action = 0; action < KARST_N_ACTIONS; action++)
    ids[action] = karst_action_describe (action)->id;
  step->action = karst_json_get_choice (json, "step", ids);

  const KarstField *fields = karst_action_describe (step->action)->fields;

  karst_fields_allow_only (json, fields, KARST_JSON_NAMES ("step"));
  karst_fields_parse (json, fields, step);
}

static void
read_type (const KarstJson *json, void *record)
{
  const KarstJson sprite = karst_json_member (json, "sprite");
  KarstEnemyType *type = record;

  karst_fields_allow_only (json, karst_enemy_type_fields,
                           KARST_JSON_NAMES ("name", "sprite", "routine"));
  karst_enemy_type_init (type, karst_json_get_string (json, "name"));
  karst_fields_parse (json, karst_enemy_type_fields, type);
  karst_sprite_parse (&sprite, &type->sprite, karst_enemy_type_width (type),
                      karst_enemy_type_height (type), 1, KARST_MAX_ENEMY_FRAMES);
  type->n_steps = KARST_READ_LIST (json, "routine", 0, type->routine, read_step);
}

void
karst_enemy_types_parse (const KarstJson *root, KarstArt *art)
{
  const int count = KARST_READ_LIST (root, "enemy_types", 0, art->enemy_types, read_type);

  if (count > 0)
    art->n_enemy_types = count;
}

static void
add_step (JsonBuilder *json, const void *record)
{
  const KarstActionDescriptor *action =
      karst_action_describe (((const KarstRoutineStep *) record)->action);

  karst_json_put_string (json_builder_begin_object (json), "step", action->id);
  karst_fields_print (json, action->fields, record);
  json_builder_end_object (json);
}

static void
add_type (JsonBuilder *json, const void *record)
{
  const KarstEnemyType *type = record;

  karst_json_put_string (json_builder_begin_object (json), "name", type->name);
  karst_fields_print (json, karst_enemy_type_fields, type);
  karst_sprite_print (json_builder_set_member_name (json, "sprite"), &type->sprite,
                      karst_enemy_type_width (type), karst_enemy_type_height (type));
  KARST_JSON_PUT_LIST (json, "routine", type->routine, type->n_steps, add_step);
  json_builder_end_object (json);
}

void
karst_enemy_types_print (JsonBuilder *json, const KarstArt *art)
{
  KARST_JSON_PUT_LIST (json, "enemy_types", art->enemy_types, art->n_enemy_types, add_type);
}
