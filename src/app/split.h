/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Two children with a divider that drags, and that stays where it was left. It hides when both of
 * its children do.
 *
 * Properties: "orientation", "start-child" and "end-child", as GtkPaned's; "key", a double of the
 * arrangement, which holds the start child's share of the room, or 0 until the divider is dragged;
 * and "share", which holds until then.
 *
 * Signal "place" (int room) -> int: the divider's position until then, where a share will not do.
 */

#pragma once

#include <gtk/gtk.h>

#define KARST_TYPE_SPLIT (karst_split_get_type ())
G_DECLARE_FINAL_TYPE (KarstSplit, karst_split, KARST, SPLIT, GtkWidget)
