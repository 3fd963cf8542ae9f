/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The control for one field of a record, made from the field's description alone. */

#pragma once

#include <adwaita.h>

#include "app/properties/record.h"

typedef enum
{
  KARST_FIELD_HIDDEN,
  KARST_FIELD_NUMBER, /* this and the next do not show their titles */
  KARST_FIELD_CHOICE,
  KARST_FIELD_TEXT,
  KARST_FIELD_SWITCH,
  KARST_FIELD_PICTURE,
} KarstFieldForm;

KarstFieldForm karst_field_get_form (const KarstField *field);

#define KARST_TYPE_FIELD_CONTROL (karst_field_control_get_type ())
G_DECLARE_FINAL_TYPE (KarstFieldControl, karst_field_control, KARST, FIELD_CONTROL, AdwBin)

/* For a field that is not hidden; it shows only while the field applies. */
GtkWidget *karst_field_control_new (KarstEditor *editor, const KarstRecord *record,
                                    const KarstField *field);
