/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Keys that do an errand, found by one attempt after another. */

#pragma once

#include "analysis/needs.h"

/* From @state, which must meet @needs, until the errand is done, the time is up, or it is plain
 * that more attempts would not help. Gives whether it is done. @keys, which must be empty, and
 * @state are left as those of the attempt that got furthest. */
bool karst_route_find (const KarstNeeds *needs, const KarstDeadline *deadline, Game *state,
                       GByteArray *keys);
