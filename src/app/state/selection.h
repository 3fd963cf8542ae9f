/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What is selected in the current level: some cells, or one object, or nothing.
 *
 * Properties, both read-only: "region" and "object".
 * Signal "inspect": the designer has taken hold of the selected object, and may want its fields. */

#pragma once

#include <glib-object.h>

#include "model/objects.h"

#define KARST_TYPE_SELECTION (karst_selection_get_type ())
G_DECLARE_FINAL_TYPE (KarstSelection, karst_selection, KARST, SELECTION, GObject)

KarstSelection *karst_selection_new (void);

/* An empty region if no cells are selected. */
const KarstRegion *karst_selection_get_region (KarstSelection *self);
gboolean karst_selection_has_region (KarstSelection *self);
/* One that the level has, or KARST_NO_OBJECT. */
KarstObject karst_selection_get_object (KarstSelection *self);

/* Each replaces the whole selection. */
void karst_selection_set_region (KarstSelection *self, const KarstRegion *region);
void karst_selection_set_object (KarstSelection *self, KarstObject object);
void karst_selection_clear (KarstSelection *self);

void karst_selection_inspect (KarstSelection *self);

/* Keeps the cells, for an edit that renumbers the objects. */
void karst_selection_drop_object (KarstSelection *self);
