/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Changing the frames of all a mosaic's pictures together. One with fewer frames than the others
 * first repeats its own. A still one is left so, except that a new frame goes to all but the air.
 */

#pragma once

#include "model/mosaic.h"

/* Puts a copy of @frame after it. */
gboolean karst_mosaic_duplicate_frame (const KarstMosaic *mosaic, KarstArt *art, int frame,
                                       GError **error);
gboolean karst_mosaic_remove_frame (const KarstMosaic *mosaic, KarstArt *art, int frame,
                                    GError **error);
void karst_mosaic_swap_frames (const KarstMosaic *mosaic, KarstArt *art, int frame,
                               int other_frame);
