/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Footpaths in brief, to tell quickly what each of a thousand landings is good for.
 *
 * A district is a set of stands that all lead to each other: a strongly connected component. A
 * floor of any length is one district, and a crossing from one to another cannot be undone. */

#pragma once

#include "analysis/footpaths.h"

typedef struct KarstDistricts KarstDistricts;

/* @paths is borrowed, and must not grow any more. */
KarstDistricts *karst_districts_new (const KarstFootpaths *paths);
void karst_districts_free (KarstDistricts *districts);

/* The workers that the pilot can get to from @stand, even if only to die there. */
uint8_t karst_districts_touch (const KarstDistricts *districts, uint32_t stand);

/* Those of them from whom there is a way back to a ship at @ship. */
uint8_t karst_districts_fetch (const KarstDistricts *districts, uint32_t stand, KarstCell ship);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstDistricts, karst_districts_free)
