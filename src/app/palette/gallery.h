/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Pictures to pick one from, by a click, or by the arrows and Enter. Each stands for a number.
 *
 * Signal "picked" (int value). The gallery marks nothing by itself: it shows what it is told. */

#pragma once

#include <adwaita.h>

#include "app/editor.h"

#define KARST_TYPE_GALLERY (karst_gallery_get_type ())
G_DECLARE_FINAL_TYPE (KarstGallery, karst_gallery, KARST, GALLERY, AdwBin)

#define KARST_NOTHING_CHOSEN (-1)

/* Each replaces the pictures with those of @editor's level. The values are: a KarstObjectKind that
 * comes in no types; a type of @kind; a terrain's index. */
void karst_gallery_show_kinds (KarstGallery *self, KarstEditor *editor);
void karst_gallery_show_types (KarstGallery *self, KarstEditor *editor, KarstObjectKind kind);
void karst_gallery_show_terrains (KarstGallery *self, KarstEditor *editor);

typedef struct
{
  KarstObject object;
  int type;
} KarstGalleryObject;

/* Likewise for an array of those. The values are places in it. */
void karst_gallery_show_objects (KarstGallery *self, KarstEditor *editor, const GArray *objects);

void karst_gallery_mark (KarstGallery *self, int value);
/* From now on, scrolls to the marked card when it changes and when the gallery comes on show. */
void karst_gallery_keep_mark_in_view (KarstGallery *self);

/* An object's picture by itself, as a gallery has it. */
GtkWidget *karst_object_picture_new (KarstEditor *editor, KarstObjectKind kind, int type);
