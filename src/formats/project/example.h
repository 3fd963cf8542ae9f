/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The projects that a designer starts from. All come from data/example.karst, which is compiled
 * in. */

#pragma once

#include "model/project.h"

KarstProject *karst_example_new (void);
/* The example's art, with one empty level. */
KarstProject *karst_starter_new (void);
/* One empty level, the game's sprites, and tiles for rock, a wall, a pad and a ladder. */
KarstProject *karst_blank_new (void);
