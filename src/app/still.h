/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A bin for a bar of controls that seldom changes.
 *
 * GTK's cairo renderer goes through every icon and label of a window in every frame, however little
 * has changed. To that renderer the bin gives one picture of its child. Others get the child. */

#pragma once

#include <adwaita.h>

#define KARST_TYPE_STILL (karst_still_get_type ())
G_DECLARE_FINAL_TYPE (KarstStill, karst_still, KARST, STILL, AdwBin)
