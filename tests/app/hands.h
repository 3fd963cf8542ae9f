/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The driver's mouse and keys, in a level's cells, on the latest project window. */

#pragma once

#include "app/canvas/canvas.h"
#include "app/driver.h"

KarstWindow *hands_window (void);
const KarstLevel *hands_level (void);
const KarstView *hands_view (void);

/* The column is that of the lap on show, so -1 is column 255 just left of the seam. */
void hands_point (int column, int row);
void hands_click (int column, int row);
void hands_drag (int column, int row, int to_column, int to_row, guint button);

/* In the palette. */
void hands_point_at_tile (uint8_t tile);
void hands_take_tile (uint8_t tile);

/* Chooses an item of the drop-down @name. */
void hands_choose (const char *name, const char *item);

/* Replaces the text of the entry or spin button @name, and presses Enter. */
void hands_enter (const char *name, const char *text);

/* The cells that hold @tile. */
int hands_count (uint8_t tile);

/* The play-test's position, or -1 if there is none; and one of its watches. */
int hands_position (void);
int hands_watch (const char *id);
