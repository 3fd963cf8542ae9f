/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A main loop source that keeps a machine's pace by the clock, and so owes nothing to the
 * display's. Set its callback with g_source_set_callback() and G_SOURCE_FUNC(). */

#pragma once

#include <glib.h>

/* @n_frames have come due since the last call. Gives G_SOURCE_CONTINUE or G_SOURCE_REMOVE. */
typedef gboolean (*KarstPacerFunc) (int n_frames, gpointer data);

/* The first frame is due at once. */
GSource *karst_pacer_new (double frames_a_second);
