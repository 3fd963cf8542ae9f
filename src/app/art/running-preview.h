/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The subject as play shows it: its frames run, tiles and pieces repeat so that their seams show,
 * and a terrain is painted as an island. Properties: "subject" and "playing". */

#pragma once

#include <gtk/gtk.h>

#define KARST_TYPE_RUNNING_PREVIEW (karst_running_preview_get_type ())
G_DECLARE_FINAL_TYPE (KarstRunningPreview, karst_running_preview, KARST, RUNNING_PREVIEW,
                      GtkDrawingArea)
