/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The cell that the mouse, or the keyboard's cursor, is on.
 *
 * Properties, all read-only: "column", "row" and "present".
 * Signal "reveal" (int column, int row): the canvas is asked to bring a cell into view. */

#pragma once

#include <glib-object.h>

#include "model/region.h"

#define KARST_TYPE_POINTER (karst_pointer_get_type ())
G_DECLARE_FINAL_TYPE (KarstPointer, karst_pointer, KARST, POINTER, GObject)

KarstPointer *karst_pointer_new (void);

/* Where it is, or last was; always inside the level. */
KarstCell karst_pointer_get_cell (KarstPointer *self);
gboolean karst_pointer_is_present (KarstPointer *self);

void karst_pointer_move (KarstPointer *self, KarstCell cell);
void karst_pointer_leave (KarstPointer *self);

/* Has the canvas show @cell, and put the pointer there. */
void karst_pointer_reveal (KarstPointer *self, KarstCell cell);
