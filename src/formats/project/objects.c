/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/objects.h"

#include "base/json-write.h"
#include "formats/project/fields.h"
#include "model/object-record.h"

void
karst_objects_list_members (GStrvBuilder *names)
{
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    if (karst_object_describe (kind)->member != NULL)
      g_strv_builder_add (names, karst_object_describe (kind)->member);
}

static void
list_fields (KarstObjectKind kind, GStrvBuilder *names)
{
  for (const KarstField *field = karst_object_describe (kind)->fields; field->id != NULL; field++)
    g_strv_builder_add (names, field->id);
}

static void
parse_fields (const KarstJson *json, KarstLevel *level, KarstObject object)
{
  for (const KarstField *field = karst_object_describe (object.kind)->fields; field->id != NULL;
       field++)
    {
      KarstField narrowed = *field;

      karst_object_get_range (level, object, field, &narrowed.min, &narrowed.max);
      karst_field_parse (json, &narrowed, karst_object_record (level, object));
    }
}

/* A part's fields stand among those of its whole. */
static void
parse_object (const KarstJson *json, KarstLevel *level, KarstObjectKind kind)
{
  const KarstObject object = karst_object_append (level, kind, NULL);
  const KarstObject part = karst_object_get_part (object);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  list_fields (object.kind, builder);
  list_fields (part.kind, builder);

  g_auto (GStrv) names = g_strv_builder_end (builder);

  karst_json_allow_only (json, (const char *const *) names);
  parse_fields (json, level, object);
  parse_fields (json, level, part);
}

static void
parse_kind (const KarstJson *json, KarstLevel *level, KarstObjectKind kind)
{
  const KarstObjectDescriptor *descriptor = karst_object_describe (kind);
  const KarstJson member = karst_json_member (json, descriptor->member);

  if (!karst_json_exists (&member))
    return;
  if (descriptor->limit == 1)
    parse_object (&member, level, kind);
  else
    for (int i = 0; i < karst_json_length (&member, 0, descriptor->limit); i++)
      {
        const KarstJson item = karst_json_item (&member, i);

        parse_object (&item, level, kind);
      }
}

void
karst_objects_parse (const KarstJson *json, KarstLevel *level)
{
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    if (karst_object_describe (kind)->member != NULL)
      parse_kind (json, level, kind);
}

static void
print_fields (JsonBuilder *json, const KarstLevel *level, KarstObject object)
{
  karst_fields_print (json, karst_object_describe (object.kind)->fields,
                      karst_object_record (level, object));
}

static void
print_kind (JsonBuilder *json, const KarstLevel *level, KarstObjectKind kind)
{
  const KarstObjectDescriptor *descriptor = karst_object_describe (kind);
  const bool is_list = descriptor->limit > 1;

  json_builder_set_member_name (json, descriptor->member);
  if (is_list)
    json_builder_begin_array (json);
  for (KarstObject object = { kind, 0 }; karst_object_exists (level, object); object.index++)
    {
      json_builder_begin_object (json);
      print_fields (json, level, object);
      print_fields (json, level, karst_object_get_part (object));
      json_builder_end_object (json);
    }
  if (is_list)
    json_builder_end_array (json);
}

void
karst_objects_print (JsonBuilder *json, const KarstLevel *level)
{
  for (KarstObjectKind kind = KARST_FIRST_OBJECT_KIND; kind < KARST_N_OBJECT_KINDS; kind++)
    if (karst_object_describe (kind)->member != NULL && karst_object_count (level, kind) > 0)
      print_kind (json, level, kind);
}
