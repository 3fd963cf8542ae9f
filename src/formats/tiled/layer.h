/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The cells of a Tiled tile layer, in any of its encodings. */

#pragma once

#include "base/json.h"
#include "formats/tiled/grid.h"

void karst_tiled_read_layer (const KarstImport *import, const KarstJson *layer, KarstGrid *grid);
