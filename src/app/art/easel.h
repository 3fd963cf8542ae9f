/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Drawing on the subject: the tool in hand, the selection, and the stroke under way. Each stroke
 * and each command is one undo step, and shows in the project as it goes.
 *
 * Properties: "subject", "tool" (an id), "filled", "colour" (the colour tool's KarstCellColour) and
 * "onion-skin"; the read-only "hint" and "can-fill". Signal "changed": the sketch is different. */

#pragma once

#include "app/art/pixel-tools.h"
#include "app/art/subject.h"
#include "model/sketch.h"

#define KARST_TYPE_EASEL (karst_easel_get_type ())
G_DECLARE_FINAL_TYPE (KarstEasel, karst_easel, KARST, EASEL, GObject)

KarstEasel *karst_easel_new (KarstSubject *subject);
KarstSubject *karst_easel_get_subject (KarstEasel *self);
const KarstSketch *karst_easel_get_sketch (KarstEasel *self);
bool karst_easel_get_onion_skin (KarstEasel *self);
const KarstPixelTool *karst_easel_get_tool (KarstEasel *self);
KarstCellColour karst_easel_get_colour (KarstEasel *self);

/* See KarstPixelStroke for @secondary and @regular. A press is ignored during a stroke, and the
 * others outside one. */
void karst_easel_press (KarstEasel *self, KarstCell pixel, bool secondary);
void karst_easel_drag (KarstEasel *self, KarstCell pixel, bool regular);
void karst_easel_release (KarstEasel *self);
bool karst_easel_is_pressed (KarstEasel *self);

/* Takes back the stroke under way, or else drops the selection. */
void karst_easel_cancel (KarstEasel *self);
void karst_easel_select_all (KarstEasel *self);
void karst_easel_transform (KarstEasel *self, KarstTransform transform);
/* Changes the cells of the selection, or else all, as karst_cell_recolour() does. */
void karst_easel_recolour (KarstEasel *self, uint8_t mask, KarstCellColour wanted);
/* Floats @part at the selection, or else in the top left corner. */
void karst_easel_paste (KarstEasel *self, const KarstDrawing *part);
