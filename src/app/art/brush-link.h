/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The Art view opens on what the designer was painting with, and what is chosen there is in hand
 * when they go back. */

#pragma once

#include "app/editor.h"
#include "model/mosaic.h"

/* False if the tool in hand paints no pictures. */
bool karst_brush_get_mosaic (KarstEditor *editor, KarstMosaic *mosaic);
/* Takes up the tool for it too. A picture that no tool places changes nothing. */
void karst_brush_take_mosaic (KarstEditor *editor, const KarstMosaic *mosaic);
