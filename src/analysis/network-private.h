/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What network.c has from network-edges.c. */

#pragma once

#include "analysis/network.h"

/* Fills the empty arrays of @network, and its .walked with the districts that the pilot first steps
 * into. Edges that need a wall gone that is not .shootable are left out. */
void karst_network_explore (KarstNetwork *network, const Game *state, KarstNetworkTerms terms);
