/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The designer's hand on the map, whether that is a mouse or the keyboard. It turns presses and
 * moves into strokes of the current tool, each of them one undo step.
 *
 * Signal "changed": karst_hand_preview() may now give something else. */

#pragma once

#include "app/tools/tool.h"
#include "model/clip.h"

#define KARST_TYPE_HAND (karst_hand_get_type ())
G_DECLARE_FINAL_TYPE (KarstHand, karst_hand, KARST, HAND, GObject)

KarstHand *karst_hand_new (KarstEditor *editor);
KarstEditor *karst_hand_get_editor (KarstHand *self);
KarstToolOptions *karst_hand_get_options (KarstHand *self);
const KarstTool *karst_hand_get_tool (KarstHand *self);

/* Takes the first tool that paints with @material, unless the current one does. */
void karst_hand_take_up (KarstHand *self, KarstMaterial material);
/* Makes @stamp the brush's, and takes it up. */
void karst_hand_take_stamp (KarstHand *self, const KarstStamp *stamp);

/* The column counts on past the seam. */
void karst_hand_move (KarstHand *self, KarstCell cell, bool shift, bool control);
/* Until the next move or change of brush, only outlines the cell, so that no preview hides it. */
void karst_hand_point (KarstHand *self);

/* With @captures, the stroke takes a stamp from the map in place of using the tool. */
void karst_hand_press (KarstHand *self, bool captures);
void karst_hand_release (KarstHand *self);
bool karst_hand_is_pressed (KarstHand *self);

/* Takes back the stroke, or drops what is carried. False if there was neither. */
bool karst_hand_cancel (KarstHand *self);
/* The same, or else it clears the selection. False if there was none of the three. */
bool karst_hand_let_go (KarstHand *self);

/* The clip follows the pointer until a press puts it down. */
void karst_hand_carry (KarstHand *self, const KarstClip *clip);

/* Flips what is carried, or else what the tool paints with. */
void karst_hand_flip (KarstHand *self, KarstFlip flip);

/* Changes @level, a copy of the current one, as a press would, and gives the cells to outline. */
KarstRegion karst_hand_preview (KarstHand *self, KarstLevel *level);
