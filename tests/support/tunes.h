/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Tunes for tests, and a stopwatch for the player. */

#pragma once

#include "machine/machine.h"
#include "music/score.h"
#include "target/pack.h"

/* Three typed voices, of 36 seconds. */
extern const char tunes_march[];

/* As hard as a tune can be for the player: all four streams change everything in most frames, and
 * repeat themselves at every scale. */
KarstScore *tunes_make_storm (guint32 seed, guint n_frames);
/* As a .psg. */
GBytes *tunes_print (const KarstScore *score);

/* Each gives the tune's name, as a level holds it. */
const char *tunes_add_notes (KarstProject *project, const char *name, const char *notes);
const char *tunes_add_file (KarstProject *project, const char *name, GBytes *file);

/* Runs a 128K that has @pack in it through the next call of the player, and gives that call's
 * T-states. */
int tunes_time_player (KarstMachine *machine, const KarstPack *pack);
