/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Tells a stroke on the map from the edits that reach further into a running game. */

#pragma once

#include "target/cargo.h"

/* Whether the projects differ only in the map of the level at @index, and nothing else that the
 * engine holds of that level differs as a result. If so, @cave becomes that level in @after.
 * @cargo is that of @after. */
bool karst_map_edit_find (const KarstCargo *cargo, const KarstProject *before,
                          const KarstProject *after, int index, Cave *cave);
