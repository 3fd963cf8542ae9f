/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "model/field.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>

bool
karst_field_is_geometry (const KarstField *field)
{
  return field->role <= KARST_ROLE_BOTTOM;
}

bool
karst_field_is_switch (const KarstField *field)
{
  return field->role == KARST_ROLE_SWITCH || field->role == KARST_ROLE_RIGHTWARD
         || field->role == KARST_ROLE_DOWNWARD;
}

bool
karst_field_has_names (const KarstField *field)
{
  return field->role == KARST_ROLE_CHOICE && field->choices[0].id != NULL;
}

bool
karst_field_applies (const KarstField *field, const void *record)
{
  return field->applies == NULL || field->applies (record);
}

bool
karst_field_equal (const KarstField *field, const void *one, const void *other)
{
  return memcmp ((const char *) one + field->offset, (const char *) other + field->offset,
                 field->size)
         == 0;
}

int
karst_field_get (const KarstField *field, const void *record)
{
  g_return_val_if_fail (field->role != KARST_ROLE_TEXT, 0);

  return field->size == sizeof (uint16_t) ? G_STRUCT_MEMBER (uint16_t, record, field->offset)
                                          : G_STRUCT_MEMBER (uint8_t, record, field->offset);
}

void
karst_field_store (const KarstField *field, void *record, int value)
{
  g_return_if_fail (field->role != KARST_ROLE_TEXT);

  if (field->size == sizeof (uint16_t))
    G_STRUCT_MEMBER (uint16_t, record, field->offset) = value;
  else
    G_STRUCT_MEMBER (uint8_t, record, field->offset) = value;
}

const char *
karst_field_get_text (const KarstField *field, const void *record)
{
  return G_STRUCT_MEMBER (const char *, record, field->offset);
}

bool
karst_field_takes_text (const KarstField *field, const char *text)
{
  if (!g_utf8_validate (text, -1, NULL) || g_utf8_strlen (text, -1) > field->max)
    return false;
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (g_unichar_iscntrl (g_utf8_get_char (text)))
      return false;
  return true;
}

void
karst_field_store_text (const KarstField *field, void *record, const char *text)
{
  G_STRUCT_MEMBER (const char *, record, field->offset) = g_intern_string (text);
}

static void
reset (const KarstField *field, void *record)
{
  if (field->role == KARST_ROLE_TEXT)
    karst_field_store_text (field, record, "");
  else
    karst_field_store (field, record, field->usual);
}

void
karst_fields_reset (const KarstField *fields, void *record)
{
  for (const KarstField *field = fields; field->id != NULL; field++)
    reset (field, record);
}

void
karst_fields_tidy (const KarstField *fields, void *record)
{
  for (const KarstField *field = fields; field->id != NULL; field++)
    if (!karst_field_applies (field, record))
      reset (field, record);
}
