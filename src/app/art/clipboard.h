/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Pixels on the clipboard. Karst's windows get the very drawing, and other programs an image. */

#pragma once

#include <gtk/gtk.h>

#include "app/art/easel.h"

/* The selection, or else the whole drawing. */
void karst_art_copy (KarstEasel *easel, GdkClipboard *clipboard);
/* Returns at once. When the pixels come they are pasted, or the user is told why not. */
void karst_art_paste (KarstEasel *easel, GdkClipboard *clipboard);
