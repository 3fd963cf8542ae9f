/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The subject's frames side by side, to choose from. Property: "subject". */

#pragma once

#include <adwaita.h>

#define KARST_TYPE_FRAME_STRIP (karst_frame_strip_get_type ())
G_DECLARE_FINAL_TYPE (KarstFrameStrip, karst_frame_strip, KARST, FRAME_STRIP, AdwBin)
