/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include "simulation/findings.h"

/* Groups @deaths, an array of KarstDeath in any order, and gives the number of @spots. */
int karst_hot_spots_find (const GArray *deaths, KarstHotSpot spots[KARST_MAX_HOT_SPOTS]);
