/* SPDX-License-Identifier: GPL-2.0-or-later */

/* What the simulated players met, drawn over the level while the simulator is watched. A click on a
 * hot spot's number activates "players.watch". */

#pragma once

#include "app/canvas/canvas.h"
#include "app/players/simulator.h"

#define KARST_TYPE_HEAT (karst_heat_get_type ())
G_DECLARE_FINAL_TYPE (KarstHeat, karst_heat, KARST, HEAT, GObject)

/* It belongs to @canvas. */
void karst_heat_install (KarstSimulator *simulator, KarstCanvas *canvas);
