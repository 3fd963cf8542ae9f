/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the designer has in hand: a tool, and a choice from each page of the palette.
 *
 * Properties: "tool", "terrain", "piece", "object-kind", "object-type", and the read-only "stamp".
 * The editor keeps the terrain and the object's type to those that the project has. */

#pragma once

#include <glib-object.h>

#include "model/objects.h"
#include "model/stamp.h"

#define KARST_TYPE_BRUSH (karst_brush_get_type ())
G_DECLARE_FINAL_TYPE (KarstBrush, karst_brush, KARST, BRUSH, GObject)

KarstBrush *karst_brush_new (void);

/* An id for karst_tool_find(). */
const char *karst_brush_get_tool (KarstBrush *self);
void karst_brush_set_tool (KarstBrush *self, const char *id);

const KarstStamp *karst_brush_get_stamp (KarstBrush *self);
void karst_brush_set_stamp (KarstBrush *self, const KarstStamp *stamp);

int karst_brush_get_terrain (KarstBrush *self);
void karst_brush_set_terrain (KarstBrush *self, int terrain);

/* Of the overlay. */
int karst_brush_get_piece (KarstBrush *self);
void karst_brush_set_piece (KarstBrush *self, int piece);

KarstObjectKind karst_brush_get_object_kind (KarstBrush *self);
void karst_brush_set_object_kind (KarstBrush *self, KarstObjectKind kind);

/* For the kinds of object that come in types. */
int karst_brush_get_object_type (KarstBrush *self);
void karst_brush_set_object_type (KarstBrush *self, int type);
