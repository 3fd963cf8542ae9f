/* SPDX-License-Identifier: GPL-2.0-or-later */

/* The scroll and fuel inspectors: where the player is, what is left, and whether a real Spectrum
 * keeps up. The engine's own numbers are behind a button. */

#pragma once

#include "app/play/player-view.h"

#define KARST_TYPE_FLIGHT_PAGE (karst_flight_page_get_type ())
G_DECLARE_FINAL_TYPE (KarstFlightPage, karst_flight_page, KARST, FLIGHT_PAGE, KarstPlayerView)

GtkWidget *karst_flight_page_new (KarstPlayer *player);
