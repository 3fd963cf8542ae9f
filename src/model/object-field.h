/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An object's settings as numbers, for editing them in a form. */

#pragma once

#include "model/objects.h"

typedef enum
{
  KARST_FIELD_COLUMN,
  KARST_FIELD_ROW,
  KARST_FIELD_ALTITUDE,
  KARST_FIELD_WIDTH,
  KARST_FIELD_HEIGHT,
  KARST_FIELD_TYPE,
  KARST_FIELD_HEADING_RIGHT,
  KARST_FIELD_HEADING_DOWN,
  KARST_N_FIELDS,
} KarstField;

bool karst_object_has_field (KarstObjectKind kind, KarstField field);

/* The object must have the field. A value that it cannot take becomes the nearest that it can. */
int karst_object_get_field (const KarstLevel *level, KarstObject object, KarstField field);
void karst_object_set_field (KarstLevel *level, const KarstArt *art, KarstObject object,
                             KarstField field, int value);
