/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "app/players/trial.h"

#include <string.h>

#include "analysis/proof.h"
#include "app/gentle.h"

/* What the thread works from. It may outlive the trial, which is then cancelled. */
typedef struct
{
  KarstSimulation *simulation;
  KarstScript *deaths[KARST_MAX_HOT_SPOTS];
  KarstTrial *trial;
  void (*on_news) (gpointer data);
  gpointer data;
} Job;

static void
clear_deaths (KarstScript **deaths)
{
  for (int i = 0; i < KARST_MAX_HOT_SPOTS; i++)
    g_clear_pointer (&deaths[i], karst_script_free);
}

static void
free_job (gpointer data)
{
  g_autofree Job *job = data;

  karst_simulation_free (job->simulation);
  clear_deaths (job->deaths);
}

static void
tell (const Job *job, KarstFindings *findings)
{
  g_free (job->trial->findings);
  job->trial->findings = findings;
  job->on_news (job->data);
}

typedef struct
{
  GTask *task;
  KarstFindings findings;
} Progress;

static gboolean
on_progress (gpointer data)
{
  g_autofree Progress *progress = data;
  g_autoptr (GTask) task = progress->task;

  if (!g_cancellable_is_cancelled (g_task_get_cancellable (task)) && !g_task_get_completed (task))
    tell (g_task_get_task_data (task), g_memdup2 (&progress->findings, sizeof progress->findings));
  return G_SOURCE_REMOVE;
}

static void
send_progress (const KarstFindings *findings, gpointer task)
{
  Progress *progress = g_new (Progress, 1);

  progress->task = g_object_ref (task);
  progress->findings = *findings;
  g_idle_add_full (G_PRIORITY_DEFAULT, on_progress, progress, NULL);
}

/* The deaths are replayed here, so that the simulation's charts need not be kept. */
static void
play (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  KarstFindings *findings =
      karst_simulation_run (job->simulation, send_progress, task, cancellable);

  for (int i = 0; findings != NULL && i < findings->n_hot_spots; i++)
    job->deaths[i] = karst_simulation_replay (job->simulation, &findings->hot_spots[i]);
  g_task_return_pointer (task, findings, g_free);
}

static void
on_played (GObject *source, GAsyncResult *result, gpointer unused)
{
  KarstFindings *findings = g_task_propagate_pointer (G_TASK (result), NULL);
  Job *job = g_task_get_task_data (G_TASK (result));

  if (findings == NULL)
    return;
  for (int i = 0; i < KARST_MAX_HOT_SPOTS; i++)
    job->trial->deaths[i] = g_steal_pointer (&job->deaths[i]);
  job->trial->is_whole = true;
  tell (job, findings);
}

KarstTrial *
karst_trial_start (const KarstProject *project, int level, KarstSkill skill,
                   void (*on_news) (gpointer data), gpointer data)
{
  const KarstCrowd crowd = { .players = KARST_USUAL_PLAYERS,
                             .skill = skill,
                             .seed = KARST_USUAL_SEED };
  KarstTrial *trial = g_new0 (KarstTrial, 1);
  const Job job = { karst_simulation_new (project, level, &crowd), { NULL }, trial, on_news, data };

  trial->level = level;
  trial->cancellable = g_cancellable_new ();
  karst_proof_get_subject (project, level, &trial->subject);

  g_autoptr (GTask) task = g_task_new (NULL, trial->cancellable, on_played, NULL);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  karst_task_run_gently (task, play);
  return trial;
}

void
karst_trial_free (KarstTrial *trial)
{
  g_cancellable_cancel (trial->cancellable);
  g_object_unref (trial->cancellable);
  clear_deaths (trial->deaths);
  g_free (trial->findings);
  g_free (trial);
}

bool
karst_trial_is_current (const KarstTrial *trial, const KarstProject *project)
{
  Cave now;

  if (trial->level >= project->n_levels)
    return false;
  karst_proof_get_subject (project, trial->level, &now);
  return memcmp (&now, &trial->subject, sizeof now) == 0;
}
