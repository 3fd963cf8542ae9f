/* SPDX-License-Identifier: GPL-2.0-or-later */

/* An enemy type as the rules read it. */

#pragma once

#include "model/art.h"
#include "rules/breed.h"

Breed karst_breed_make (const KarstArt *art, int index);
