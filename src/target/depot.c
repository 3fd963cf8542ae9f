/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "target/depot.h"

static struct
{
  GMutex lock;
  KarstProject *project;
  KarstParcel parcels[KARST_MAX_LEVELS];
} depot;

/* Those that it lacks are left without bytes. */
static void
recall (const KarstProject *project, KarstParcel *parcels)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&depot.lock);
  const bool is_same_game =
      depot.project != NULL && karst_project_equal_but_for_levels (depot.project, project);

  for (int i = 0; i < project->n_levels; i++)
    if (is_same_game && karst_level_equal (&depot.project->levels[i], &project->levels[i]))
      parcels[i] = karst_parcel_copy (&depot.parcels[i]);
    else
      parcels[i].bytes = NULL;
}

static void
keep (const KarstProject *project, const KarstParcel *parcels)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&depot.lock);

  if (depot.project == NULL)
    depot.project = karst_project_copy (project);
  karst_project_assign (depot.project, project);
  for (int i = 0; i < KARST_MAX_LEVELS; i++)
    karst_parcel_clear (&depot.parcels[i]);
  for (int i = 0; i < project->n_levels; i++)
    depot.parcels[i] = karst_parcel_copy (&parcels[i]);
}

/* The lock is not held while a parcel is made, so the window never waits for a worker's. */
void
karst_depot_fetch (const KarstProject *project, KarstParcel parcels[KARST_MAX_LEVELS])
{
  recall (project, parcels);
  for (int i = 0; i < project->n_levels; i++)
    if (parcels[i].bytes == NULL)
      parcels[i] = karst_parcel_make (project, i, false);
  keep (project, parcels);
}
