/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A game in the court, as a person plays it: the racket goes to where the ball seemed to be heading
 * a reaction time ago. */

#pragma once

#include "analysis/deadline.h"
#include "analysis/network.h"
#include "simulation/habits.h"

/* The keys from @docked until the way is open, without the one that leaves the court. NULL if it
 * does not open. */
GByteArray *karst_racket_play (const KarstNetwork *network, const Game *docked,
                               const KarstHabits *habits, GRand *random,
                               const KarstDeadline *deadline);
