/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/properties/record.h"

#include <glib/gi18n.h>

/* Like strchr(), this serves readers and writers alike. */
static void *
locate (const KarstRecord *record, KarstEditor *editor, const KarstProject *project)
{
  const KarstEnemyType *type = &project->art.enemy_types[record->enemy_type];

  switch (record->kind)
    {
    case KARST_RECORD_OBJECT:
      return karst_object_record (&project->levels[karst_editor_get_level_index (editor)],
                                  record->object);
    case KARST_RECORD_RULES:
      return (void *) &project->rules;
    case KARST_RECORD_ENEMY_TYPE:
      return (void *) type;
    case KARST_RECORD_STEP:
      return (void *) &type->routine[record->step];
    }
  g_assert_not_reached ();
}

static bool
is_there (const KarstRecord *record, KarstEditor *editor)
{
  const KarstArt *art = karst_editor_get_art (editor);
  const KarstEnemyType *type = &art->enemy_types[record->enemy_type];

  switch (record->kind)
    {
    case KARST_RECORD_OBJECT:
      return karst_object_equal (record->object,
                                 karst_selection_get_object (karst_editor_get_selection (editor)));
    case KARST_RECORD_RULES:
      return true;
    case KARST_RECORD_ENEMY_TYPE:
      return record->enemy_type < art->n_enemy_types;
    case KARST_RECORD_STEP:
      return record->step < type->n_steps && type->routine[record->step].action == record->action;
    }
  g_assert_not_reached ();
}

const void *
karst_record_find (const KarstRecord *record, KarstEditor *editor)
{
  return is_there (record, editor) ? locate (record, editor, karst_editor_get_project (editor))
                                   : NULL;
}

static KarstProject *
begin (const KarstRecord *record, KarstEditor *editor, const KarstField *field)
{
  static const char *const labels[] = { N_ ("Change Object"), N_ ("Change Rules"),
                                        N_ ("Change Enemy Type"), N_ ("Change Step") };
  G_STATIC_ASSERT (G_N_ELEMENTS (labels) == KARST_RECORD_STEP + 1);
  const char *bytes = karst_record_find (record, editor);

  return karst_document_begin_joined (karst_editor_get_document (editor), _ (labels[record->kind]),
                                      bytes + field->offset);
}

void
karst_record_set (const KarstRecord *record, KarstEditor *editor, const KarstField *field,
                  int value)
{
  KarstProject *project = begin (record, editor, field);

  if (record->kind == KARST_RECORD_OBJECT)
    karst_object_set_field (&project->levels[karst_editor_get_level_index (editor)], &project->art,
                            record->object, field, value);
  else if (record->kind == KARST_RECORD_ENEMY_TYPE
           && field->offset == offsetof (KarstEnemyType, size))
    karst_enemy_type_set_size (locate (record, editor, project), value);
  else
    karst_field_store (field, locate (record, editor, project), value);
  karst_editor_commit (editor);
}

void
karst_record_set_text (const KarstRecord *record, KarstEditor *editor, const KarstField *field,
                       const char *text)
{
  karst_field_store_text (field, locate (record, editor, begin (record, editor, field)), text);
  karst_editor_commit (editor);
}
