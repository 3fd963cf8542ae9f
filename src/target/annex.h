/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The part of a level that has no fixed size in the engine: see z80/cartridge.h. */

#pragma once

#include "model/project.h"

GByteArray *karst_annex_new (const KarstProject *project, int index);
