/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Where a play-test begins. */

#pragma once

#include "machine/hardware.h"
#include "model/region.h"
#include "model/tile-set.h"

typedef struct
{
  int level;   /* an index */
  bool placed; /* at @scroll and @altitude, and not where the engine starts a level */
  uint8_t scroll;
  uint8_t altitude;
  KarstMachineChoice machine;
  bool at_title; /* the whole game, as it goes once its tape has loaded */
  bool is_hasty; /* the built-in engine is handed this level, and need not unpack it */
} KarstStart;

/* Placed in the open air nearest to @cell, on level 0. */
KarstStart karst_start_near (const KarstLevel *level, const KarstTileSet *set, KarstCell cell);
