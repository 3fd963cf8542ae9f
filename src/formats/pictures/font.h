/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A font as a picture, and as the 768 bytes that a Spectrum keeps one in. */

#pragma once

#include "formats/import.h"
#include "render/pixels.h"

/* White on black, 16 to a row, in the font's order. */
KarstPixels *karst_font_render (const KarstFont *font);

/* Cells in the font's order, or if there are 96, in the Spectrum's. */
gboolean karst_font_import_picture (KarstImport *import, const KarstPixels *pixels, GError **error);
