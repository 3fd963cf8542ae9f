/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "formats/raw/things.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "formats/raw/objects.h"
#include "model/object-record.h"

bool
karst_things_are_needed (const KarstLevel *level)
{
  bool are_needed = !karst_level_has_usual_ends (level);

  for (const KarstSpill *spill = karst_spills; spill->kind != KARST_OBJECT_NONE; spill++)
    are_needed |= karst_object_count (level, spill->kind) > spill->n_held;
  for (int i = 0; i < level->n_enemies; i++)
    are_needed |= level->enemies[i].type != 0;
  return are_needed;
}

static void
keep_first (KarstLevel *level, KarstObjectKind kind, int count)
{
  while (karst_object_count (level, kind) > count)
    karst_object_remove_record (level, (KarstObject){ kind, count });
}

void
karst_things_clear (KarstLevel *level)
{
  g_autofree KarstLevel *fresh = g_new (KarstLevel, 1);

  karst_level_init (fresh, level->name);
  level->start = fresh->start;
  level->exit = fresh->exit;
  for (const KarstSpill *spill = karst_spills; spill->kind != KARST_OBJECT_NONE; spill++)
    keep_first (level, spill->kind, spill->n_held);
}

static void
write_byte (GByteArray *out, int value)
{
  g_byte_array_append (out, &(uint8_t){ value }, 1);
}

static void
write_number (GByteArray *out, int value, size_t size)
{
  for (; size > 0; size--, value >>= 8)
    write_byte (out, value);
}

static void
write_record (GByteArray *out, const KarstField *fields, const void *record)
{
  for (const KarstField *field = fields; field->id != NULL; field++)
    if (field->role == KARST_ROLE_TEXT)
      {
        const char *text = karst_field_get_text (field, record);

        g_byte_array_append (out, (const uint8_t *) text, strlen (text) + 1);
      }
    else if (field->role != KARST_ROLE_EXTRA)
      write_number (out, karst_field_applies (field, record) ? karst_field_get (field, record) : 0,
                    field->size);
}

void
karst_things_write (GByteArray *out, const KarstLevel *level)
{
  g_autoptr (GByteArray) body = g_byte_array_new ();

  for (const KarstSpill *spill = karst_spills; spill->kind != KARST_OBJECT_NONE; spill++)
    {
      write_byte (body, karst_object_count (level, spill->kind));
      for (KarstObject object = { spill->kind, 0 }; karst_object_exists (level, object);
           object.index++)
        write_record (body, karst_object_describe (object.kind)->fields,
                      karst_object_record (level, object));
    }
  write_number (out, (int) body->len, KARST_THINGS_HEADER_SIZE);
  g_byte_array_append (out, body->data, body->len);
}

void
karst_things_write_rules (GByteArray *out, const KarstProject *project)
{
  const KarstArt *art = &project->art;

  write_record (out, karst_rules_fields, &project->rules);
  write_byte (out, art->n_enemy_types);
  for (const KarstEnemyType *type = art->enemy_types; type < art->enemy_types + art->n_enemy_types;
       type++)
    {
      write_record (out, karst_enemy_type_fields, type);
      write_byte (out, type->n_steps);
      g_byte_array_append (out, (const uint8_t *) type->routine,
                           type->n_steps * sizeof *type->routine);
    }
}

typedef struct
{
  const uint8_t *bytes;
  size_t size;
  size_t at;
} Reader;

static gboolean
read_byte (Reader *reader, const char *name, int min, int max, int *value, GError **error)
{
  if (reader->at == reader->size)
    return karst_fail (error, KARST_ERROR_INVALID, _ ("byte %zu: the blob ends before “%s”"),
                       reader->at, name);
  *value = reader->bytes[reader->at++];
  return (*value >= min && *value <= max)
         || karst_fail (error, KARST_ERROR_INVALID,
                        _ ("byte %zu: “%s” is %d, and must be from %d to %d"), reader->at - 1, name,
                        *value, min, max);
}

static gboolean
read_text (Reader *reader, const KarstField *field, void *record, GError **error)
{
  const char *text = (const char *) reader->bytes + reader->at;

  if (memchr (text, '\0', reader->size - reader->at) == NULL
      || !karst_field_takes_text (field, text))
    return karst_fail (error, KARST_ERROR_INVALID,
                       _ ("“%s” must be one line of at most %d characters"), field->id, field->max);
  karst_field_store_text (field, record, text);
  reader->at += strlen (text) + 1;
  return TRUE;
}

static gboolean
read_field (Reader *reader, const KarstField *field, void *record, GError **error)
{
  int value = 0;

  if (field->role == KARST_ROLE_EXTRA)
    return TRUE;
  if (field->role == KARST_ROLE_TEXT)
    return read_text (reader, field, record, error);
  if (!karst_field_applies (field, record))
    return read_byte (reader, field->id, 0, UINT8_MAX, &value, error);
  if (!read_byte (reader, field->id, field->min, field->max, &value, error))
    return FALSE;
  karst_field_store (field, record, value);
  return TRUE;
}

static gboolean
read_kind (Reader *reader, KarstLevel *level, KarstObjectKind kind, GError **error)
{
  const KarstObjectDescriptor *descriptor = karst_object_describe (kind);
  int count = 0;

  if (!read_byte (reader, descriptor->member, descriptor->is_permanent, descriptor->limit, &count,
                  error))
    return FALSE;
  keep_first (level, kind, descriptor->is_permanent);
  for (int i = 0; i < count; i++)
    {
      void *record = karst_object_record (level, karst_object_append (level, kind, NULL));

      for (const KarstField *field = descriptor->fields; field->id != NULL; field++)
        if (!read_field (reader, field, record, error))
          return FALSE;
    }
  return TRUE;
}

gboolean
karst_things_read (KarstLevel *level, const uint8_t *bytes, GError **error)
{
  Reader reader = { bytes, KARST_THINGS_HEADER_SIZE + (bytes[0] | bytes[1] << 8),
                    KARST_THINGS_HEADER_SIZE };

  for (const KarstSpill *spill = karst_spills; spill->kind != KARST_OBJECT_NONE; spill++)
    if (!read_kind (&reader, level, spill->kind, error))
      return FALSE;
  return reader.at == reader.size
         || karst_fail (error, KARST_ERROR_INVALID,
                        _ ("byte %zu: there is more after the last list"), reader.at);
}
