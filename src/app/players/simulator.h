/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Sends simulated players through the levels that are asked for, one level at a time, and keeps
 * what they found. It does nothing unasked.
 *
 * Properties:
 *   "skill"     writable; a KarstSkill. All that it gives is of that skill
 *   "watched"   writable; the current level's findings are on show. If they have been asked for,
 *               they are then renewed after each edit
 *   "running"
 *   "progress"  from 0 to 1, through all that has been asked for
 *
 * The signal "changed" tells that a rating may have changed. */

#pragma once

#include "app/editor.h"
#include "model/script.h"
#include "simulation/findings.h"

typedef struct
{
  const KarstFindings *now;    /* of the level as it is, or NULL */
  bool is_whole;               /* all the players are in that */
  const KarstFindings *before; /* the latest whole ones of the level as it once was, or NULL */
} KarstRating;

#define KARST_TYPE_SIMULATOR (karst_simulator_get_type ())
G_DECLARE_FINAL_TYPE (KarstSimulator, karst_simulator, KARST, SIMULATOR, GObject)

KarstSimulator *karst_simulator_new (KarstEditor *editor);
KarstEditor *karst_simulator_get_editor (KarstSimulator *self);

/* A translated sentence, or NULL if the project's engine can have simulated players. */
const char *karst_simulator_why_missing (KarstSimulator *self);

void karst_simulator_ask (KarstSimulator *self, int level);
void karst_simulator_cancel (KarstSimulator *self);
bool karst_simulator_is_running (KarstSimulator *self);
bool karst_simulator_is_watched (KarstSimulator *self);

/* It holds until the main loop runs again. */
KarstRating karst_simulator_get_rating (KarstSimulator *self, int level);

/* Only of whole findings of the level as it is; otherwise negative. */
double karst_simulator_get_difficulty (KarstSimulator *self, int level);
bool karst_simulator_is_spike (KarstSimulator *self, int level);

/* The keys that lead to a death at one of the current level's hot spots. NULL unless the findings
 * are whole and current. */
const KarstScript *karst_simulator_get_death (KarstSimulator *self, int hot_spot);
