/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A whole screen, to draw on. One that is absent is blank, and the first change makes it present.
 */

#pragma once

#include "model/drawing.h"

KarstDrawing karst_screen_read (const KarstScreenPicture *screen);
/* A cell that flashes goes on doing so. */
void karst_screen_write_drawing (KarstScreenPicture *screen, const KarstDrawing *drawing);
/* Of each cell that @box touches, so that it looks the same. */
void karst_screen_swap_inks (KarstScreenPicture *screen, KarstBox box);
