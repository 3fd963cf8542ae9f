/* SPDX-License-Identifier: GPL-2.0-or-later */

#include "analysis/footpaths.h"

#include "analysis/heap.h"

KarstFootpaths *
karst_footpaths_new (void)
{
  KarstFootpaths *paths = g_new0 (KarstFootpaths, 1);

  paths->stands = g_array_new (FALSE, FALSE, sizeof (KarstStand));
  paths->steps = g_array_new (FALSE, FALSE, sizeof (KarstStep));
  paths->indices = g_hash_table_new (NULL, NULL);
  for (int column = 0; column < CAVE_COLUMNS; column++)
    paths->last_in_column[column] = KARST_NOWHERE;
  return paths;
}

void
karst_footpaths_free (KarstFootpaths *paths)
{
  g_array_unref (paths->stands);
  g_array_unref (paths->steps);
  g_hash_table_unref (paths->indices);
  g_free (paths);
}

uint32_t
karst_footpaths_find (const KarstFootpaths *paths, const Pilot *pilot)
{
  const guint found = GPOINTER_TO_UINT (
      g_hash_table_lookup (paths->indices, GUINT_TO_POINTER (ask_pilot_number (pilot))));

  return found != 0 ? found - 1 : KARST_NOWHERE;
}

static uint32_t
find_or_add_stand (KarstFootpaths *paths, const Pilot *pilot)
{
  const uint32_t known = karst_footpaths_find (paths, pilot);

  if (known != KARST_NOWHERE)
    return known;

  const uint32_t index = paths->stands->len;
  uint32_t *last_in_column = &paths->last_in_column[pilot->x / CELL_SIZE];
  const KarstStand stand = {
    .pilot = *pilot,
    .last_arrival = KARST_NOWHERE,
    .earlier_in_column = *last_in_column,
  };

  *last_in_column = index;
  g_array_append_val (paths->stands, stand);
  g_hash_table_insert (paths->indices, GUINT_TO_POINTER (ask_pilot_number (pilot)),
                       GUINT_TO_POINTER (index + 1));
  return index;
}

/* The step that @stride makes from the stand @from, linked in as the one at @index. */
static KarstStep
make_step (KarstFootpaths *paths, uint32_t from, const Stride *stride, uint32_t index)
{
  KarstStep step = {
    from, KARST_NOWHERE, KARST_NOWHERE, stride->keys, stride->ticks, stride->workers,
  };

  if (!stride->is_fatal)
    {
      step.to = find_or_add_stand (paths, &stride->pilot);
      step.earlier_arrival = karst_footpaths_stand (paths, step.to)->last_arrival;
      karst_footpaths_stand (paths, step.to)->last_arrival = index;
    }
  return step;
}

static void
add_steps_from (KarstFootpaths *paths, const Cave *level, const Game *state, uint32_t from)
{
  KarstStand *stand = karst_footpaths_stand (paths, from);
  Stride strides[ASK_MAX_STRIDES];
  KarstStep steps[ASK_MAX_STRIDES];
  const int n_steps = ask_strides (level, state, &stand->pilot, strides, paths->trodden.cells);

  stand->first_step = paths->steps->len;
  stand->n_steps = n_steps;
  for (int i = 0; i < n_steps; i++)
    steps[i] = make_step (paths, from, &strides[i], paths->steps->len + i);
  g_array_append_vals (paths->steps, steps, n_steps);
}

uint32_t
karst_footpaths_explore (KarstFootpaths *paths, const Cave *level, const Game *state,
                         const Pilot *pilot)
{
  const uint32_t n_explored = paths->stands->len;
  const uint32_t first = find_or_add_stand (paths, pilot);

  for (uint32_t stand = n_explored; stand < paths->stands->len; stand++)
    add_steps_from (paths, level, state, stand);
  return first;
}

GArray *
karst_footpaths_beside_ship (const KarstFootpaths *paths, KarstCell ship)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (uint32_t));

  for (int offset = -ASK_BOARDING_COLUMNS; offset <= ASK_BOARDING_COLUMNS; offset++)
    for (uint32_t i = paths->last_in_column[(uint8_t) (ship.column + offset)]; i != KARST_NOWHERE;
         i = karst_footpaths_stand (paths, i)->earlier_in_column)
      if (ask_can_board (&karst_footpaths_stand (paths, i)->pilot, ship.column,
                         ship.row * CELL_SIZE))
        g_array_append_val (found, i);
  return found;
}

static int32_t *
new_ticks (const KarstFootpaths *paths)
{
  int32_t *ticks = g_new (int32_t, paths->stands->len);

  for (guint i = 0; i < paths->stands->len; i++)
    ticks[i] = KARST_FAR;
  return ticks;
}

static void
pass_back (const KarstFootpaths *paths, int32_t *ticks, uint32_t stand, uint8_t shunned_workers,
           GArray *heap)
{
  for (uint32_t i = karst_footpaths_stand (paths, stand)->last_arrival; i != KARST_NOWHERE;
       i = karst_footpaths_step (paths, i)->earlier_arrival)
    {
      const KarstStep *step = karst_footpaths_step (paths, i);
      const int32_t this_way = ticks[stand] + step->ticks;

      if (this_way < ticks[step->from] && !(step->workers & shunned_workers))
        {
          ticks[step->from] = this_way;
          karst_heap_push (heap, this_way, step->from);
        }
    }
}

/* Dijkstra's algorithm, backwards: lowers each stand's ticks to those of its best step. */
static void
spread_back (const KarstFootpaths *paths, int32_t *ticks, uint8_t shunned_workers)
{
  g_autoptr (GArray) heap = karst_heap_new ();
  g_autofree bool *settled = g_new0 (bool, paths->stands->len);

  for (guint i = 0; i < paths->stands->len; i++)
    if (ticks[i] < KARST_FAR)
      karst_heap_push (heap, ticks[i], i);
  while (heap->len > 0)
    {
      const uint32_t stand = karst_heap_pop (heap);

      if (!settled[stand])
        pass_back (paths, ticks, stand, shunned_workers, heap);
      settled[stand] = true;
    }
}

int32_t *
karst_footpaths_to_ship (const KarstFootpaths *paths, KarstCell ship)
{
  g_autoptr (GArray) beside = karst_footpaths_beside_ship (paths, ship);
  int32_t *ticks = new_ticks (paths);

  for (guint i = 0; i < beside->len; i++)
    ticks[g_array_index (beside, uint32_t, i)] = 0;
  spread_back (paths, ticks, 0);
  return ticks;
}

static int32_t
ticks_after (const KarstStep *step, const int32_t *after)
{
  if (after == NULL)
    return 0;
  return step->to != KARST_NOWHERE ? after[step->to] : KARST_FAR;
}

int32_t *
karst_footpaths_to_worker (const KarstFootpaths *paths, uint8_t bit, const int32_t *after)
{
  int32_t *ticks = new_ticks (paths);

  for (guint i = 0; i < paths->steps->len; i++)
    {
      const KarstStep *step = karst_footpaths_step (paths, i);

      if (step->workers & bit)
        ticks[step->from] = MIN (ticks[step->from], step->ticks + ticks_after (step, after));
    }
  spread_back (paths, ticks, bit);
  return ticks;
}
