/* SPDX-License-Identifier: GPL-2.0-or-later */

/* Imperfect players, who play a level on the host build of the rules. They are a model, which has
 * not been compared with people: docs/simulation.md gives its assumptions. */

#pragma once

#include <gio/gio.h>

#include "model/project.h"
#include "model/script.h"
#include "simulation/findings.h"

#define KARST_USUAL_PLAYERS 1000
#define KARST_MAX_PLAYERS   100000
#define KARST_USUAL_SEED    1

/* Who plays. */
typedef struct
{
  int players;
  KarstSkill skill;
  guint32 seed;
  int threads; /* 0 for one a core. The findings are the same with any number */
} KarstCrowd;

/* Called a few times a second, on the thread of karst_simulation_run(), with the findings so far.
 */
typedef void (*KarstFindingsFunc) (const KarstFindings *findings, gpointer data);

typedef struct KarstSimulation KarstSimulation;

/* This is quick, and keeps nothing of @project, which must be for the built-in engine. */
KarstSimulation *karst_simulation_new (const KarstProject *project, int index,
                                       const KarstCrowd *crowd);
void karst_simulation_free (KarstSimulation *simulation);

/* Blocks until all have played, and gives their findings for g_free(), or NULL if it is cancelled.
 * Any thread may call it, once. */
KarstFindings *karst_simulation_run (KarstSimulation *simulation, KarstFindingsFunc progress,
                                     gpointer data, GCancellable *cancellable);

/* After a run: the keys from the level's start up to and including the tick of the death that
 * stands for @spot. It takes a few milliseconds. */
KarstScript *karst_simulation_replay (KarstSimulation *simulation, const KarstHotSpot *spot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KarstSimulation, karst_simulation_free)
