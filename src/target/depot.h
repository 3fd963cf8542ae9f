/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Keeps the parcels and card sets of the project that was packed last, and makes again only those
 * that an edit has touched: one parcel for an edit of a level, and everything for any other. The
 * running game, the memory budget and the checks each pack the project after an edit.
 *
 * Any thread may call these. The caller clears what they give. */

#pragma once

#include "target/card-set.h"
#include "target/parcel.h"

/* One for each level of @project. */
void karst_depot_fetch_parcels (const KarstProject *project, KarstParcel parcels[KARST_MAX_LEVELS]);

KarstCardSet karst_depot_fetch_cards (const KarstProject *project, KarstCardTraits traits);
