/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Caves whose verdict is known by how they are built. */

#pragma once

#include "analysis/proof.h"
#include "support/caves.h"

/* Each of six kinds in turn, by @seed: open, winding, sealed, too long for the tank, needing a
 * refill, and needing a ladder. */
KarstProject *known_cave_new (int seed, KarstVerdict *verdict);
