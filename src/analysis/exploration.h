/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Finds the footpaths, by asking the rules what each set of keys does at each stand. */

#pragma once

#include "analysis/deadline.h"
#include "analysis/footpaths.h"

/* Adds all that the stands lead to. Gives false if the deadline passes. */
bool karst_footpaths_explore (KarstFootpaths *paths, const KarstWiring *wiring,
                              const KarstDeadline *deadline);
