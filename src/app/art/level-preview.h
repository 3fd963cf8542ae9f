/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The subject in place in the current level. Where the level does not have it, it is tried out on
 * an open floor. Property: "subject". */

#pragma once

#include <gtk/gtk.h>

#define KARST_TYPE_LEVEL_PREVIEW (karst_level_preview_get_type ())
G_DECLARE_FINAL_TYPE (KarstLevelPreview, karst_level_preview, KARST, LEVEL_PREVIEW, GtkBox)
