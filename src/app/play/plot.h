/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Fuel and shield over the last minute of play, with a line at each refill and lost life. */

#pragma once

#include "app/play/player-view.h"

#define KARST_TYPE_PLOT (karst_plot_get_type ())
G_DECLARE_FINAL_TYPE (KarstPlot, karst_plot, KARST, PLOT, KarstPlayerView)
