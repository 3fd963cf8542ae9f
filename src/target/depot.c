/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/depot.h"

/* The lock is never held while something is made, so the window does not wait for a worker. What
 * has not been made is without bytes. */
static struct
{
  GMutex lock;
  KarstProject *project;
  KarstParcel parcels[KARST_MAX_LEVELS];
  KarstCardSet card_sets[KARST_N_CARD_SETS];
} depot;

static void
drop_all (void)
{
  for (int i = 0; i < KARST_MAX_LEVELS; i++)
    karst_parcel_clear (&depot.parcels[i]);
  for (int i = 0; i < KARST_N_CARD_SETS; i++)
    karst_card_set_clear (&depot.card_sets[i]);
}

/* Locks the depot, and leaves in it only what is true of @project. */
static GMutexLocker *
open_for (const KarstProject *project)
{
  GMutexLocker *locker = g_mutex_locker_new (&depot.lock);

  if (depot.project == NULL)
    depot.project = karst_project_copy (project);
  if (karst_project_equal (depot.project, project))
    return locker;

  if (!karst_project_equal_but_for_levels (depot.project, project))
    drop_all ();
  for (int i = 0; i < project->n_levels; i++)
    if (!karst_level_equal (&depot.project->levels[i], &project->levels[i]))
      karst_parcel_clear (&depot.parcels[i]);
  karst_project_assign (depot.project, project);
  return locker;
}

static void
recall_parcels (const KarstProject *project, KarstParcel *parcels)
{
  g_autoptr (GMutexLocker) locker = open_for (project);

  for (int i = 0; i < project->n_levels; i++)
    parcels[i] = depot.parcels[i].bytes != NULL ? karst_parcel_copy (&depot.parcels[i])
                                                : (KarstParcel){ NULL };
}

static void
keep_parcels (const KarstProject *project, const KarstParcel *parcels)
{
  g_autoptr (GMutexLocker) locker = open_for (project);

  for (int i = 0; i < project->n_levels; i++)
    if (depot.parcels[i].bytes == NULL)
      depot.parcels[i] = karst_parcel_copy (&parcels[i]);
}

void
karst_depot_fetch_parcels (const KarstProject *project, KarstParcel parcels[KARST_MAX_LEVELS])
{
  recall_parcels (project, parcels);
  for (int i = 0; i < project->n_levels; i++)
    if (parcels[i].bytes == NULL)
      parcels[i] = karst_parcel_make (project, i, false);
  keep_parcels (project, parcels);
}

static bool
recall_cards (const KarstProject *project, KarstCardTraits traits, KarstCardSet *set)
{
  g_autoptr (GMutexLocker) locker = open_for (project);

  if (depot.card_sets[traits].cards == NULL)
    return false;
  *set = karst_card_set_copy (&depot.card_sets[traits]);
  return true;
}

static void
keep_cards (const KarstProject *project, KarstCardTraits traits, const KarstCardSet *set)
{
  g_autoptr (GMutexLocker) locker = open_for (project);

  if (depot.card_sets[traits].cards == NULL)
    depot.card_sets[traits] = karst_card_set_copy (set);
}

KarstCardSet
karst_depot_fetch_cards (const KarstProject *project, KarstCardTraits traits)
{
  KarstCardSet set;

  if (!recall_cards (project, traits, &set))
    {
      set = karst_card_set_make (project, traits);
      keep_cards (project, traits, &set);
    }
  return set;
}
