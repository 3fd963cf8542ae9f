/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The level bent into the ring that it is, with column 0 at the top and the rest clockwise. During
 * a play-test it has the map's marks: the screen, the player and the fuel's range. */

#pragma once

#include "app/play/player-view.h"

#define KARST_TYPE_RING (karst_ring_get_type ())
G_DECLARE_FINAL_TYPE (KarstRing, karst_ring, KARST, RING, KarstPlayerView)
