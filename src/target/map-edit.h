/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Tells a stroke on the map from the edits that reach further into a running game. */

#pragma once

#include "target/cargo.h"

typedef struct
{
  Stage stage;
  bool comes_or_goes[KARST_TILES]; /* the tiles that only one of the two maps has */
} KarstMapEdit;

/* Whether the projects differ only in the map of the level at @index, and nothing else that the
 * engine holds of that level differs as a result, but for the pictures of tiles that come or go. If
 * so, @edit has that level as it is in @after. @cargo is that of @after. */
bool karst_map_edit_find (const KarstCargo *cargo, const KarstProject *before,
                          const KarstProject *after, int index, KarstMapEdit *edit);
