/* SPDX-License-Identifier: GPL-2.0-or-later */

/* One crowd of simulated players on one level, on gentle threads. */

#pragma once

#include "rules/game.h"
#include "simulation/simulation.h"

typedef struct
{
  int level;
  Cave subject;                             /* the level as they play it */
  KarstFindings *findings;                  /* so far; NULL at first */
  KarstScript *deaths[KARST_MAX_HOT_SPOTS]; /* one for each hot spot, once it is whole */
  bool is_whole;
  GCancellable *cancellable;
} KarstTrial;

/* @on_news is called on the main thread whenever there are new findings, until the trial is whole
 * or freed. */
KarstTrial *karst_trial_start (const KarstProject *project, int level, KarstSkill skill,
                               void (*on_news) (gpointer data), gpointer data);
void karst_trial_free (KarstTrial *trial);

/* Whether its level in @project plays as it did when the trial began. */
bool karst_trial_is_current (const KarstTrial *trial, const KarstProject *project);
