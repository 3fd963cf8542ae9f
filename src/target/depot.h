/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Keeps the parcels of the project that was packed last. Each edit is packed for the running game,
 * the memory budget and the checks, and most edits touch one level. */

#pragma once

#include "target/parcel.h"

/* Fills @parcels with one for each level of @project, for the caller to clear. It makes only those
 * whose level has changed, or all if anything outside the levels has. Any thread may call this. */
void karst_depot_fetch (const KarstProject *project, KarstParcel parcels[KARST_MAX_LEVELS]);
