/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What holds an edit back: the layers that are locked, and the selection. Each function takes
 * @level, which an edit has changed from @before, and puts back what it should not have. */

#pragma once

#include "app/state/layers.h"
#include "model/region.h"

/* Gives the reason, as a translated sentence, if it had to put anything back; else NULL. */
const char *karst_keep_locked (KarstLevel *level, const KarstLevel *before, KarstLayers *layers);

/* Puts back the tiles and the overlay outside @region. */
void karst_keep_outside (KarstLevel *level, const KarstLevel *before, const KarstRegion *region);
