/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "base/json-write.h"

void
karst_json_begin_object (JsonBuilder *json, const char *name)
{
  json_builder_set_member_name (json, name);
  json_builder_begin_object (json);
}

void
karst_json_begin_array (JsonBuilder *json, const char *name)
{
  json_builder_set_member_name (json, name);
  json_builder_begin_array (json);
}

void
karst_json_put_int (JsonBuilder *json, const char *name, int value)
{
  json_builder_add_int_value (json_builder_set_member_name (json, name), value);
}

void
karst_json_put_bool (JsonBuilder *json, const char *name, bool value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (json, name), value);
}

void
karst_json_put_string (JsonBuilder *json, const char *name, const char *text)
{
  json_builder_add_string_value (json_builder_set_member_name (json, name), text);
}

void
karst_json_put_hex (JsonBuilder *json, const char *name, guint value)
{
  g_autofree char *text = g_strdup_printf ("$%02X", value);

  karst_json_put_string (json, name, text);
}

void
karst_json_add_bytes (JsonBuilder *json, const uint8_t *bytes, size_t count)
{
  static const char digits[] = "0123456789ABCDEF";
  g_autofree char *text = g_strnfill (3 * count - 1, ' ');

  for (size_t i = 0; i < count; i++)
    {
      text[3 * i] = digits[bytes[i] >> 4];
      text[3 * i + 1] = digits[bytes[i] & 0x0F];
    }
  json_builder_add_string_value (json, text);
}

void
karst_json_put_bytes (JsonBuilder *json, const char *name, const uint8_t *bytes, size_t count)
{
  karst_json_add_bytes (json_builder_set_member_name (json, name), bytes, count);
}

void
karst_json_put_list (JsonBuilder *json, const char *name, const void *records, int count,
                     size_t size, KarstJsonAddFunc add)
{
  if (count == 0)
    return;

  karst_json_begin_array (json, name);
  for (int i = 0; i < count; i++)
    add (json, (const char *) records + (size_t) i * size);
  json_builder_end_array (json);
}
