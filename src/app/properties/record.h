/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Names something in the project that fields describe, for a control that outlasts edits. */

#pragma once

#include "app/editor.h"

typedef enum
{
  KARST_RECORD_OBJECT,
  KARST_RECORD_RULES,
  KARST_RECORD_ENEMY_TYPE,
  KARST_RECORD_STEP,
} KarstRecordKind;

typedef struct
{
  KarstRecordKind kind;
  KarstObject object; /* for as long as it is the selected one */
  int enemy_type;     /* of a step too */
  int step;           /* for as long as it has that action */
  KarstAction action;
} KarstRecord;

/* NULL once it has gone. */
const void *karst_record_find (const KarstRecord *record, KarstEditor *editor);

/* These edit a record that is there. A run of changes to one field is one undo step. */
void karst_record_set (const KarstRecord *record, KarstEditor *editor, const KarstField *field,
                       int value);
void karst_record_set_text (const KarstRecord *record, KarstEditor *editor, const KarstField *field,
                            const char *text);
