/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The controls for an easel's colouring. It has the write-only property "easel". */

#pragma once

#include <adwaita.h>

#define KARST_TYPE_COLOUR_BAR (karst_colour_bar_get_type ())
G_DECLARE_FINAL_TYPE (KarstColourBar, karst_colour_bar, KARST, COLOUR_BAR, AdwBin)
