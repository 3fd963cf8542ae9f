/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The projects that a designer starts from. They come from data/example.karst and
 * data/starter.karst, which are compiled in. */

#pragma once

#include "model/project.h"

KarstProject *karst_example_new (void);
/* One empty level, and tiles, terrains and decor that take each level's colour. */
KarstProject *karst_starter_new (void);
/* One empty level, the game's sprites, and tiles for rock, a wall, a pad and a ladder. */
KarstProject *karst_blank_new (void);
