/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Adds players' stories up into findings. The order in which they come makes no difference. */

#pragma once

#include "simulation/findings.h"
#include "simulation/player.h"

typedef struct KarstTally KarstTally;

/* @level is borrowed. */
KarstTally *karst_tally_new (const Cave *level, int index, KarstSkill skill, guint32 seed);
void karst_tally_free (KarstTally *tally);

void karst_tally_add (KarstTally *tally, const KarstStory *story);
KarstFindings *karst_tally_sum_up (KarstTally *tally);
