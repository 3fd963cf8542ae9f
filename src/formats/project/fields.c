/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/project/fields.h"

#include <glib/gi18n.h>

#include "base/json-write.h"

void
karst_fields_allow_only (const KarstJson *json, const KarstField *fields, const char *const *others)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (; others != NULL && *others != NULL; others++)
    g_strv_builder_add (builder, *others);
  for (const KarstField *field = fields; field->id != NULL; field++)
    g_strv_builder_add (builder, field->id);

  g_auto (GStrv) names = g_strv_builder_end (builder);

  karst_json_allow_only (json, (const char *const *) names);
}

static int
parse_choice (const KarstJson *value, const KarstField *field)
{
  g_autofree const char **ids = g_new0 (const char *, field->max + 2);

  for (int i = 0; i <= field->max; i++)
    ids[i] = field->choices[i].id;
  return karst_json_choice (value, ids);
}

static void
parse_text (const KarstJson *value, const KarstField *field, void *record)
{
  const char *text = karst_json_string (value);

  if (karst_field_takes_text (field, text))
    karst_field_store_text (field, record, text);
  else
    karst_json_fail (value, _ ("this must be one line of at most %d characters"), field->max);
}

static int
parse_number (const KarstJson *value, const KarstField *field)
{
  if (!karst_json_exists (value) && field->is_optional)
    return 0;
  if (!karst_json_exists (value)
      && (karst_field_is_switch (field) || field->role == KARST_ROLE_TYPE))
    return field->usual;
  if (karst_field_is_switch (field))
    return karst_json_bool (value);
  if (karst_field_has_names (field))
    return parse_choice (value, field);
  return karst_json_int (value, field->min, field->max);
}

void
karst_field_parse (const KarstJson *json, const KarstField *field, void *record)
{
  const KarstJson value = karst_json_member (json, field->id);

  if (!karst_field_applies (field, record))
    {
      if (karst_json_exists (&value))
        karst_json_fail (&value, _ ("this does not go with the other members here"));
    }
  else if (field->role == KARST_ROLE_TEXT)
    parse_text (&value, field, record);
  else
    karst_field_store (field, record, parse_number (&value, field));
}

void
karst_fields_parse (const KarstJson *json, const KarstField *fields, void *record)
{
  karst_fields_reset (fields, record);
  for (const KarstField *field = fields; field->id != NULL; field++)
    {
      const KarstJson value = karst_json_member (json, field->id);

      if (karst_json_exists (&value))
        karst_field_parse (json, field, record);
    }
}

static void
print_number (JsonBuilder *json, const KarstField *field, int value)
{
  if (karst_field_is_switch (field))
    karst_json_put_bool (json, field->id, value);
  else if (karst_field_has_names (field))
    karst_json_put_string (json, field->id, field->choices[value].id);
  else if (field->role == KARST_ROLE_EXTRA)
    karst_json_put_hex (json, field->id, (guint) value);
  else
    karst_json_put_int (json, field->id, value);
}

void
karst_fields_print (JsonBuilder *json, const KarstField *fields, const void *record)
{
  for (const KarstField *field = fields; field->id != NULL; field++)
    if (field->role == KARST_ROLE_TEXT)
      karst_json_put_string (json, field->id, karst_field_get_text (field, record));
    else if (karst_field_applies (field, record)
             && !(field->is_optional && karst_field_get (field, record) == 0))
      print_number (json, field, karst_field_get (field, record));
}
