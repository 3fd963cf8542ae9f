/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Sprites, decor types and overlay pieces as sheets. An item is one of those, with its frames side
 * by side: "ship", "decor-3", "piece-31"; or "pieces" for all the pieces. NULL is one sheet of
 * everything, whose size is the same in every project. */

#pragma once

#include "formats/import.h"
#include "formats/pictures/sheet.h"

/* The items of @art. With @with_new_decor, also the decor type that an import would add. */
GStrv karst_item_list (const KarstArt *art, bool with_new_decor);
/* Translated: the title of the sheet of everything, and then those of @items. */
GStrv karst_item_list_titles (const KarstArt *art, char *const *items);

/* Ink on a transparent ground, but for cells with a colour of their own. @level gives the pieces
 * and their colour. */
KarstPixels *karst_item_render (const KarstArt *art, const KarstLevel *level, const char *item,
                                GError **error);

/* Into the item that the options name. */
gboolean karst_item_import (KarstImport *import, const KarstPixels *pixels, GError **error);
gboolean karst_item_import_sheet (KarstImport *import, const KarstSheet *sheet, GError **error);
