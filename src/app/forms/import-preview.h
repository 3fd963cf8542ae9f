/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The picture of what an import would do, with a frame round each cell whose colours clash. */

#pragma once

#include <gtk/gtk.h>

#include "render/pixels.h"

#define KARST_TYPE_IMPORT_PREVIEW (karst_import_preview_get_type ())
G_DECLARE_FINAL_TYPE (KarstImportPreview, karst_import_preview, KARST, IMPORT_PREVIEW,
                      GtkDrawingArea)

/* Takes over @picture. @clashes are KarstClash. Both are NULL to show nothing. */
void karst_import_preview_show (KarstImportPreview *self, KarstPixels *picture, GArray *clashes);
