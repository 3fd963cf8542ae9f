/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "simulation/simulation.h"

#include "simulation/itinerary.h"
#include "simulation/tally.h"
#include "target/cave.h"

#define REPORT_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

struct KarstSimulation
{
  Cave level;
  KarstCrowd crowd;
  KarstDeadline deadline;
  KarstVenue *venue;
  int next_player; /* atomic */

  GMutex mutex; /* for the rest */
  GCond news;   /* the first player has played, or a thread has ended */
  KarstTally *tally;
  int n_played;
  int n_working;
};

KarstSimulation *
karst_simulation_new (const KarstProject *project, int index, const KarstCrowd *crowd)
{
  KarstSimulation *simulation = g_new0 (KarstSimulation, 1);
  Cave *level = &simulation->level;

  karst_cave_init (level, project, index);
  simulation->crowd = *crowd;
  simulation->venue =
      karst_venue_new (level, index, crowd->skill, crowd->seed, &simulation->deadline);
  simulation->tally = karst_tally_new (level, index, crowd->skill, crowd->seed);
  g_mutex_init (&simulation->mutex);
  g_cond_init (&simulation->news);
  return simulation;
}

void
karst_simulation_free (KarstSimulation *simulation)
{
  karst_venue_free (simulation->venue);
  karst_tally_free (simulation->tally);
  g_mutex_clear (&simulation->mutex);
  g_cond_clear (&simulation->news);
  g_free (simulation);
}

static gpointer
work (gpointer data)
{
  KarstSimulation *simulation = data;
  g_autoptr (GHashTable) gunners = karst_gunners_new ();
  int number;

  while ((number = g_atomic_int_add (&simulation->next_player, 1)) < simulation->crowd.players)
    {
      g_autoptr (KarstStory) story = karst_venue_play (simulation->venue, number, gunners);

      if (karst_deadline_has_passed (&simulation->deadline))
        break;
      g_mutex_lock (&simulation->mutex);
      karst_tally_add (simulation->tally, story);
      if (simulation->n_played++ == 0)
        g_cond_signal (&simulation->news);
      g_mutex_unlock (&simulation->mutex);
    }

  g_mutex_lock (&simulation->mutex);
  simulation->n_working--;
  g_cond_signal (&simulation->news);
  g_mutex_unlock (&simulation->mutex);
  return NULL;
}

static void
report_until_ended (KarstSimulation *simulation, KarstFindingsFunc progress, gpointer data)
{
  int n_reported = 0;

  g_mutex_lock (&simulation->mutex);
  while (simulation->n_working > 0)
    {
      if (n_reported > 0 || simulation->n_played == 0)
        g_cond_wait_until (&simulation->news, &simulation->mutex,
                           g_get_monotonic_time () + REPORT_INTERVAL);
      if (simulation->n_played == n_reported)
        continue;

      g_autofree KarstFindings *findings = karst_tally_sum_up (simulation->tally);

      n_reported = simulation->n_played;
      g_mutex_unlock (&simulation->mutex);
      progress (findings, data);
      g_mutex_lock (&simulation->mutex);
    }
  g_mutex_unlock (&simulation->mutex);
}

KarstFindings *
karst_simulation_run (KarstSimulation *simulation, KarstFindingsFunc progress, gpointer data,
                      GCancellable *cancellable)
{
  const int n_threads =
      simulation->crowd.threads > 0 ? simulation->crowd.threads : (int) g_get_num_processors ();
  g_autofree GThread **threads = g_new (GThread *, n_threads);

  simulation->deadline = karst_deadline_never (cancellable);
  simulation->n_working = n_threads;
  for (int i = 0; i < n_threads; i++)
    threads[i] = g_thread_new ("players", work, simulation);
  if (progress != NULL)
    report_until_ended (simulation, progress, data);
  for (int i = 0; i < n_threads; i++)
    g_thread_join (threads[i]);
  simulation->deadline = karst_deadline_never (NULL);
  return g_cancellable_is_cancelled (cancellable) ? NULL : karst_tally_sum_up (simulation->tally);
}

KarstScript *
karst_simulation_replay (KarstSimulation *simulation, const KarstHotSpot *spot)
{
  g_autoptr (GHashTable) gunners = karst_gunners_new ();
  g_autoptr (KarstStory) story = karst_venue_play (simulation->venue, spot->player, gunners);
  KarstScript *script = karst_script_new ();

  g_byte_array_append (script->keys, story->keys->data, MIN ((guint) spot->tick, story->keys->len));
  return script;
}
