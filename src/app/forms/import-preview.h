/* SPDX-License-Identifier: GPL-2.0-or-later */

#pragma once

#include "formats/import.h"
#include "render/pixels.h"

/* What @import would make of @before: the level, the bank, the sprites or the screen, whichever it
 * is about. */
KarstPixels *karst_import_render_preview (const KarstImport *import, const KarstProject *before);
