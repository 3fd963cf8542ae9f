/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A picture of each object in the current level. Picking one selects it, and brings it into view.
 */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_ROSTER (karst_roster_get_type ())
G_DECLARE_FINAL_TYPE (KarstRoster, karst_roster, KARST, ROSTER, AdwBin)

void karst_roster_follow (KarstRoster *self, KarstEditor *editor);
