/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What a landing is good for. A trip is all that the pilot does between leaving the ship and
 * boarding it again, or dying. */

#pragma once

#include "analysis/districts.h"

/* It stands for every trip that ends so, and has all that any of them finds. */
typedef struct
{
  KarstThings things;
  uint8_t phase; /* at its end */
  bool returns;
} KarstTrip;

typedef struct KarstTrips KarstTrips;

/* @districts is borrowed. */
KarstTrips *karst_trips_new (const KarstDistricts *districts);
void karst_trips_free (KarstTrips *trips);

/* An array of KarstTrip from the atlas's pad with this index. Those are left out that do nothing,
 * or no more than two others do in turn. */
const GArray *karst_trips_from (KarstTrips *trips, uint32_t pad, int phase);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstTrips, karst_trips_free)
