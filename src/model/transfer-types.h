/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Taking enemies and decor from one project's art to another's, so that they look and play as they
 * did. Each shares an equal type there, or brings its own. */

#pragma once

#include "model/project.h"

/* Renumbers the types in @level, a copy whose objects are of the types in @from. If @is_home, @from
 * is the project's own art as it once was, and a type that has only been edited since is still the
 * same. Without room, the project does not change, and @level is of no more use. */
gboolean karst_transfer_types (KarstProject *project, const KarstArt *from, bool is_home,
                               KarstLevel *level, GError **error);
