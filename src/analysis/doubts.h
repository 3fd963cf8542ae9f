/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The few things that the game allows and an atlas does not chart. Where a level has any, a goal
 * counts against it only if it is walled in. docs/architecture.md lists them. */

#pragma once

#include "analysis/network.h"

typedef struct
{
  KarstHaul goals; /* those about which the atlas proves nothing */
  bool is_total;   /* and nor does it about the fuel, or the order of the rest */
} KarstDoubts;

/* @network is for any number of lives. @flown and @trodden are the cells that its ship and pilot
 * are ever in, with endless fuel. */
KarstDoubts karst_doubts_find (const KarstNetwork *network, const KarstRegion *flown,
                               const KarstRegion *trodden);

/* Whether solid cells always keep the enemy with this index from every cell next to @flown. */
bool karst_doubts_rule_out_enemy (const KarstNetwork *network, const KarstRegion *flown, int index);
