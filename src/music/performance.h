/* SPDX-License-Identifier: GPL-2.0-or-later */

/* How a typed tune sounds, on the AY and on the beeper. */

#pragma once

#include "music/notation.h"

/* A tune without notes is one frame of silence. */
KarstScore *karst_perform_on_ay (const KarstNotation *notation);

/* The first voice as MelodyNotes (z80/tune.h) with their end, or NULL if it has nothing to hear. */
GBytes *karst_perform_on_beeper (const KarstNotation *notation);
