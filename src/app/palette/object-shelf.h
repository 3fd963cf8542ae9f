/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The palette's page of objects: a picture for each kind, and for each type of a kind that has
 * them.
 *
 * Signal "picked" (int kind, int type). */

#pragma once

#include <gtk/gtk.h>

#include "app/editor.h"

#define KARST_TYPE_OBJECT_SHELF (karst_object_shelf_get_type ())
G_DECLARE_FINAL_TYPE (KarstObjectShelf, karst_object_shelf, KARST, OBJECT_SHELF, GtkBox)

/* Draws the pictures afresh. */
void karst_object_shelf_fill (KarstObjectShelf *self, KarstEditor *editor);
/* Marks what the brush holds. */
void karst_object_shelf_mark (KarstObjectShelf *self, KarstBrush *brush);
