/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Spectrum's picture, as large as fits. While it has the focus, the keyboard is the
 * Spectrum's. Its natural size is twice the screen's. */

#pragma once

#include "app/play/player-view.h"

#define KARST_TYPE_SCREEN (karst_screen_get_type ())
G_DECLARE_FINAL_TYPE (KarstScreen, karst_screen, KARST, SCREEN, KarstPlayerView)

/* Where the 256x192 screen lies in a widget, in the widget's own pixels. */
typedef struct
{
  double left;
  double top;
  double zoom;
} KarstScreenPlace;

/* The border is cropped before the zoom gives way. Each of the Spectrum's pixels covers whole
 * pixels of the display, of which there are @scale to one of the widget's. */
KarstScreenPlace karst_screen_place (int width, int height, double scale);
