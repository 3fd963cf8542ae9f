/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Scripts as the engine plays them by itself. */

#pragma once

#include "model/project.h"
#include "model/script.h"

/* Of the title screen's demo. */
#define KARST_DEMO_SECONDS 30

/* Appends the steps of Cartridge.demo, for at most @max_ticks of @script. */
void karst_demo_append_steps (GByteArray *bytes, const KarstScript *script, guint max_ticks);

/* The project's Attraction, with its steps. It is empty if there is none. */
GByteArray *karst_demo_get_attraction (const KarstProject *project);
