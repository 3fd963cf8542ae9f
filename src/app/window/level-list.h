/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A project's levels as a list model. An item stands for a place in the list, and stays while
 * levels are moved and renamed, so a selection needs no care.
 *
 * An item's property "title" is its number and name, on one line. */

#pragma once

#include <gio/gio.h>

#include "app/editor.h"

#define KARST_TYPE_LEVEL_ITEM (karst_level_item_get_type ())
G_DECLARE_FINAL_TYPE (KarstLevelItem, karst_level_item, KARST, LEVEL_ITEM, GObject)

int karst_level_item_get_index (KarstLevelItem *self);

/* It follows @editor for as long as it lives. */
GListModel *karst_level_list_new (KarstEditor *editor);
